"""Judging a puzzle."""
