"""Telling the player what things are, and which controls work now."""
