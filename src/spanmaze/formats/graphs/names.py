"""The names of nodes: numbered ones, alike ones, and those that a spreadsheet would run as a formula."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from unicodedata import normalize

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


def likeness(name: str) -> str:
    """The same for spellings that may be one node: `Ash`, `ASH` and `Ash.`, or `7` and `7.0`."""
    return (
        name
        if name.isascii() and name.isdigit()
        else " ".join(normalize("NFKC", name).casefold().split()).removesuffix(".0").removesuffix(".")
    )


def guarded(name: str) -> str:
    """An apostrophe tells a spreadsheet that what follows is text."""
    return f"'{name}" if _FORMULA.match(name) else name


def unguarded(name: str) -> str:
    return name[1:] if name[:1] == "'" and _FORMULA.match(name) else name
