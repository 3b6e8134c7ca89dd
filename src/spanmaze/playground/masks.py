"""A cell mask as text for an address: one bit a cell, deflated, in URL-safe base64."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

import numpy as np

from spanmaze.base.arrays import Flags
from spanmaze.base.errors import SpanmazeError

_DAMAGED = "the mask in this address is cut short, or belongs to another size or shape. Remove it."


def pack(mask: Flags) -> str:
    """The count of cells comes first, so that a mask is not taken for that of a slightly different board.

    >>> unpack(pack(np.array([True, False, True])), 3).tolist()
    [True, False, True]
    """
    deflated = zlib.compress(np.packbits(mask).tobytes(), 9)
    return f"{len(mask)}.{urlsafe_b64encode(deflated).decode().rstrip('=')}"


def unpack(text: str, cells: int) -> Flags:
    """The mask of a board of `cells`. No more is inflated than those need."""
    count, _, deflated = text.partition(".")
    length, inflater = (cells + 7) // 8, zlib.decompressobj()
    try:
        bits = inflater.decompress(urlsafe_b64decode(deflated + "=="), length + 1)
    except (ValueError, zlib.error):
        raise SpanmazeError(_DAMAGED) from None
    if count != str(cells) or len(bits) != length or not inflater.eof:
        raise SpanmazeError(_DAMAGED)
    return np.unpackbits(np.frombuffer(bits, np.uint8), count=cells).view(np.bool_)
