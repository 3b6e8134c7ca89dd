"""A step table in each of its formats."""
