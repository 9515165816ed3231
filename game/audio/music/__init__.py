"""Music that is composed and played as the game runs."""
