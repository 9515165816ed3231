"""Compiled lighting, in a folder of its own so that other edits leave its cache alone."""
