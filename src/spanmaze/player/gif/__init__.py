"""A replay as a GIF: a `stage` gives each cell and wall a paint, and a `figure` draws the paints, for `frames`."""
