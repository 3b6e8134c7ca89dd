"""Write a PNG. Pillow takes three times as long over a maze, for a larger file, and a browser has no Pillow."""

import struct
import zlib
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias

import numpy as np

from spanmaze.base.arrays import Bytes, Indices

Color: TypeAlias = tuple[int, int, int]

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_TRUE_COLOR, _PALETTED = 2, 3  # the kinds of pixel
_AS_ABOVE = 2  # the filter that gives a row as its difference from the row above
_BAND = 1 << 20  # pixels that are worked on at once, so that they stay in the processor's cache
_EFFORT = 1  # of zlib's 9. A maze is noise, so more gains little and takes long


def encoded(pixels: Indices, palette: Sequence[Color], texts: Mapping[str, str]) -> bytes:
    """The file of a picture whose pixels are places in `palette`. Past 256 colours, each pixel spells out its own."""
    height, width = pixels.shape
    colors = np.array(palette, np.uint8)
    bits = next((bits for bits in (1, 2, 4, 8) if len(colors) <= 1 << bits), None)
    header = struct.pack(">2I5B", width, height, bits or 8, _PALETTED if bits else _TRUE_COLOR, 0, 0, 0)
    chunks = [
        (b"IHDR", header),
        *([(b"PLTE", colors.tobytes())] if bits else []),
        *(_text(key, text) for key, text in texts.items()),
        *((b"IDAT", part) for part in _deflated(pixels, colors, bits) if part),
        (b"IEND", b""),
    ]
    return _SIGNATURE + b"".join(_chunk(kind, data) for kind, data in chunks)


def text_chunk(key: str, text: str) -> bytes:
    return _chunk(*_text(key, text))


def _text(key: str, text: str) -> tuple[bytes, bytes]:
    return b"tEXt", f"{key}\0{text}".encode("latin-1")


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(data, zlib.crc32(kind)))


def _deflated(pixels: Indices, colors: Bytes, bits: int | None) -> Iterator[bytes]:
    """The rows, each after a byte that names its filter. A row that repeats the one above is left as zeros."""
    stream, step = zlib.compressobj(_EFFORT), max(1, _BAND // pixels.shape[1])
    for top in range(0, len(pixels), step):
        band = pixels[top : top + step]
        is_new = np.append(True, (band[1:] != band[:-1]).any(axis=1))
        new = _packed(band[is_new], bits) if bits else colors.take(band[is_new], axis=0).reshape(is_new.sum(), -1)
        rows = np.zeros((len(band), 1 + new.shape[1]), np.uint8)
        rows[is_new, 1:], rows[~is_new, 0] = new, _AS_ABOVE
        yield stream.compress(rows.data)
    yield stream.flush()


def _packed(rows: Bytes, bits: int) -> Bytes:
    """Rows of numbers in `bits` bits each, with the first in the highest bits of its byte.

    >>> _packed(np.array([[1, 2, 3]], np.uint8), 4).tobytes().hex()
    '1230'
    """
    if bits == 1:
        return np.packbits(rows, axis=1)
    while bits < 8:
        even = np.zeros((len(rows), rows.shape[1] + rows.shape[1] % 2), np.uint8)
        even[:, : rows.shape[1]] = rows
        pairs = even.view("<u2")  # the first of a pair is the low byte
        rows, bits = (pairs << bits | pairs >> 8).astype(np.uint8), 2 * bits
    return rows
