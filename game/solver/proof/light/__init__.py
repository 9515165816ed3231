"""Where light can go in any arrangement, from the tracer's rays to clauses."""
