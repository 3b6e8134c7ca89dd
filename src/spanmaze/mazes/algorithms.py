"""The table of algorithms. All that the rest of the program knows about one is in its row."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np

from spanmaze.base.arrays import Bytes, Flags, Words
from spanmaze.boards.board import Board
from spanmaze.fast import lists
from spanmaze.fast.backtracker import backtracker as fast_backtracker
from spanmaze.fast.many_trees import Many, minimum_trees, on_byte_grids
from spanmaze.fast.prim import prim as fast_prim
from spanmaze.fast.ways import Ways
from spanmaze.fast.wilson import wilson as fast_wilson
from spanmaze.graphs.backtracker import backtracker
from spanmaze.graphs.boruvka import boruvka_maze
from spanmaze.graphs.graph import Graph
from spanmaze.graphs.kruskal import kruskal_maze
from spanmaze.graphs.prim import prim
from spanmaze.graphs.prim_weighted import prim_weighted_maze
from spanmaze.graphs.trace import Trace
from spanmaze.graphs.wilson import wilson
from spanmaze.kernels.choice import is_ready, quickest
from spanmaze.kernels.randomness import key_of
from spanmaze.mazes import own_code
from spanmaze.mazes.twins import KRUSKAL_STAND_IN, KRUSKAL_TWINS, Job, StandIn, Twin, on_byte_grid, on_lists


class Story(NamedTuple):
    """How a replay tells an algorithm. Its sentences are in `player/web/words-en.js`, under the algorithm's name."""

    holds: Literal["sets", "frontier", "walk", "stack", "nothing"] = "nothing"  # what is drawn beside the walls
    counters: tuple[str, ...] = ("looked", "removed", "kept")
    indents: tuple[int, ...] = ()  # of each line of its pseudocode
    lines: Mapping[str, int] = {}  # the line that each kind of frame carries out
    is_weighted: bool = False  # whether the walls' weights decide
    # What a generator's frames show: each wall's decision, rounds of picks and merges, or only the walls that go.
    pace: Literal["decisions", "rounds", "removals"] = "decisions"
    estimates: bool = False  # whether a solver goes by an estimate of the moves still to come
    title: str = ""  # in a GIF, where the name will not do

    @property
    def compares_weights(self) -> bool:
        """Whether the weights are worth showing. To Kruskal they are just a shuffled order."""
        return self.is_weighted and (self.holds == "frontier" or self.pace == "rounds")


class Algorithm(NamedTuple):
    plain: Callable[[Graph, int, np.uint64, Trace | None], Flags]  # graph, root, key, trace
    story: Story = Story()
    twins: tuple[Twin, ...] = ()  # faster ways to the same maze; the first that suits a job does it
    stand_in: StandIn | None = None  # does the job instead, when machine code is not worth the wait
    many: Many | None = None  # a faster way to many small mazes
    works_in_blocks: bool = False  # on a rectangle, so it can fill a store or be shared among machines
    wanders: bool = False  # whether it takes about d * d steps to get d cells away
    winds: bool = False  # whether its routes may pass through most of the cells

    def way_to(self, job: Job) -> Twin:
        """The twin that suits the job, or else the plain algorithm."""
        for twin in self.twins:
            if twin.suits(job):
                return twin
        return Twin(self.plain.__name__, lambda job: self.plain(job.board.graph, job.root, job.key, None), compiling=3)

    def carve(self, job: Job) -> Flags:
        """One flag a wall, true where it is open, by the way that is quickest for this job."""
        twin, stand_in = self.way_to(job), self.stand_in
        if stand_in is None or is_ready(twin.name) or (job.executor is not None and job.board.rectangle):
            return twin.run(job)
        seconds, compiled = stand_in.seconds(job.board), partial(twin.run, job)
        return quickest(twin.name, seconds, compiled, partial(stand_in.run, job), compiling=twin.compiling)


def _growing(
    on_bytes: Callable[[int, int, int, Words], Bytes],
    in_lists: Callable[[Ways, int, np.uint64], Flags],
    wanders: bool = False,
) -> dict[str, Any]:
    """The faster ways of an algorithm that grows one tree from a root."""
    twins, stand_in = (on_byte_grid(on_bytes),), on_lists(in_lists, wanders)
    return {"twins": twins, "stand_in": stand_in, "many": on_byte_grids(on_bytes), "wanders": wanders}


# With the same weights, Kruskal, Borůvka and weighted Prim end in the same tree. Only a trace tells them apart.
_LIGHTEST: dict[str, Any] = {"twins": KRUSKAL_TWINS, "stand_in": KRUSKAL_STAND_IN, "many": minimum_trees}

_ONE_LOOP = (0, 0, 1, 1, 1)
_KRUSKAL = Story(
    "sets",
    ("looked", "removed", "kept", "sets"),
    _ONE_LOOP,
    {"start": 0, "look": 1, "find": 2, "open": 3, "keep": 4},
    is_weighted=True,
)
_PRIM = Story(
    "frontier", ("looked", "removed", "kept", "frontier"), _ONE_LOOP, {"start": 0, "look": 2, "open": 3, "grow": 4}
)
_WILSON = Story(
    "walk",
    ("steps", "erased", "removed", "kept"),
    _ONE_LOOP,
    {"start": 0, "begin": 1, "walk": 2, "meet": 2, "loop": 3, "erase": 3, "look": 4, "open": 4, "grow": 4},
)
_BACKTRACKER = Story(
    "stack", ("depth", "backs", "removed", "kept"), _ONE_LOOP, {"start": 0, "look": 2, "open": 3, "grow": 3, "back": 4}
)
_BORUVKA = Story(
    "sets",
    ("round", "removed", "kept", "sets"),
    _ONE_LOOP,
    {"start": 0, "pick": 2, "open": 3, "sweep": 4},
    is_weighted=True,
    pace="rounds",
    title="Borůvka",
)
_OWN = Story("sets", ("removed", "regions", "loops"), pace="removals")

AlgorithmName: TypeAlias = Literal["kruskal", "prim", "prim-weighted", "wilson", "backtracker", "boruvka"]
ALGORITHMS: dict[AlgorithmName, Algorithm] = {
    "kruskal": Algorithm(kruskal_maze, _KRUSKAL, **_LIGHTEST, works_in_blocks=True),
    "prim": Algorithm(prim, _PRIM, **_growing(fast_prim, lists.prim)),
    "prim-weighted": Algorithm(prim_weighted_maze, _PRIM._replace(is_weighted=True), **_LIGHTEST),
    "wilson": Algorithm(wilson, _WILSON, **_growing(fast_wilson, lists.wilson, wanders=True)),
    "backtracker": Algorithm(backtracker, _BACKTRACKER, **_growing(fast_backtracker, lists.backtracker), winds=True),
    "boruvka": Algorithm(boruvka_maze, _BORUVKA, **_LIGHTEST),
}


def own_algorithm(function: own_code.OwnGenerator, board: Board, seed: int) -> Algorithm:
    """A row for a generator of the user's. Its `rng` is `Random(seed)`, unless a difficulty calls for other tries."""

    def plain(graph: Graph, root: int, key: np.uint64, trace: Trace | None) -> Flags:
        return own_code.carve(function, board, Random(seed if key == key_of(seed) else int(key)), trace)

    return Algorithm(plain, _OWN)
