"""The screen on which a designer manages a pack, and sends it."""
