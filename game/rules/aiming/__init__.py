"""Finding the pose that sends light where the player points. It saves handwork, and never chooses a route."""
