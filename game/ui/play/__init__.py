"""Playing a room."""
