"""The compiled tracer."""
