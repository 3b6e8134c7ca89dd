"""Which columns of an edge list hold the nodes, and which the weight."""

from dataclasses import dataclass
from typing import NamedTuple

from spanmaze.base.errors import SpanmazeError
from spanmaze.formats.graphs.choices import Choices
from spanmaze.formats.graphs.headings import END, INDEX, WEIGHT, word_of
from spanmaze.formats.graphs.numbers import is_number
from spanmaze.formats.graphs.table import Row


class Roles(NamedTuple):
    ends: tuple[int, int]
    weight: int | None


@dataclass(frozen=True, eq=False)
class Column:
    place: int
    name: str  # empty without a header
    cells: list[str]  # the first few

    @property
    def word(self) -> str:
        return word_of(self.name)

    @property
    def is_numeric(self) -> bool:
        """Half is enough, so that a mistyped weight is reported and does not change the column's role."""
        return 2 * sum(map(is_number, self.cells)) >= len(self.cells)

    def shares_a_name(self, other: "Column") -> bool:
        return not set(self.cells).isdisjoint(filter(None, other.cells))


def counts_rows(cells: list[str]) -> bool:
    return any(cells == [str(first + row) for row in range(len(cells))] for first in (0, 1))


def roles_of(names: list[str], body: list[Row], choices: Choices) -> Roles:
    """The options decide first, then the header, then what the columns hold."""
    columns = [Column(place, name, [row.cell(place) for row in body]) for place, name in enumerate(names)]
    is_weighted = choices.weight != "none"
    weight = _called(choices.weight, columns) if choices.weight is not None and is_weighted else None
    ends = [_called(name, columns) for name in choices.nodes or ()]
    if len({weight, *ends}) <= len(ends):
        raise SpanmazeError("the nodes and the weight need a column each. Name three different ones.")

    free = [column for column in columns if column.name or any(column.cells)]
    if any(names) and len(free) > 3:
        free = [column for column in free if not INDEX.fullmatch(column.word)]
    named = [column for column in free if END.fullmatch(column.word) and column is not weight]
    if not ends and len(named) == 2:
        ends = named
    free = [column for column in free if column not in (weight, *ends)]
    if is_weighted and weight is None and len(free) + len(ends) > 2:
        weight = _weight_among(free, has_ends=bool(ends))
        free.remove(weight)
    first, second = ends or _ends_among(free, weight)
    return Roles((first.place, second.place), weight.place if weight else None)


def _weight_among(free: list[Column], has_ends: bool) -> Column:
    """Unless the ends are known, they are expected in the first two columns."""
    first_two, later = ([], free) if has_ends else (free[:2], free[2:])
    numeric = [column for column in free if column.is_numeric]
    candidates = (
        [column for column in free if column.word == "weight"]
        or [column for column in first_two if WEIGHT.fullmatch(column.word)]
        or [column for column in later if column.is_numeric]
        or (numeric if len(numeric) == 1 else later[:1])
    )
    if len(candidates) > 1:
        raise SpanmazeError(f"the weight may be in any of {_listed(candidates)}. Pass --weight COLUMN.")
    weight = candidates[0]
    if weight.name and weight.cells and not WEIGHT.fullmatch(weight.word) and not any(map(is_number, weight.cells)):
        raise SpanmazeError(
            f"the column {weight.name[:30]!r} holds no plain numbers. Mend it, or pass --weight none to count each "
            "edge as 1."
        )
    return weight


def _ends_among(free: list[Column], weight: Column | None) -> list[Column]:
    """The first two, unless the first may be the edges' own names or numbers."""
    if len(free) < 2:
        raise SpanmazeError("it has no two columns for the nodes. Give an edge a line: two nodes and a weight.")
    first, second, *others = free
    if weight is None and all(map(is_number, first.cells)) != all(map(is_number, second.cells)):
        raise SpanmazeError("it has a column of names and one of numbers. If both are nodes, pass --nodes 1,2.")
    has_rival = any((weight and other.place < weight.place) or other.shares_a_name(second) for other in others)
    if has_rival and (counts_rows(first.cells) or not first.shares_a_name(second)):
        raise SpanmazeError(f"the nodes may be in any of {_listed(free)}. Pass --nodes COLUMN,COLUMN.")
    return [first, second]


def _called(wanted: str | int, columns: list[Column]) -> Column:
    text = str(wanted).strip()
    matching = [column for column in columns if column.name and column.name.casefold() == text.casefold()]
    if len(matching) == 1:
        return matching[0]
    if text in map(str, range(1, len(columns) + 1)):
        return columns[int(text) - 1]
    if matching:
        raise SpanmazeError(f"several columns are called {text!r}. Give the number of one, from 1.")
    raise SpanmazeError(f"there is no column {text!r}. Choose from {_listed(columns)}.")


def _listed(columns: list[Column]) -> str:
    shown = [repr(column.name[:30]) if column.name else str(column.place + 1) for column in columns[:12]]
    return f"the columns {', '.join(shown)}"
