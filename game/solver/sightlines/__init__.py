"""Threading light through doorways, by working out what can see what."""
