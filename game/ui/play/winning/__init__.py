"""What a win looks and sounds like."""
