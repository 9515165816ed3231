"""Hints: what to do next, from where the player is."""
