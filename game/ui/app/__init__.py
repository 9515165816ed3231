"""The window, its loop, and which screen follows which."""
