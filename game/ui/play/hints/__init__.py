"""Hints in play."""
