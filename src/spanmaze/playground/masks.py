"""A board's mask as text, short enough for an address."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

import numpy as np

from spanmaze.base.arrays import Flags
from spanmaze.base.errors import SpanmazeError
from spanmaze.boards.board import Board
from spanmaze.boards.masked import Masked

_DAMAGED = "the mask in this address is cut short, or belongs to another size or shape. Remove it."


def mask_text(board: Board) -> str:
    """A board's packed mask. For a word, the numbers of its start and goal cells follow, each after a dot."""
    ends = map(board.cell_at, board.default_ends() if board.has_own_ends else ())
    return ".".join([pack(board.cells_on_base(np.ones(board.cell_count, np.bool_))), *map(str, ends)])


def masked(whole: Board, text: str) -> Board:
    """The board that `mask_text` describes."""
    with_ends = re.fullmatch(r"(\d+\.[^.]*)\.(\d{1,9})\.(\d{1,9})", text)
    board = Masked(whole, unpack(with_ends[1] if with_ends else text, whole.cell_count))
    if not with_ends:
        return board
    cells = np.array([int(with_ends[2]), int(with_ends[3])])
    if cells.max() >= board.cell_count:
        raise SpanmazeError(_DAMAGED, code="mask.damaged")
    return board.with_default_ends(*board.positions(cells))


def pack(mask: Flags) -> str:
    """A cell mask as text for an address: the count of cells, then one bit a cell, deflated, in URL-safe base64.

    >>> unpack(pack(np.array([True, False, True])), 3).tolist()
    [True, False, True]
    """
    deflated = zlib.compress(np.packbits(mask).tobytes(), 9)
    return f"{len(mask)}.{urlsafe_b64encode(deflated).decode().rstrip('=')}"


def unpack(text: str, cells: int) -> Flags:
    """The mask in `text`, which must be for a board of `cells`. It inflates only the bytes that such a board needs."""
    count, _, deflated = text.partition(".")
    length, inflater = (cells + 7) // 8, zlib.decompressobj()
    try:
        bits = inflater.decompress(urlsafe_b64decode(deflated + "=="), length + 1)
    except (ValueError, zlib.error):
        raise SpanmazeError(_DAMAGED, code="mask.damaged") from None
    if count != str(cells) or len(bits) != length or not inflater.eof:
        raise SpanmazeError(_DAMAGED, code="mask.damaged")
    return np.unpackbits(np.frombuffer(bits, np.uint8), count=cells).view(np.bool_)
