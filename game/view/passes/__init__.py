"""The passes that make a frame."""
