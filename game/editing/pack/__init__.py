"""A whole pack under edit: its manifest, and the files of its rooms."""
