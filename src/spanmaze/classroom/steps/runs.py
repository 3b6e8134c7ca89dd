"""The steps of a run, read off the trace of the real algorithm. Nothing here decides which edge is taken."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeAlias

from spanmaze.classroom.steps.problem import Problem
from spanmaze.graphs.boruvka import boruvka
from spanmaze.graphs.kruskal import kruskal, lightest_first
from spanmaze.graphs.prim_weighted import prim_weighted
from spanmaze.graphs.trace import FRONTIER, KEEP, LINK, OPEN, PICK, REACH, ROUND, Trace, events_of

Nodes: TypeAlias = tuple[int, ...]
Event: TypeAlias = list[int]  # kind, subject, detail


class Move(NamedTuple):
    """One decided edge. Nodes and edges are numbers in the problem's lists; each algorithm fills its own fields."""

    edge: int
    taken: bool = True
    sets: tuple[Nodes, ...] = ()  # afterwards
    tree: Nodes = ()  # before, in the order reached
    frontier: tuple[int, ...] = ()  # before
    round: int = 0
    picked_by: tuple[Nodes, ...] = ()


def kruskal_moves(problem: Problem) -> Iterator[Move]:
    sets = _Sets(problem)
    for kind, subject, detail in _events(lambda trace: kruskal(problem.graph, lightest_first(problem.ranks), trace)):
        if kind == LINK:
            sets.link(subject, detail)
        elif kind in (OPEN, KEEP):
            yield Move(subject, kind == OPEN, sets.now())


def prim_moves(problem: Problem) -> Iterator[Move]:
    return growth(_events(lambda trace: prim_weighted(problem.graph, problem.start, problem.ranks, trace)))


def growth(events: Iterable[Event]) -> Iterator[Move]:
    """The moves in a trace of either kind of Prim."""
    tree: Nodes = ()
    frontier: set[int] = set()
    previous = None
    for kind, subject, _ in events:
        if kind == REACH:  # a node that no edge led to begins a new tree
            tree = (*tree, subject) if previous == OPEN else (subject,)
        elif kind == FRONTIER:
            frontier.add(subject)
        elif kind == OPEN:
            yield Move(subject, tree=tree, frontier=tuple(sorted(frontier)))
        if kind in (OPEN, KEEP):
            frontier.discard(subject)
        previous = kind


def boruvka_moves(problem: Problem) -> Iterator[Move]:
    sets, number = _Sets(problem), 0
    trees: tuple[Nodes, ...] = ()
    picked: list[int] = []

    def pick_of(tree: Nodes) -> int | None:
        """The trace lists a round's picks together. A tree's own is the lightest of those that touch it."""
        touching = (edge for edge in picked if any(end in tree for end in problem.ends[edge]))
        return min(touching, key=lambda edge: problem.ranks[edge], default=None)

    for kind, subject, detail in _events(lambda trace: boruvka(problem.graph, problem.ranks, trace)):
        if kind == ROUND:
            number, trees, picked = subject, sets.now(), []
        elif kind == PICK:
            picked.append(subject)
        elif kind == LINK:
            sets.link(subject, detail)
        elif kind == OPEN:
            joined = (tree for tree in trees if any(end in tree for end in problem.ends[subject]))
            pickers = tuple(tree for tree in joined if pick_of(tree) == subject)
            yield Move(subject, sets=sets.now(), round=number, picked_by=pickers)


class _Sets:
    """The members of each set, under its root, as the trace's links leave them."""

    def __init__(self, problem: Problem) -> None:
        self.members: dict[int, Nodes] = {node: (node,) for node in range(len(problem.names))}

    def link(self, root: int, under: int) -> None:
        self.members[under] = tuple(sorted(self.members[under] + self.members.pop(root)))

    def now(self) -> tuple[Nodes, ...]:
        return tuple(sorted(self.members.values()))


def _events(run: Callable[[Trace], object]) -> list[Event]:
    events: list[Event] = events_of(run, 4096).tolist()
    return events
