"""Making a game that needs no Python. `build.py` is the command."""
