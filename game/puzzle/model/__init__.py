"""What a puzzle is made of, as values."""
