"""Zooming and panning a room, in play and in the editor."""
