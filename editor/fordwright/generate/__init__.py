"""Makes maps and their parts from a seed."""
