"""Points, poses, outlines and solids."""
