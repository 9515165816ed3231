"""Search, hints and the analysis of puzzles."""
