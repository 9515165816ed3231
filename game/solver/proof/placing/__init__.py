"""Where the pieces can stand, alone and together, and whether moves lead there."""
