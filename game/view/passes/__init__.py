"""The passes that make a frame. `chain.py` lists them in order."""
