"""The light that beams and lamps throw on a room."""
