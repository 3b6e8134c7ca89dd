"""Maze files. `writing` goes from a maze to a file, through `table` and `writers`; `reading` comes back, through
`readers`.
"""

from spanmaze.formats.reading import load
from spanmaze.formats.writing import render, save

__all__ = ["load", "render", "save"]
