"""The options that settle a file with two readings."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias, TypedDict, get_args

from spanmaze.base.errors import SpanmazeError, look_up

Layouts: TypeAlias = Literal["edges", "matrix", "points", "places"]
Marks: TypeAlias = Literal["point", "comma"]


class ReadingOptions(TypedDict, total=False):
    """The fields of `Choices` as keywords."""

    weight: str | int | None
    nodes: Sequence[str | int] | None
    layout: Layouts | None
    header: bool | None
    comments: bool | None
    decimal: Marks | None
    no_edge: str | float | None
    merge_names: bool | None
    sheet: str | None
    encoding: str | None


@dataclass(frozen=True)
class Choices:
    """None leaves a choice to the file. A column is given by its name, or by its number from 1."""

    weight: str | int | None = None
    nodes: Sequence[str | int] | None = None
    layout: Layouts | None = None
    header: bool | None = None
    comments: bool | None = None
    decimal: Marks | None = None
    no_edge: str | float | None = None
    merge_names: bool | None = None
    sheet: str | None = None
    encoding: str | None = None

    def __post_init__(self) -> None:
        for name, allowed in (("layout", get_args(Layouts)), ("decimal", get_args(Marks))):
            if (given := getattr(self, name)) is not None:
                object.__setattr__(self, name, look_up(name, given, {word: word for word in allowed}))
        if self.nodes is not None and (isinstance(self.nodes, str) or len(self.nodes) != 2):
            raise SpanmazeError(
                "an edge has two ends. Name two columns, such as --nodes from,to.", code="columns.twoEnds"
            )
        object.__setattr__(self, "nodes", None if self.nodes is None else list(self.nodes))

    def forbid(self, kind: str, *names: str) -> None:
        """Refuse the options that mean nothing for this kind of file."""
        for name in names:
            if getattr(self, name) is not None:
                raise SpanmazeError(
                    "it reads as {kind}, where --{option} means nothing. Drop it.",
                    code="graph.needless",
                    kind=kind,
                    option=name.replace("_", "-"),
                )
