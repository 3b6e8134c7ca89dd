"""The rows of a maze in text, laid out as an array of characters."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

import numpy as np

from spanmaze.base.arrays import Flags, Indices
from spanmaze.base.errors import Phrase, SpanmazeError, TooLargeError
from spanmaze.base.memory import require_memory
from spanmaze.formats.readers.legend import spelling_of

MAX_CHARACTERS = 100_000_000  # rows times the longest row
BYTES_PER_CHARACTER = 24
_SAMPLE = 10_000  # characters
_BATCH = 1 << 18  # characters that are counted at once, so that they stay in the processor's cache


@dataclass(frozen=True)
class Sheet:
    """A rectangle of code points, which knows where in the file each came from."""

    codes: Indices
    line_numbers: Sequence[int]

    @cached_property
    def counts(self) -> dict[str, int]:
        """How often each character occurs, the commonest first."""
        counts = _counted(self.codes.ravel())
        present = np.flatnonzero(counts)
        return {chr(code): int(counts[code]) for code in present[np.argsort(-counts[present], kind="stable")]}

    def where(self, characters: str) -> Flags:
        """The places of these characters. Those with no other of the sheet's between them are found as one range."""
        places = np.zeros(self.codes.shape, np.bool_)
        for is_wanted, neighbours in groupby(sorted(self.counts), characters.__contains__):
            if is_wanted:
                first, *others = map(ord, neighbours)
                places |= (self.codes >= first) & (self.codes <= others[-1]) if others else self.codes == first
        return places

    def first(self, places: Flags) -> str:
        """Words for the first of `places`, such as "'x' on line 3"."""
        row, column = divmod(int(places.argmax()), places.shape[1])
        character = chr(self.codes[row, column])
        line = self.line_numbers[row]
        if character == " ":
            return Phrase("a space or an empty entry on line {line}", code="place.space", line=line)
        return Phrase("{symbol!r} on line {line}", code="place.symbol", symbol=spelling_of(character), line=line)

    def forbid_all_but(self, characters: str, fault: str, code: str) -> None:
        """Refuse the text if it has any other character, and name the first."""
        if self.counts.keys() - set(characters):
            self.forbid(~self.where(characters), fault, code)

    def forbid(self, places: Flags, fault: str, code: str) -> None:
        """Refuse the text if any of `places` is set, and name the first."""
        if places.any():
            raise no_maze("{place} " + fault, code, place=self.first(places))


def _counted(codes: Indices) -> Indices:
    """How often each number occurs. Counting is slow, and a few characters fill most of a drawing.

    So those that are common in a sample are counted by comparison, and only the rest one by one.
    """
    sample = np.bincount(codes[:: len(codes) // _SAMPLE | 1])
    common = np.flatnonzero(sample > sample.sum() // 100).tolist() if len(codes) > _SAMPLE else []
    counts = np.zeros(int(codes.max(initial=0)) + 1, np.intp)
    for first in range(0, len(codes), _BATCH):
        batch = codes[first : first + _BATCH]
        is_rare = np.ones(len(batch), np.bool_)
        for code in common:
            places = batch == code
            counts[code] += np.count_nonzero(places)
            is_rare ^= places
        counts += np.bincount(batch[is_rare], minlength=len(counts))
    return counts


def no_maze(cause: str, code: str, **values: object) -> SpanmazeError:
    """The error for a text that is not a maze, because of `cause`."""
    return SpanmazeError(
        f"it does not read as a maze: {cause}. Give one maze, or name its walls with --wall.", code, **values
    )


def sheet_of(rows: list[str], line_numbers: Sequence[int]) -> Sheet:
    """The rows as a sheet. Short ones are filled with spaces, and a margin that all share is cut off."""
    if any("\t" in row for row in rows):
        rows = _without_tabs(rows)
    width = max(len(row.rstrip()) for row in rows)
    margin = min((len(row) - len(row.lstrip()) for row in rows if row.strip()), default=0)
    check_size(len(rows), width)
    if not width:
        raise no_maze("it is empty", code="file.empty")
    joined = "".join(row[margin:width].ljust(width - margin) for row in rows)
    return Sheet(codes_of(joined).reshape(len(rows), -1), line_numbers)


def check_size(height: int, width: int) -> None:
    """Refuse a sheet that is past the limit, or too large for this machine's memory."""
    if height * width > MAX_CHARACTERS:
        raise TooLargeError(
            "{height:,} rows of {width:,} characters are past the limit of {limit:,}.",
            code="text.large",
            height=height,
            width=width,
            limit=MAX_CHARACTERS,
        )
    require_memory(BYTES_PER_CHARACTER * height * width, "reading this text", "Choose a smaller file.")


def codes_of(text: str) -> Indices:
    """The code point of each character, in as few bytes as the highest needs."""
    if text.isascii():
        return np.frombuffer(text.encode(), np.uint8)
    codes = np.array([text]).view(np.uint32)[: len(text)]  # NumPy keeps a string as its code points
    return codes.astype(np.min_scalar_type(codes.max()))


def _without_tabs(rows: list[str]) -> list[str]:
    """The rows with spaces for tabs, at the tab width that leaves the right edge straightest."""
    readings = {}
    for size in (8, 4, 2):
        expanded = [row.expandtabs(size).rstrip() for row in rows]
        margin, width = min(len(row) - len(row.lstrip()) for row in expanded if row), max(map(len, expanded))
        readings[tuple(row[margin:] for row in expanded)] = sum(len(row) < width for row in expanded)
    best = [reading for reading, ragged in readings.items() if ragged == min(readings.values())]
    if len(best) > 1:
        raise SpanmazeError("the width of its tabs is unclear. Replace them with spaces.", code="text.tabs")
    return list(best[0])
