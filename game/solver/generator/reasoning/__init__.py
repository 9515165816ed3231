"""Which targets and walls a solved room needs, and how a player would get from them to the answer."""
