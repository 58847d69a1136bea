"""A counter's plan for a table: what to bet at each count, and what to expect."""
