"""Ticks, and waiting."""
