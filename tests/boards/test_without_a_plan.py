"""The short ways to a board's walls, centres, ends and gaps give just what matching all its outlines gives."""

from dataclasses import fields

import networkx as nx
import numpy as np
import pytest

from spanmaze import SHAPES, Circle, Hex, Masked, SpanmazeError, Square, Triangle, generate
from spanmaze.boards.board import Board
from spanmaze.boards.plan import BORDER, Outlines, Plan
from spanmaze.boards.regions import regions
from spanmaze.boards.repeating import Repeating
from spanmaze.boards.rows import Rows
from spanmaze.graphs import search
from spanmaze.graphs.graph import Graph


class Bricks(Rows):
    shape = "bricks"

    @property
    def extent(self):
        return 2 * self.width + (self.height > 1), self.height

    def outlines(self):
        row, column = self.locate(np.arange(self.cell_count)[:, None])
        x = 2 * column + row % 2 + np.array([0, 1, 2, 2, 1, 0])
        return Outlines.on_lattice(x, row + np.array([0, 0, 0, 1, 1, 1]), step=(1, 1))


class RepeatingBricks(Repeating, Bricks):
    shape = "repeating bricks"


def masked(base, share):
    mask = np.random.default_rng(base.cell_count).random(base.cell_count) < share
    mask[base.cell_count // 2] = True
    return Masked(base, mask)


SIZES = [(1, 1), (1, 2), (1, 7), (2, 1), (7, 1), (2, 2), (2, 5), (3, 3), (4, 7), (7, 4), (8, 8), (13, 11)]
WHOLE = [
    kind(*size)
    for kind in (Square, Hex, Triangle, Bricks, RepeatingBricks)
    for size in SIZES
    if (kind, size) != (Triangle, (1, 7))
]
WHOLE += map(Circle, (1, 2, 3, 5, 6, 13))
MASKED = [masked(base, share) for base in WHOLE if base.cell_count > 6 for share in (0.3, 0.75, 1)]


def outer_sides(board):
    """The sides from which a flood through the cells that the board lacks reaches the border of its base."""
    plan = Plan.of(board.base.outlines())
    has = np.ones(board.cell_count, bool) if board.mask is None else board.mask
    water = nx.empty_graph([BORDER])
    sides = zip(plan.cell.tolist(), plan.neighbour.tolist(), strict=True)
    water.add_edges_from((a, b) for a, b in sides if not has[a] and (b == BORDER or not has[b]))
    return np.isin(plan.neighbour[has[plan.cell]], list(nx.node_connected_component(water, BORDER)))


@pytest.mark.parametrize("board", WHOLE + MASKED, ids=str)
def test_the_plan_and_any_part_of_it_are_those_of_the_outlines(board):
    matched, cells = Plan.of(board.outlines()), np.arange(0, board.cell_count, 3)
    for short, long in (board.plan, matched), (board.plan_of(cells), matched.only(cells)):
        assert all(np.array_equal(getattr(short, part.name), getattr(long, part.name)) for part in fields(Plan))
    assert np.array_equal(board.centres, matched.centres)
    assert np.array_equal(board.outer_sides, outer_sides(board))
    if board.mask is not None and not board.grid:
        assert np.allclose(
            [matched.segments[:, :2].min(axis=0), matched.segments[:, :2].max(axis=0)],
            [(0, 0), board.extent],
            atol=1e-5,
        )


@pytest.mark.parametrize("board", WHOLE + MASKED, ids=str)
def test_the_walls_are_those_of_the_outlines(board):
    plan, ends = Plan.of(board.outlines()), board.graph.ends.tolist()
    pairs = np.column_stack((plan.cell, plan.neighbour)).tolist()
    assert (sorted(ends) if board.grid else ends) == sorted(pair for pair in pairs if pair[0] < pair[1])
    assert board.wall_count == len(ends) and board.graph.ends.dtype == np.int32
    assert board.clockwise().edges.tolist() == [
        BORDER if BORDER in pair else ends.index(sorted(pair)) for pair in pairs
    ]
    assert board.is_connected != search.regions(board.graph, np.ones(len(ends), bool)).any()
    some = np.random.default_rng(1).random(board.cell_count) < 0.6
    assert all(map(np.array_equal, board.among(some), Board.among(board, some)))
    assert np.array_equal(board.exposed_to(some), Board.exposed_to(board, some))


@pytest.mark.parametrize("board", WHOLE + MASKED, ids=str)
def test_a_gap_is_the_outer_side_that_faces_most_away_from_the_middle(board):
    plan, outer = Plan.of(board.outlines()), outer_sides(board)
    outwards = plan.middles(slice(None)) - plan.centres[plan.cell]
    facing = (outwards * (plan.centres[plan.cell] - np.divide(board.extent, 2))).sum(axis=1) / np.hypot(*outwards.T)
    facing = np.where(outer, facing.round(6), -np.inf)
    for cell, position in enumerate(board.cells):
        own = plan.cell == cell
        assert board.border_sides(position) == np.flatnonzero(plan.neighbour[own] == BORDER).tolist()
        gaps = [(position, facing[own].argmax())] if outer[own].any() else []
        assert list(Board.gaps_for(board, position, position)) == gaps


@pytest.mark.parametrize("board", WHOLE, ids=str)
def test_a_whole_board_and_a_full_mask_agree_on_the_least_moves(board):
    full = Masked(board, np.ones(board.cell_count))
    assert np.array_equal(board.least_moves([0]), full.least_moves([0]))


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("with_mask", [False, True])
def test_making_a_maze_lays_out_no_whole_plan(shape, with_mask):
    base = SHAPES[shape].of_size("12")
    board = Masked(base, np.arange(base.cell_count) != 50) if with_mask else base
    generate(board, seed=1).solve()
    assert not any(isinstance(value, Plan) for each in (base, board) for value in vars(each).values())


@pytest.mark.parametrize("edges", [0, 20, 150, 400])
def test_regions_are_numbered_as_a_search_numbers_them(edges):
    graph = Graph(200, np.random.default_rng(edges).integers(200, size=(edges, 2), dtype=np.int32))
    assert np.array_equal(regions(graph), search.regions(graph, np.ones(edges, bool)))


@pytest.mark.parametrize("position", [(1, 2), [1, 2], np.array([1, 2]), (True, np.int8(2))], ids=repr)
def test_any_pair_of_whole_numbers_is_a_position(position):
    assert Hex(3, 2).cell_at(position) == 5 and repr(Hex(3, 2).checked(position)) == "(1, 2)"


@pytest.mark.parametrize("position", [(1,), (1, 2, 0), (1.0, 2), (1, "2"), "12", {1, 2}, None, 5], ids=repr)
def test_anything_else_is_no_position(position):
    with pytest.raises(SpanmazeError, match="is not a position"):
        Hex(3, 2).cell_at(position)
