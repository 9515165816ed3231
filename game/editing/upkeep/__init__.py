"""Keeping track of what the text means as it changes, and mending what an edit would break."""
