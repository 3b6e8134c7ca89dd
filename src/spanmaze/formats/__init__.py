"""Files. `writing` goes from a maze to a file, through `table` and one module a format; `reading` comes back, through
`readers`. The files of weighted graphs are in `graphs`.
"""

from spanmaze.formats.reading import load
from spanmaze.formats.writing import render, save

__all__ = ["load", "render", "save"]
