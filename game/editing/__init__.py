"""The document under edit, and the commands that change it."""
