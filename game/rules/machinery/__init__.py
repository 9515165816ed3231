"""What changes by itself as time passes."""
