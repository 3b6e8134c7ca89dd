"""A trace as people read it: each event with its name and its cells."""

from typing import Any

import numpy as np

from spanmaze.base.arrays import Indices
from spanmaze.boards.board import Board, Position
from spanmaze.graphs.trace import KINDS

SHOWN = 30  # events of a long trace that are printed


class Events(np.ndarray[Any, Any]):
    """An array of rows (kind, subject, detail), or one such row, that prints in words.

    Rows taken from it do so too. A column, or the result of arithmetic, prints as the numbers that it is.
    """

    board: Board | None = None

    @classmethod
    def of(cls, rows: Indices, board: Board | None) -> "Events":
        events = rows.view(cls)
        events.board = board
        return events

    def __getitem__(self, index: Any) -> Any:
        part = np.asarray(self)[index]
        takes_rows = self.ndim == 2 and not isinstance(index, tuple) and np.ndim(index) < 2
        return Events.of(part, self.board) if takes_rows else part

    @property
    def name(self) -> str:
        """What one event is, such as `open`."""
        return KINDS[int(self[0])].name

    @property
    def cells(self) -> list[Position]:
        """Where one event happens: at a cell, or at the two on either side of a wall."""
        assert self.board is not None
        subject = KINDS[int(self[0])].subject
        cells = self.board.graph.ends[self[1]] if subject == "edge" else self[1 : 1 + (subject == "node")]
        return self.board.positions(cells)

    def __repr__(self) -> str:
        if self.board is None:
            return repr(np.asarray(self))
        if self.ndim == 2:
            more = [f"... and {len(self) - SHOWN:,} more events"] * (len(self) > SHOWN)
            return "\n".join([*map(repr, self[:SHOWN]), *more]) or "no events"
        kind = KINDS[int(self[0])]
        subject = " | ".join(map(str, self.cells)) or self[1]
        detail = self.board.positions(self[2:])[0] if kind.detail == "node" else self[2]
        return f"{kind.name} {subject}" + f", {kind.detail_is} {detail}" * bool(kind.detail)

    def __str__(self) -> str:
        return str(np.asarray(self)) if self.board is None else repr(self)
