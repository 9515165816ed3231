"""What the painters of several kinds share."""
