"""Trying an archive as a player would. It needs only the standard library, so any Python can try a build under Wine."""
