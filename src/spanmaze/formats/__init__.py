"""Files: one module a format, and one table of them."""

from spanmaze.formats.reading import load
from spanmaze.formats.writing import render, save

__all__ = ["load", "render", "save"]
