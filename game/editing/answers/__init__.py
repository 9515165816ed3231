"""Answers in the editor: showing them step by step, changing them, and mending the room round them."""
