"""Selecting and handling pieces, in play and in the editor."""
