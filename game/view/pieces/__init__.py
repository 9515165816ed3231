"""How each kind of piece looks."""
