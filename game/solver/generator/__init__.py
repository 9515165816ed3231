"""Making socket puzzles that have exactly one way."""
