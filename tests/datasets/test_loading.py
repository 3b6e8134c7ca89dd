import io
import json
import zipfile

import numpy as np
import pytest

from spanmaze import SpanmazeError, TooLargeError, load_dataset
from spanmaze.base import memory
from spanmaze.datasets import make_dataset

MIX = make_dataset("4,5x3", 6, endpoints="random", min_length=3, split="50,50", seed=1)


@pytest.fixture
def path(tmp_path):
    MIX.save(tmp_path / "mazes.npz")
    return tmp_path / "mazes.npz"


def rewrite(path, **changes):
    arrays = dict(np.load(path)) | changes
    np.savez(path, **{name: array for name, array in arrays.items() if array is not None})


def changed(name, place, value):
    array = getattr(MIX, name).copy()
    array[place] = value
    return {name: array}


def recipe(**changes):
    return {"recipe": json.dumps(json.loads(MIX.recipe) | changes)}


@pytest.mark.parametrize("mazes", [MIX, MIX[::-2], MIX[:0], make_dataset(1, 1), make_dataset("5x3", 4, loops=1)])
def test_what_is_saved_loads_as_the_same_mazes(tmp_path, mazes):
    mazes.save(tmp_path / "mazes.npz")
    back = load_dataset(tmp_path / "mazes.npz")
    assert list(back) == list(mazes) and back.to_tokens() == mazes.to_tokens()
    assert np.array_equal(back.algorithms, mazes.algorithms) and np.array_equal(back.split, mazes.split)


def test_another_byte_order_or_memory_order_loads(path):
    rewrite(path, seeds=MIX.seeds.astype(">i8"), solutions=np.asfortranarray(MIX.solutions))
    assert load_dataset(path).to_tokens(shuffle=1) == MIX.to_tokens(shuffle=1)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"recipe": None}, "no array called recipe"),
        ({"widths": None}, "no array called widths"),
        ({"recipe": "[]"}, "not that of a dataset"),
        ({"recipe": "[" * 100_000}, "damaged"),
        ({"seeds": np.array([print] * 6)}, "pickled"),
        ({"seeds": MIX.seeds[:5]}, r"seeds is int64 \(5,\)"),
        ({"starts": MIX.starts + 0.5}, "starts is float64"),
        ({"solutions": MIX.lengths}, "solutions have the shape"),
        (recipe(version=4), "Upgrade"),
        (recipe(version=2), "does not fit version 2"),
        (recipe(width=6), "connections is bool"),
        (recipe(loops="many"), "recipe is damaged"),
        (changed("widths", 1, 6), "maze 1 has a size"),
        (changed("algorithms", 2, "magic"), "maze 2 has an unknown algorithm"),
        (changed("seeds", 3, -1), "maze 3 has a seed"),
        (changed("split", 4, 2), "maze 4 has a part"),
        (changed("connections", (2, 1, 0, 3), True), "maze 2 has a connection that leads off"),
        (changed("connections", 5, False), "maze 5 has a solution that goes through a wall"),
        (changed("lengths", 1, 99), "maze 1 has a length"),
        (changed("lengths", 1, 1), "maze 1 has a length"),
        (changed("solutions", (0, 1), 4), "maze 0 has a solution that leaves"),
        (changed("starts", 1, MIX.goals[1]), "does not begin"),
        (changed("goals", 1, MIX.starts[1]), "does not end"),
    ],
)
def test_a_wrong_file_is_refused_with_the_cause(path, changes, cause):
    rewrite(path, **changes)
    with pytest.raises(SpanmazeError, match=f"cannot read .*mazes.npz: .*{cause}"):
        load_dataset(path)


def test_a_changed_byte_or_a_lost_end_is_refused_or_harmless(path):
    content = path.read_bytes()
    for place in range(0, len(content), 13):
        for damaged in (content[:place], content[:place] + bytes([content[place] ^ 0x49]) + content[place + 1 :]):
            path.write_bytes(damaged)
            try:
                assert list(load_dataset(path)) == list(MIX)
            except SpanmazeError as error:
                assert "\n" not in str(error)


def test_a_header_that_claims_more_than_the_file_holds_is_refused(path):
    header = io.BytesIO()
    np.lib.format.write_array_header_1_0(header, {"descr": "<i2", "fortran_order": False, "shape": (10**12, 9, 2)})
    rewrite(path, solutions=None)
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("solutions.npy", header.getvalue())
    with pytest.raises(SpanmazeError, match="not as long as its header says"):
        load_dataset(path)


def test_what_memory_cannot_hold_is_refused(path, monkeypatch):
    monkeypatch.setattr(memory, "_ALWAYS_FITS", 0)
    monkeypatch.setattr(memory, "free_memory", lambda: 100)
    for work in (lambda: load_dataset(path), MIX.to_images, MIX.to_tokens, MIX.to_ids, lambda: MIX[[0] * 9]):
        with pytest.raises(TooLargeError, match="of memory"):
            work()
