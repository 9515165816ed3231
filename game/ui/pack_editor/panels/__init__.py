"""What lies round the pack's map."""
