"""A replay as a GIF: a `stage` gives each cell and wall a paint, and a `stencil` turns the paints into `frames`."""
