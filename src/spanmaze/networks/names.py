"""The names of nodes: numbered ones, and those that a spreadsheet would run as a formula."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

_FORMULA = re.compile(r"'*\s*([=@]|[-+](?![\d.]+\Z))")


@dataclass(frozen=True)
class Numbered(Sequence[str]):
    """A file may state a billion nodes in one line, so their names are made on demand."""

    size: int
    first: int

    def __len__(self) -> int:
        return self.size

    def __getitem__(self, index: Any) -> Any:
        return str(range(self.first, self.first + self.size)[index])


def guarded(name: str) -> str:
    """The name, behind an apostrophe if a spreadsheet would otherwise run it."""
    return f"'{name}" if _FORMULA.match(name) else name


def unguarded(name: str) -> str:
    return name[1:] if name[:1] == "'" and _FORMULA.match(name) else name
