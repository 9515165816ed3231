"""The packs and puzzles that the player has been sent."""
