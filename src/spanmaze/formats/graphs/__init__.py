"""Files of weighted graphs."""

from spanmaze.formats.graphs.reading import load_network, read
from spanmaze.formats.graphs.writing import save_forest

__all__ = ["load_network", "read", "save_forest"]
