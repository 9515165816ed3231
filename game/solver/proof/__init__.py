"""Finding every way to win a room whose arrangements are finite, or proving that there is none."""
