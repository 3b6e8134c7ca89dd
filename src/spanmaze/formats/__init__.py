"""Files. `writing` goes from a maze to a file, through `table` and one module a format; `reading` comes back, through
`readers`. `forest` writes the answer for a weighted graph.
"""

from spanmaze.formats.reading import load
from spanmaze.formats.writing import render, save

__all__ = ["load", "render", "save"]
