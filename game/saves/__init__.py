"""Settings and progress, kept in the user's own folder."""
