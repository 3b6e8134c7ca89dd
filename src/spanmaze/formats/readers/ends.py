"""The marks that say where a maze in text starts and ends."""

from collections.abc import Callable

import numpy as np

from spanmaze.base.errors import SpanmazeError, TooLargeError
from spanmaze.boards.board import Position
from spanmaze.formats.readers.legend import Legend, characters_of, spelling_of
from spanmaze.formats.readers.sheet import Sheet
from spanmaze.mazes.border import Ends

PAIRS = ("SG", "SE", "SF", "AB", "AF", "PG", "EX", "P.")  # a start, and its goal
LETTERS = "SGEFABPXsgefabpx"
MAX_MARKS = 10_000


def letters_in(sheet: Sheet, legend: Legend) -> str:
    """The characters of the sheet that may be marks: those of the legend, or else the usual letters."""
    if legend.marks is None:
        return "".join(letter for letter in LETTERS if letter in sheet.counts)
    letters = characters_of("marks", legend.marks)
    for letter in letters:
        if letter not in sheet.counts:
            raise SpanmazeError(
                "it has no {symbol!r}, which --marks names. Name symbols that it has.",
                code="legend.noMark",
                symbol=spelling_of(letter),
            )
    return letters


def marked(sheet: Sheet, letters: str, legend: Legend, position_at: Callable[[int, int], Position]) -> Ends:
    """The start and the goals that `letters` mark. Either may be missing."""
    if sum(sheet.counts[letter] for letter in letters) > MAX_MARKS:
        raise TooLargeError(
            "it has more than {limit:,} marks. If they are tiles, pass --wall and --marks none.",
            code="marks.many",
            limit=MAX_MARKS,
        )
    kinds = tuple(letters) if legend.marks else _paired(letters)
    places = (np.flatnonzero(sheet.where(kind)).tolist() for kind in kinds)
    starts, goals = (sorted({position_at(*divmod(at, sheet.codes.shape[1])) for at in each}) for each in places)
    if len(starts) > 1:
        first = sheet.first(sheet.where(kinds[0]))
        raise SpanmazeError(
            "it has {count} starts, such as {first}. Keep one, or name the ends with --marks.",
            code="marks.starts",
            count=len(starts),
            first=first,
        )
    return (starts[0] if starts else None), tuple(goals)


def _paired(letters: str) -> tuple[str, str]:
    """Those of the letters that mark a start, and those that mark a goal."""
    for start, goal in map(tuple, PAIRS):
        if set(letters.upper()) <= {start, goal}:
            starts, goals = ("".join(each for each in letters if each.upper() == end) for end in (start, goal))
            return starts, goals
    raise SpanmazeError(
        "its marks {marks} are not a start and a goal. Name those two with --marks START,GOAL, or pass --marks none.",
        code="marks.unpaired",
        marks=", ".join(sorted(letters)),
    )
