"""The words with which people name the columns of an edge list."""

import re

from spanmaze.formats.graphs.numbers import is_number

_NODE = "(node|vertex|id|name|city|town|site|station|place|point|location|airport)"
_SIDE = "(source|target|src|dst|dest|destination|origin|from|to|start|end|head|tail)"

END = re.compile(rf"{_SIDE}{_NODE}*|{_NODE}([12ab]|from|to)|[uv]")
WEIGHT = re.compile(r"(edge)?(weight|cost|dist|distance|length|price|value|km|miles)s?")
INDEX = re.compile(r"(edge|row)?(id|no|nr|index|number)?|unnamed0")
PANDAS = ["", "0", "1", "2"]  # its header for three columns without names


def word_of(name: str) -> str:
    """`Cost (km)` is `cost`."""
    return re.sub(r"[(\[].*|[\W_]", "", name.casefold())


def is_header(cells: list[str]) -> bool:
    """Whether a row names its columns in the usual words. `u,v` alone could be an edge."""
    words = [word_of(cell) for cell in cells]
    ends = [word for word in words if END.fullmatch(word)]
    names_ends = len(ends) == 2 and (len(ends[0]) > 1 or "w" in words)
    return not any(map(is_number, cells)) and (names_ends or any(map(WEIGHT.fullmatch, words[2:])))
