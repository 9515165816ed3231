"""Edits. Each is a function that changes a source, and is run through its document's `change` or `try_out`."""
