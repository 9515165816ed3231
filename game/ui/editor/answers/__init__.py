"""What the solver says of the draft, and looking at its answers."""
