"""The `recipe` of a dataset: JSON that says how it was made."""

import json
from typing import Annotated

import msgspec

from spanmaze.datasets.order import MAX_PARTS, MAX_SIDE, Order

FORMAT = "spanmaze-dataset"
GROWN_FROM_START, UNIFORM, MIXED = 1, 2, 3  # the versions. Only a mix needs the last, with its padding

Side = Annotated[int, msgspec.Meta(ge=1, le=MAX_SIDE)]


class Description(msgspec.Struct):
    """What a reader needs of the recipe. In a mix, `width` and `height` are those that every maze is padded to."""

    version: int
    width: Side
    height: Side
    algorithm: str | list[str]
    seed: int
    split: Annotated[list[float], msgspec.Meta(min_length=1, max_length=MAX_PARTS)]
    loops: Annotated[float, msgspec.Meta(ge=0, le=1)]


def describe(order: Order, excluded: list[str]) -> str:
    """The recipe of an order: the format, and the arguments of `make_dataset`."""
    is_mixed, (height, width) = len(order.lots) > 1, order.padded_size
    recipe = {
        "format": FORMAT,
        "version": MIXED if is_mixed else UNIFORM,
        "width": width,
        "height": height,
        "size": [f"{board.width}x{board.height}" for board in order.boards] if is_mixed else None,
        "count": order.count,
        "algorithm": order.algorithms if is_mixed else order.algorithms[0],
        "seed": order.seed,
        "endpoints": order.endpoints,
        "min_length": order.min_length,
        "max_length": order.max_length,
        "split": [float(100 * share) for share in order.split],
        "up_to_symmetry": order.up_to_symmetry,
        "loops": order.loops,
        "exclude": [name.encode(errors="replace").decode() for name in excluded] or None,
    }
    return json.dumps({name: value for name, value in recipe.items() if value is not None})
