"""Checking puzzles and packs, and writing what comes of it, for the commands and the editor alike."""
