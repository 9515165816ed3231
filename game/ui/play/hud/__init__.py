"""What frames a room in play."""
