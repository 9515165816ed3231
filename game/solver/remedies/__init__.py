"""Small changes to a room that stop other ways to win it, and spare its answer."""
