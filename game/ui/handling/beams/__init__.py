"""Handling pieces by their light."""
