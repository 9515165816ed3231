"""How light looks."""
