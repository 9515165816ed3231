"""What the commands that go through many puzzles share."""
