"""What a check found, and the ways to show it."""

from dataclasses import asdict, dataclass
from html import escape
from textwrap import fill, indent
from typing import Any, NamedTuple

from spanmaze.base.checks import checked
from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import FilePath
from spanmaze.boards.board import Position
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.own_code import Place

WIDTH = 79


class Case(NamedTuple):
    """A maze on which the code failed, and what to point out in it."""

    maze: Maze  # for a generator, as far as it got
    seed: int | None = None  # of a generator's `rng`
    cells: tuple[Position, ...] = ()  # the cells at fault
    walk: tuple[Position, ...] = ()  # a loop or a route
    wall: tuple[Position, ...] = ()  # the two cells of the wall at fault
    walk_is: str = "the route"
    called: str = "The smallest failing case"

    @property
    def heading(self) -> str:
        return f"{self.called}: {self.maze.board}" + ("" if self.seed is None else f", seed {self.seed}")


@dataclass(frozen=True)
class Likeness:
    """How the code's mazes compare with the probabilities of one of our algorithms."""

    algorithm: str
    board: str
    mazes: int  # how many were drawn
    p_value: float
    start: str | None  # where the algorithm was taken to start, if that matters
    fits: tuple[str, ...]  # all of our algorithms that the mazes fit


@dataclass(frozen=True, repr=False)
class Verdict:
    """Whether the code is right. `print` gives the sentence and the failing case, and a notebook shows a picture."""

    ok: bool
    kind: str  # "right", or a word for the mistake
    sentence: str
    notes: tuple[str, ...] = ()
    case: Case | None = None
    place: Place | None = None  # the line at fault
    printed: str = ""  # the end of what the failing run printed
    passed: int = 0  # how many cases
    shortest: bool | None = None  # whether every route of a right solver was a shortest one
    repeatable: bool | None = None  # whether a right generator makes the same maze from the same seed
    like: Likeness | None = None

    @property
    def drawing(self) -> str:
        """The failing case in plain characters, or nothing if there is none."""
        from spanmaze.classroom.sketch import sketch

        return sketch(self.case) if self.case else ""

    @checked
    def save(self, path: FilePath) -> None:
        """Write the failing case as SVG or PNG, by the extension."""
        from spanmaze.classroom.picture import save

        if self.case is None:
            raise SpanmazeError("this verdict has no failing case to draw. See that verdict.case is not None first.")
        save(self.case, self.sentence, path)

    def to_dict(self) -> dict[str, Any]:
        """What `spanmaze check --json` prints."""
        return vars(self) | {
            "case": self.case and _listed(self.case) | {"drawing": self.drawing},
            "place": self.place and self.place._asdict(),
            "like": self.like and asdict(self.like),
        }

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        return f"<{self._word}: {self.sentence}>"

    def __str__(self) -> str:
        notes = "\n".join(fill(note, WIDTH, break_on_hyphens=False) for note in self.notes)
        printed = self.printed and "The last that it printed:\n" + indent(self.printed, "    ")
        return "\n\n".join(filter(None, (f"{self._word.title()}: {self.sentence}", self.drawing, notes, printed)))

    def _repr_html_(self) -> str:
        """Jupyter's hook."""
        from spanmaze.classroom.picture import as_html

        color = "#008c64" if self.ok else "#d5421e"
        parts = [f'<p><b style="color:{color}">{self._word.title()}:</b> {escape(self.sentence)}</p>']
        parts += [as_html(self.case, self.sentence)] if self.case else []
        parts += [f"<p>{escape(note)}</p>" for note in self.notes]
        parts += [f"<p>The last that it printed:</p><pre>{escape(self.printed)}</pre>"] if self.printed else []
        # The classes keep a notebook from reading a dollar sign in the code as mathematics.
        return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'

    @property
    def _word(self) -> str:
        return "right" if self.ok else "wrong"


def _listed(case: Case) -> dict[str, Any]:
    maze, board = case.maze, case.maze.board
    return {
        "shape": board.shape,
        "size": board.size,
        "mask": None if board.mask is None else board.mask.astype(int).tolist(),
        "seed": case.seed,
        "passages": [pair for pair, wall in board.wall_numbers.items() if maze.passages[wall]],
        "start": maze.start,
        "goals": maze.goals,
        "cells": case.cells,
        "walk": case.walk,
        "wall": case.wall or None,
    }
