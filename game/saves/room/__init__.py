"""Saving and resuming one room."""
