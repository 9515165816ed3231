"""The solved room, which comes first: a board, a kit of pieces, and light led through them."""
