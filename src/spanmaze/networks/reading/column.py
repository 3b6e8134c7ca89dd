"""One column of a table, which may have millions of cells."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import Any

import msgspec
import numpy as np

from spanmaze.base.arrays import Indices, Weights, Words
from spanmaze.base.errors import SpanmazeError
from spanmaze.kernels.randomness import mix

_PART = 2**18  # bytes that are unpacked at a time
_TO_COMMAS = bytes.maketrans(b"\0,", b",?")  # a comma inside a cell becomes ?, so that 1,5 is not two numbers


def fault(line: int, cause: str, way_out: str = "Mend or delete it.", *, code: str, **values: object) -> SpanmazeError:
    """The error about one line of the file. `cause` and `way_out` are templates for the values."""
    return SpanmazeError(f"line {{line}} {cause}. {way_out}", code, line=line, **values)


def packed(cells: Iterable[str]) -> bytes:
    """The cells, each ended by a zero byte, which no text holds. As strings they would take ten times the memory."""
    return "\0".join([*cells, ""]).encode()


def first_alike(rows: Words, attempt: int = 0) -> Indices:
    """For each row, the first one that equals it. A dictionary would take five times as long.

    Each row is hashed to a slot, and the slot keeps its first row. Rows that find another there try again.
    """
    slots = np.full(len(rows), attempt, np.uint64)
    for words in rows.T:
        slots = mix(slots + words)
    slots = (slots & np.uint64(2 ** len(rows).bit_length() - 1)).view(np.int64)
    kept = np.full(2 * len(rows), len(rows), np.int32)
    np.minimum.at(kept, slots, np.arange(len(rows), dtype=np.int32))
    first = kept[slots]
    if len(rest := np.unique(np.flatnonzero(rows != rows.take(first, axis=0)) // rows.shape[1])):
        first[rest] = rest[first_alike(rows[rest], attempt + 1)]
    return first


class Column(Sequence[str]):
    """Packed cells, and the line of the file that each came from."""

    def __init__(self, content: bytes | bytearray, lines: Indices | Sequence[int]) -> None:
        self.content, self.lines = content, np.asarray(lines, np.int64)

    def __len__(self) -> int:
        return len(self.lines)

    def __getitem__(self, index: Any) -> Any:
        return self.content[self.starts[index] : self.starts[index + 1] - 1].decode().strip()

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(part.decode().split("\0") for part in self._parts())

    @cached_property
    def starts(self) -> Indices:
        """Where each cell begins, and last the end of them all."""
        return np.flatnonzero(np.frombuffer(b"\0" + self.content, np.uint8) == 0)

    def only(self, wanted: Indices) -> "Column":
        """The cells whose flag in `wanted` is true."""
        content = np.frombuffer(self.content, np.uint8)[wanted.repeat(np.diff(self.starts))]
        return Column(content.tobytes(), self.lines[wanted])

    def as_plain(self, kind: type[int] | type[float]) -> Weights | None:
        """The numbers, if every cell is one as a program would print it. A JSON parser reads those fastest."""
        parse: Callable[[bytes], Any] = msgspec.json.Decoder(list[int] if kind is int else list[float]).decode
        values = array("q" if kind is int else "d")
        try:
            for part in self._parts():
                values.fromlist(parse(b"[" + part.translate(_TO_COMMAS) + b"]"))
        except (msgspec.DecodeError, OverflowError):
            return None
        return np.asarray(values) if len(values) == len(self) else None

    def first_alike(self) -> Indices:
        """For each cell, the first one that is spelt the same."""
        lengths, first = np.diff(self.starts), np.empty(len(self), np.int32)
        for length in np.flatnonzero(np.bincount(lengths)).tolist():
            wanted = np.flatnonzero(lengths == length).astype(np.int32)
            # Cells of one length are copied out, padded to whole 64-bit words, and compared as rows of those.
            at_any_byte: Indices = np.ndarray(len(self.content) - length + 1, f"S{length}", self.content, strides=1)
            words = at_any_byte[self.starts[wanted]].astype(f"S{(length + 7) // 8 * 8}").view(np.uint64)
            first[wanted] = wanted[first_alike(words.reshape(len(wanted), -1))]
        return first

    def line_of(self, spelling: str) -> int:
        """The first line whose cell is `spelling`."""
        return int(self.lines[next(index for index, cell in enumerate(self) if cell == spelling)])

    def _parts(self) -> Iterator[bytes | bytearray]:
        start = 0
        while start < len(self.content):
            stop = self.content.find(0, min(start + _PART, len(self.content) - 1))
            yield self.content[start:stop]
            start = stop + 1
