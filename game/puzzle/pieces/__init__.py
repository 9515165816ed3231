"""The kinds of piece."""
