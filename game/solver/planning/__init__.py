"""From arrangements to steps that win."""
