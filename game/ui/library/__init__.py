"""The library: its screen, and how packs and puzzles come into it."""
