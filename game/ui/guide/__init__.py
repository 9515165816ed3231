"""The guide to everything that a room can hold."""
