"""Whatever a public call is given, it works or raises SpanmazeError."""

import errno
import inspect
import io
import socket
import sys
from contextlib import AbstractContextManager
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

import spanmaze
from spanmaze import Maze, SpanmazeError, Square, book, datasets, generate, lab, store
from spanmaze.formats.reading import read
from spanmaze.kernels.choice import forced
from spanmaze.mazes.recipe import OPTIONS
from spanmaze.networks.reading.choices import Choices
from spanmaze.playground.server import serve

# Abstract, or only ever made by us.
NOT_CALLED = [
    "Board",
    "Count",
    "Forest",
    "Gap",
    "Network",
    "Replay",
    "Report",
    "Room",
    "Verdict",
    "SpanmazeError",
    "TooLargeError",
]

BOARD = Square(3, 2)
MAZE = generate(BOARD, seed=1)
CLOSED = io.BytesIO()
CLOSED.close()
ODD = [
    *(None, True, 0, -1, 2, 2.5, float("nan"), float("inf"), 10**30, 10**5000, 1j, Fraction(1, 2), Decimal(1)),
    *("", " ", "3x3", "no such", "a\0b.svg", "\ud800", "x" * 300 + ".svg", b"", b"3x3", Path("no/such.svg"), Path()),
    *((), [], {}, {1, 0}, (1,), (1, 1), (1.0, 1), (10**30, 0), [None], ["a", "b"], [[1, 0], [1]], [(0, 0), (0, 1)]),
    *({(0, 0): 1}, range(2), np.int8(2), np.uint64(1), np.float32(0.5), np.True_, np.str_("prim"), np.array(1)),
    *(np.array([1, 1]), np.zeros(0), np.zeros((2, 0, 0)), np.ones((3, 3)), np.array(["a", "b"]), np.array([None])),
    *(object(), print, Square, BOARD, spanmaze.Circle(1), MAZE, MAZE.recipe),
    *(io.BytesIO(), io.BytesIO(b"\xff\0"), io.StringIO("a b 1"), io.RawIOBase(), CLOSED),
]
KEYWORDS = {
    "style": inspect.signature(spanmaze.Style).parameters,
    "choices": inspect.signature(Choices).parameters,
    "options": OPTIONS,
}

# A good value for each parameter that needs one, by its name, and then the exceptions by call.
GOOD = {"board": BOARD, "base": BOARD, "recipe": MAZE.recipe, "algorithm": "kruskal", "seed": 1, "listener": print}
GOOD |= {"width": 2, "height": 2, "rings": 2, "row": 0, "column": 0, "corridor": 1, "index": 0, "address": "unused"}
GOOD |= {"subject": BOARD, "cell": (0, 0), "other": (0, 1), "tile": (1, 1), "count": 2, "function": print}
GOOD |= {"passages": MAZE.passages, "tiles": MAZE.to_tiles(), "connections": MAZE.to_connections(), "floor": [[1]]}
OWN = {
    "load": {"path": "maze.txt"},
    "read": {"content": b"#####\n#S G#\n#####"},
    "load_network": {"path": "roads.txt"},
    "minimum_spanning_forest": {"u": [0, 1], "v": [1, 2], "weights": [1, 2]},
    "save_forest": {"path": "tree.csv"},
    "Masked": {"mask": np.ones(6)},
    "replay": {"path": "race.html"},
    "Maze.save": {"path": "maze.svg"},
    "Maze.render": {"format": "svg"},
    "make_book": {"path": "book.pdf", "count": 1, "shape": "square"},
    "make_dataset": {"size": 3, "count": 2},
    "load_dataset": {"path": "saved.npz"},
    "Dataset.part": {"part": 0},
    "Dataset.save": {"path": "mazes.npz"},
    "measure": {"budget": 0.001},
    "save_chart": {"path": "chart.svg"},
    "make_store": {"path": "new.zarr", "seed": 1},
    "open_store": {"path": "maze.zarr"},
}


def methods(kind):
    members = inspect.getmembers(kind, inspect.isroutine)
    return [member for name, member in members if not name.startswith("_") and callable(member)]


CALLS = [getattr(spanmaze, name) for name in spanmaze.__all__ if name not in NOT_CALLED]
CALLS = [*filter(callable, CALLS), *methods(Maze), *methods(store.Store), *methods(datasets.Dataset), serve]
CALLS += [store.make_store, store.open_store, store.cluster, book.make_book, datasets.make_dataset]
CALLS += [read, spanmaze.Network.span, lab.measure, lab.table, lab.save_chart]


@pytest.fixture
def offline(tmp_path, monkeypatch):
    """An empty folder to work in, and no network for an odd address to lead to."""

    def unreachable(*arguments, **options):
        raise OSError(errno.EADDRNOTAVAIL, "No network in this test")

    monkeypatch.chdir(tmp_path)
    Path("maze.txt").write_text("#####\n#S G#\n#####")
    Path("roads.txt").write_text("a b 1\nb c 2")
    monkeypatch.setattr(socket, "create_server", unreachable)
    monkeypatch.setattr("distributed.Client", unreachable)
    monkeypatch.setattr(sys.modules["spanmaze.lab.measure"], "SIDES", (4, 6))


def good_arguments(call):
    made = {
        "results": lambda: lab.measure(seed=1, budget=0.01),
        "Network": lambda: spanmaze.load_network("roads.txt"),
        "forest": lambda: spanmaze.load_network("roads.txt").span(),
        "Maze": lambda: MAZE,
        "Store": lambda: store.make_store("maze.zarr", BOARD, 1),
        "Dataset": lambda: datasets.make_dataset(3, 2, seed=1),
    }
    good = dict(OWN.get(call.__qualname__, {}))
    if call is store.open_store:
        made["Store"]()
    if call is spanmaze.load_dataset:
        made["Dataset"]().save("saved.npz")
    for name, parameter in inspect.signature(call).parameters.items():
        if name not in good and parameter.default is parameter.empty and parameter.kind != parameter.VAR_KEYWORD:
            maker = made.get(call.__qualname__.split(".")[0] if name == "self" else name)
            good[name] = maker() if maker else GOOD[name]
    return good


def attempt(call, arguments):
    result = call(**arguments)
    if isinstance(result, AbstractContextManager):
        with result:
            generate(BOARD)


@pytest.mark.parametrize("call", CALLS, ids=lambda call: call.__qualname__)
def test_an_odd_argument_works_or_is_refused_in_one_line(offline, call):
    good, failures = good_arguments(call), []
    if call not in (serve, store.cluster):
        attempt(call, good)
    names = [name for name in inspect.signature(call).parameters if name != "self"]
    for name in [*names[:-1], *KEYWORDS.get(names[-1], names[-1:])] if names else []:
        for place, value in enumerate(ODD):
            try:
                with forced("interpreted"):
                    attempt(call, good | {name: value})
            except SpanmazeError as error:
                assert "\n" not in str(error)
            except Exception as error:
                if callable(value) and name in ("algorithm", "function"):  # a user's function raises what it likes
                    continue
                failures.append(f"{name}=ODD[{place}]: {error!r:.150}")
    assert not failures, "\n".join(failures)


def test_a_wrong_kind_is_named_with_the_right_one():
    with pytest.raises(SpanmazeError, match=r"make: recipe must be a Recipe, such as .*, not '10x10'"):
        spanmaze.make("10x10")


@pytest.mark.parametrize("style", [{"solution": "no"}, {"heat": {(0, 0): 1}}, {"heat": "no"}])
def test_a_word_or_a_table_is_not_taken_for_true(style):
    with pytest.raises(SpanmazeError, match="must be True or False"):
        MAZE.render("svg", **style)


def test_numpy_values_paths_and_any_letter_case_are_taken(tmp_path):
    maze = generate(Square(np.int16(3), np.uint8(2)), "KRUSKAL", np.int64(1), start=np.array([1, 2]), goal=[0, 0])
    assert maze == MAZE and maze.solve((np.int16(1), np.int16(2))) == MAZE.solve()
    maze.save(tmp_path / "maze.svg", np.str_("SVG"), solution=np.True_, cell_size=np.uint8(200))
    assert (tmp_path / "maze.svg").read_bytes() == maze.render("svg", solution=True, cell_size=200)
