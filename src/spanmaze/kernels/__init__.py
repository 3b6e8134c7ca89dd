"""How the inner loops run: the compile decorator, seeded randomness and threads."""
