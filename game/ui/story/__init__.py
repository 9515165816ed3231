"""The way through a pack, and the moments that mark it."""
