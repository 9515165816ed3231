"""Moves, collisions, receivers, time, undo and the win."""
