"""Folders of puzzles."""
