"""A pack as a building, seen from above at night."""
