"""How deep a puzzle is: how a player with no plan fares, and what must be thought out together."""
