"""Turning the way a player won into a short list of steps that wins again."""
