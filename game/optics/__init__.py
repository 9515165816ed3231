"""Surfaces, the tracer, the RayNode tree and light events."""
