"""Keep the mazes of other datasets out of a new one, by counting them as already seen."""

from collections import Counter
from collections.abc import Iterator, Sequence

from spanmaze.base.arrays import Flags
from spanmaze.boards.square import Square
from spanmaze.datasets.arrays import Arrays, stretches
from spanmaze.datasets.distinct import Seen
from spanmaze.datasets.order import Order


def seen_by_board(order: Order, excluded: Sequence[Arrays]) -> dict[Square, Seen]:
    """For each board, a set that holds its excluded mazes and has room for its new ones."""

    def family(height: int, width: int) -> tuple[int, int]:
        """Boards whose mazes can be the same share a set: up to symmetry, 6x4 and 4x6 do."""
        return (width, height) if order.up_to_symmetry and height > width else (height, width)

    room: Counter[tuple[int, int]] = Counter()
    for lot in order.lots:
        room[family(lot.board.height, lot.board.width)] += lot.amount
    for walls in _by_size(excluded):
        if (sides := family(*walls.shape[2:])) in room:
            room[sides] += len(walls)
    seen = {sides: Seen(count, sides[0] * sides[1], order.up_to_symmetry) for sides, count in room.items()}
    for walls in _by_size(excluded):
        if (sides := family(*walls.shape[2:])) in seen:
            seen[sides].admit(walls, len(walls))
    return {board: seen[family(board.height, board.width)] for board in order.boards}


def _by_size(datasets: Sequence[Arrays]) -> Iterator[Flags]:
    """The connections of all the mazes, without padding, a few of one size at a time."""
    for dataset in datasets:
        for _, some in stretches(dataset):
            for height, width in set(zip(some.heights.tolist(), some.widths.tolist(), strict=True)):
                yield some.connections[(some.heights == height) & (some.widths == width), :, :height, :width]
