"""Beamwright, a 2D laser puzzle game."""

__version__ = "0.4.0"
