"""Changing a file's text, and leaving every other byte alone."""
