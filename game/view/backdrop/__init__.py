"""What the backdrop is made of. Each part keeps its own patches in one collage up to date."""
