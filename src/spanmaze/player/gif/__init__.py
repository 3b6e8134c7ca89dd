"""A replay as a GIF. For each of its `frames`, a `stage` gives every cell and wall a paint, and a `figure` draws it."""
