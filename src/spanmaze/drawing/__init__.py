"""Drawing: one scene of strokes and fills for any shape, and direct paths for the square board."""
