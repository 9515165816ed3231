"""Finding the progress that belongs to a pack's rooms, wherever it was made."""
