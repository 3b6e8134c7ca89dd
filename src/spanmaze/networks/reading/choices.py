"""The options that settle a file with two readings."""

from collections.abc import Sequence
from dataclasses import dataclass

from spanmaze.base.checks import checked
from spanmaze.base.errors import SpanmazeError, look_up

_NAMED = {"layout": ("edges", "matrix", "points", "places"), "decimal": ("point", "comma")}


@checked
@dataclass(frozen=True)
class Choices:
    """None leaves a choice to the file. A column is given by its name, or by its number from 1."""

    weight: str | int | None = None
    nodes: Sequence[str | int] | None = None
    layout: str | None = None
    header: bool | None = None
    comments: bool | None = None
    decimal: str | None = None
    no_edge: str | float | None = None
    merge_names: bool | None = None
    sheet: str | None = None
    encoding: str | None = None

    def __post_init__(self) -> None:
        for name, allowed in _NAMED.items():
            if (given := getattr(self, name)) is not None:
                object.__setattr__(self, name, look_up(name, given, {word: word for word in allowed}))
        if self.nodes is not None and (isinstance(self.nodes, str) or len(self.nodes) != 2):
            raise SpanmazeError("an edge has two ends. Name two columns, such as --nodes from,to.")
        object.__setattr__(self, "nodes", None if self.nodes is None else list(self.nodes))

    def forbid(self, kind: str, *names: str) -> None:
        """Refuse the options that mean nothing for this kind of file."""
        for name in names:
            if getattr(self, name) is not None:
                raise SpanmazeError(f"it reads as {kind}, where --{name.replace('_', '-')} means nothing. Drop it.")
