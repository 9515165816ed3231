"""Which moves are legal, and in what order."""
