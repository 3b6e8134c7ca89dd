"""The options that settle a table with two readings."""

from collections.abc import Sequence
from dataclasses import dataclass

from spanmaze.base.errors import SpanmazeError


@dataclass(frozen=True)
class Choices:
    """None leaves a choice to the file. A column is given by its name, or by its number from 1."""

    weight: str | int | None = None
    nodes: Sequence[str | int] | None = None
    layout: str | None = None
    header: bool | None = None
    decimal: str | None = None
    no_edge: str | None = None
    merge_names: bool | None = None
    encoding: str | None = None

    def __post_init__(self) -> None:
        for name, allowed in (("layout", ("edges", "matrix")), ("decimal", ("point", "comma"))):
            if getattr(self, name) not in (None, *allowed):
                raise SpanmazeError(f"unknown {name} {getattr(self, name)!r}. Choose from {', '.join(allowed)}.")
        if self.nodes is not None and (isinstance(self.nodes, str) or len(self.nodes) != 2):
            raise SpanmazeError("an edge has two ends. Name two columns, such as --nodes from,to.")

    def forbid(self, kind: str, *names: str) -> None:
        """Refuse the options that mean nothing for this kind of file."""
        for name in names:
            if getattr(self, name) is not None:
                raise SpanmazeError(f"it reads as {kind}, where --{name.replace('_', '-')} means nothing. Drop it.")
