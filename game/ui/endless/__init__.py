"""Playing generated rooms: the daily one, and the endless levels."""
