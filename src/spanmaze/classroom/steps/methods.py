"""The algorithms that have a step table: for each, its task in words, its columns and what goes in them."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple, TypeAlias

from spanmaze.base.errors import SpanmazeError, shown
from spanmaze.classroom.steps import runs
from spanmaze.classroom.steps.markup import TIE, marked, runs_leftwards
from spanmaze.classroom.steps.problem import Problem
from spanmaze.classroom.steps.runs import Move, Nodes


class Column(NamedTuple):
    heading: str
    holds: Literal["number", "phrase", "list"]  # a number stands to the right, and a list takes the spare width


class Notation:
    """How nodes, sets and edges are written."""

    def __init__(self, problem: Problem) -> None:
        # Without quotes, the set {Paris, TX} would seem to have two members.
        self.nodes = [marked(f'"{name}"' if re.search(r"[,{}–]|^\s|\s$|^$", name) else name) for name in problem.names]
        are_words = all(name.isalnum() and not runs_leftwards(name) for name in problem.names)
        dash = "–" if are_words else f"{TIE}–{TIE}"  # or it would be lost among their own spaces and hyphens
        self.edges = [f"{self.nodes[a]}{dash}{self.nodes[b]}" for a, b in problem.ends.tolist()]
        self.weights = problem.weight_texts

    def sets(self, sets: Iterable[Nodes]) -> str:
        return " ".join("{" + ", ".join(self.nodes[node] for node in nodes) + "}" for nodes in sets)

    def weighed(self, edges: Iterable[int]) -> str:
        return ", ".join(f"{self.edges[edge]}{TIE}({self.weights[edge]})" for edge in edges)


Rows: TypeAlias = Iterator[tuple[str, ...]]


class Method(NamedTuple):
    name: str
    task: str  # {start} stands for the first node
    moves: Callable[[Problem], Iterator[Move]]
    columns: tuple[Column, ...]
    rows: Callable[[list[Move], Notation], Rows]
    facts: tuple[str, ...]  # the fields of a move that it fills
    if_split: str = ""  # more of the task, for a graph in several parts
    meets_every_edge: bool = False  # or else only those that it takes

    @property
    def has_start(self) -> bool:
        return "{start}" in self.task


def _kruskal_rows(moves: list[Move], write: Notation) -> Rows:
    for step, move in enumerate(moves, 1):
        decision = "take" if move.taken else "reject"
        yield str(step), write.edges[move.edge], write.weights[move.edge], decision, write.sets(move.sets)


def _prim_rows(moves: list[Move], write: Notation) -> Rows:
    for step, move in enumerate(moves, 1):
        before = write.sets([move.tree]), write.weighed(move.frontier)
        yield str(step), *before, write.edges[move.edge], write.weights[move.edge]


def _boruvka_rows(moves: list[Move], write: Notation) -> Rows:
    last_of_round = {move.round: move for move in moves}
    for move in moves:
        sets = write.sets(move.sets) if move is last_of_round[move.round] else ""
        yield str(move.round), write.edges[move.edge], write.weights[move.edge], write.sets(move.picked_by), sets


_STEP, _EDGE, _WEIGHT = Column("Step", "number"), Column("Edge", "phrase"), Column("Weight", "number")
_KRUSKAL = Method(
    "Kruskal's algorithm",
    "At first each node is a set of its own. Go through all the edges, lightest first. Take an edge if it joins two "
    "sets, and reject it if it would close a cycle.",
    runs.kruskal_moves,
    (_STEP, _EDGE, _WEIGHT, Column("Decision", "phrase"), Column("Sets afterwards", "list")),
    _kruskal_rows,
    ("sets",),
    meets_every_edge=True,
)
_PRIM = Method(
    "Prim's algorithm",
    "Grow a tree from {start}. Its frontier is the edges that lead from the tree to a node outside it. At each step, "
    "choose the lightest of them.",
    runs.prim_moves,
    (_STEP, Column("Tree so far", "list"), Column("Frontier", "list"), Column("Choice", "phrase"), _WEIGHT),
    _prim_rows,
    ("tree", "frontier"),
    "When the frontier is empty, begin a new tree at the next unreached node in the list, going round from the start.",
)
_BORUVKA = Method(
    "Borůvka's algorithm",
    "At first each node is a set of its own. In each round, every set picks the lightest edge that leaves it, and then "
    "all those edges are taken. Each edge gets one row, even if two sets pick it.",
    runs.boruvka_moves,
    (Column("Round", "number"), _EDGE, _WEIGHT, Column("Picked by", "list"), Column("Sets after the round", "list")),
    _boruvka_rows,
    ("round", "picked_by", "sets"),
)

MethodName: TypeAlias = Literal["kruskal", "prim", "prim-weighted", "boruvka"]
METHODS: dict[MethodName, Method] = {"kruskal": _KRUSKAL, "prim": _PRIM, "prim-weighted": _PRIM, "boruvka": _BORUVKA}


def method_name(given: str) -> MethodName:
    """The name as `METHODS` spells it."""
    for name in METHODS:
        if name == given.lower():
            return name
    raise SpanmazeError(f"there is no step table for {shown(given)}. Choose from {', '.join(METHODS)}.")
