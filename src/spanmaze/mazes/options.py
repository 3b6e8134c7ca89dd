"""What can be said about an option of a recipe. The options themselves are the fields of `Recipe`."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from spanmaze.base.arrays import Flags
from spanmaze.base.errors import SpanmazeError, look_up, whole_number
from spanmaze.boards.board import Board
from spanmaze.boards.sizes import parse_position
from spanmaze.kernels.randomness import Bits, branch


class Kind(NamedTuple):
    """The values that an option takes."""

    metavar: str  # stands for a value in --help
    parse: Callable[[str], Any]  # from the text of a command or an address
    check: Callable[[str, Any, Board], Any]  # (name, value, board): the value in its plain form, or an error


class Finish(NamedTuple):
    """A change to the walls once the tree is made. Finishes go by `number`, which also names their random stream."""

    number: int
    apply: Callable[[Board, Flags, Any, np.uint64], Flags]  # board, passages, the option's value, key

    def key(self, of_maze: Bits) -> Bits:
        """The key of its own stream. Labels from 0 up are taken by the candidates for a difficulty."""
        return branch(of_maze, 2**62 + self.number)


@dataclass(frozen=True)
class Option:
    kind: Kind
    help: str
    finish: Finish | None = None
    shapes_tree: bool = False  # whether it has a say in the spanning tree, and so in a replay
    offered: tuple[Any, ...] = ()  # the values in the page's form; with none, only the address holds the option
    most_on_page: int | None = None


def option(default: Any, kind: Kind, help: str, **more: Any) -> Any:
    """A field of `Recipe` that is an option."""
    return field(default=default, metadata={"option": Option(kind, help, **more)})


def whole(metavar: str, low: int, high: int) -> Kind:
    return Kind(metavar, _number, lambda name, value, board: whole_number(name, value, low, high))


def one_of(metavar: str, names: Collection[str]) -> Kind:
    return Kind(metavar, str, lambda name, value, board: look_up(name, value, {each: each for each in names}))


def _share(name: str, value: Any, board: Board) -> float:
    if not 0 <= value <= 1:
        raise SpanmazeError(
            "{name} is a share, from 0 to 1, not {value!r}.", code="option.share", name=name, value=value
        )
    return float(value)


def _number(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        raise SpanmazeError("{text!r} is not a number.", code="option.number", text=text[:40]) from None
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _flag(text: str) -> bool:
    return look_up("answer", text, {"1": True, "true": True, "0": False, "false": False})


FLAG = Kind("", _flag, lambda name, value, board: bool(value))
SHARE = Kind("SHARE", _number, _share)
CELL = Kind("ROW,COL", parse_position, lambda name, value, board: board.checked(value))
