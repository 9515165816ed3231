"""The display lettering and the logo."""
