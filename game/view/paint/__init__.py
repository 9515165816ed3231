"""Shapes and text. Nothing here knows of pieces."""
