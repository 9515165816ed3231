"""Time in play."""
