"""The map of a pack."""
