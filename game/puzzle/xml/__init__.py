"""Puzzle files in and out."""
