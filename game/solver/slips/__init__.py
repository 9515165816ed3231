"""Plain mistakes, which can be named without a search."""
