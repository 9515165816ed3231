"""Finding an arrangement that gives receivers the light they want."""
