"""Which columns of a list hold the nodes, and which the weight: the options decide, then the header, then the cells."""

from spanmaze.base.errors import SpanmazeError
from spanmaze.networks.reading.choices import Choices
from spanmaze.networks.reading.heading import Heading, counts_rows, meanings
from spanmaze.networks.reading.numbers import is_number


def roles_of(heading: Heading, choices: Choices) -> tuple[list[int], int | None]:
    """The places of the two nodes, and of the weight if there is one."""
    kinds = meanings(heading.names)
    is_weighted = choices.weight != "none"
    weight = _place_of(choices.weight, heading) if choices.weight is not None and is_weighted else None
    ends = [_place_of(name, heading) for name in choices.nodes or ()]
    if len({weight, *ends}) <= len(ends):
        raise SpanmazeError(
            "the nodes and the weight need a column each. Name three different ones.", code="columns.shared"
        )

    free = used_places(heading)
    if heading.header and len(free) > 3:
        free = [place for place in free if kinds[place] != "index"]
    if not ends and len(named := [place for place in free if kinds[place] == "end" and place != weight]) == 2:
        ends = named
    free = [place for place in free if place not in (weight, *ends)]
    if is_weighted and weight is None and len(free) + len(ends) > 2:
        weight = _weight_among(free, heading, 2 - len(ends))
        free.remove(weight)
    return ends or _ends_among(free, weight, heading), weight


def used_places(heading: Heading) -> list[int]:
    """The places of all but the empty columns that a spreadsheet or a Markdown table leaves."""
    return [place for place, name in enumerate(heading.names) if name or any(heading.cells(place))]


def is_numeric(cells: list[str]) -> bool:
    """Whether at least half the filled cells are numbers. A mistyped one must not change what its column is for."""
    return 2 * sum(map(is_number, cells)) >= sum(map(bool, cells)) > 0


def _weight_among(free: list[int], heading: Heading, ends_to_find: int) -> int:
    """The place of the weight. The first `ends_to_find` of the free columns are likelier to hold nodes."""
    kinds, early, late = meanings(heading.names), free[:ends_to_find], free[ends_to_find:]
    numeric = [place for place in free if is_numeric(heading.cells(place))]
    candidates = (
        [place for place in free if heading.names[place].casefold() == "weight"]
        or [place for place in early if kinds[place] == "weight"]
        or [place for place in late if place in numeric]
        or [place for place in late if kinds[place] == "weight"]
        or (numeric if len(numeric) == 1 else late[:1])
    )
    if len(candidates) > 1:
        layouts = "" if heading.header else ", or --layout if these are no edges"
        raise SpanmazeError(
            "the weight may be in any of {columns}. Pass --weight COLUMN{layouts}.",
            code="columns.weight",
            columns=_listed(candidates, heading),
            layouts=layouts,
        )
    weight = candidates[0]
    if heading.body and kinds[weight] != "weight" and not any(map(is_number, heading.cells(weight))):
        raise SpanmazeError(
            "line {line} has no number for a weight, nor has the rest of {column}. "
            "Mend it, or pass --weight none to count each edge as 1.",
            code="columns.noWeight",
            line=heading.body[0].line,
            column=heading.called(weight),
        )
    return weight


def _ends_among(free: list[int], weight: int | None, heading: Heading) -> list[int]:
    """The first two free columns. It asks if the first may name or number the edges, and a later one hold nodes."""
    if len(free) < 2:
        raise SpanmazeError(
            "it has no two columns for the nodes. Give an edge a line: two nodes and a weight.", code="graph.noEdges"
        )
    first, second = (heading.cells(place) for place in free[:2])
    has_rival = any(place < (weight or 0) or set(heading.cells(place)) & set(second) for place in free[2:])
    if has_rival and (counts_rows(first) or set(first).isdisjoint(second)):
        raise SpanmazeError(
            "the nodes may be in any of {columns}. Pass --nodes COLUMN,COLUMN.",
            code="columns.nodes",
            columns=_listed(free, heading),
        )
    return free[:2]


def _place_of(wanted: str | int, heading: Heading) -> int:
    text, places = str(wanted).strip(), range(heading.width)
    matching = [place for place, name in enumerate(heading.names) if name and name.casefold() == text.casefold()]
    if len(matching) == 1:
        return matching[0]
    if text in (str(place + 1) for place in places):
        return int(text) - 1
    if matching:
        raise SpanmazeError(
            "several columns are called {name!r}. Give the number of one, from 1.", code="columns.sameName", name=text
        )
    raise SpanmazeError(
        "there is no column {name!r}. Choose from {columns}.",
        code="columns.unknown",
        name=text,
        columns=_listed(list(places), heading),
    )


def _listed(places: list[int], heading: Heading) -> list[str]:
    return list(map(heading.called, places[:12]))
