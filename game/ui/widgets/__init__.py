"""What can be pointed at and pressed."""
