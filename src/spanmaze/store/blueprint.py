"""What a store holds, and the two Zarr documents that say so.

The group's document is written first, and makes the folder ours. The array's is written last, and marks the
store finished: until then Zarr itself finds no array there.
"""

import json
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any, Literal

import msgspec

from spanmaze.base.errors import SpanmazeError, TooLargeError, whole_number
from spanmaze.base.files import explained, read_limited
from spanmaze.boards.board import Position
from spanmaze.boards.square import Square
from spanmaze.fast.area import Area
from spanmaze.mazes.own_code import name_of
from spanmaze.mazes.recipe import Recipe

VERSION = 1
ARRAY = "passages"
HEADER, SEAL = "zarr.json", f"{ARRAY}/zarr.json"

BLOCK = 2048  # cells a side
MAX_BLOCK = 4096
MAX_SIDE = 1_000_000  # cells; the last stitch holds the whole rim of the board
ZSTD_LEVEL = 1

_MAX_DOCUMENT = 10**7  # bytes
_DECIDE_THE_BITS = ("shape", "data_type", "chunk_grid", "chunk_key_encoding", "codecs")


class _Versioned(msgspec.Struct):
    version: int


class _Header(_Versioned, forbid_unknown_fields=True):
    width: int
    height: int
    block: int
    algorithm: Literal["kruskal"]
    seed: int
    start: Position | None
    goal: Position | None


@dataclass(frozen=True)
class Blueprint:
    recipe: Recipe
    block: int = BLOCK

    def __post_init__(self) -> None:
        check_recipe(self.recipe)
        object.__setattr__(self, "block", whole_number("the block", self.block, 8, MAX_BLOCK))
        if self.block % 8:
            raise SpanmazeError(f"a block of {self.block} cells does not fill whole bytes. Use a multiple of 8.")

    @property
    def area(self) -> Area:
        width, height = self.recipe.board.extent
        return Area(0, 0, int(height), int(width))

    @property
    def block_count(self) -> int:
        return -(-self.area.height // self.block) * -(-self.area.width // self.block)

    @property
    def chunk_shape(self) -> tuple[int, int, int]:
        """The shape of the array for one block, at eight cells a byte."""
        return 2, min(self.block, self.area.height), -(-min(self.block, self.area.width) // 8)

    def documents(self) -> dict[str, bytes]:
        """The contents of `HEADER` and `SEAL`."""
        import zarr
        from zarr.codecs import Crc32cCodec, ZstdCodec

        recipe, (_, _, height, width) = self.recipe, self.area
        header = _Header(VERSION, width, height, self.block, "kruskal", recipe.seed, recipe.start, recipe.goal)
        attributes = {"spanmaze": msgspec.to_builtins(header)}
        written: dict[str, Any] = {}
        zarr.create_group(written, zarr_format=3, attributes=attributes).create_array(
            ARRAY,
            shape=(2, height, -(-width // 8)),
            dtype="uint8",
            chunks=self.chunk_shape,
            compressors=(ZstdCodec(level=ZSTD_LEVEL), Crc32cCodec()),
            dimension_names=("direction", "row", "byte"),
            attributes=attributes,
        )
        return {name: written[name].to_bytes() for name in (HEADER, SEAL)}


def check_recipe(recipe: Recipe) -> None:
    """Refuse what cannot be made block by block."""
    if not recipe.board.rectangle:
        raise SpanmazeError(f"a store holds a whole square board, not {recipe.board:a}. Write maze.json instead.")
    if not recipe.works_in_blocks:
        raise SpanmazeError(
            f"{name_of(recipe.algorithm)} needs the whole maze in memory, so it cannot fill a store. Use kruskal."
        )
    if recipe.corridor > 1:
        raise SpanmazeError("a store has no tiles, so it has no corridor width. Give --corridor to convert instead.")
    for name in sorted(recipe.options.keys() - {"start", "goal"}):
        raise SpanmazeError(f"a store holds a plain maze and its two ends, so it cannot have --{name}. Leave it out.")
    if max(recipe.board.extent) > MAX_SIDE:
        raise TooLargeError(
            f"{recipe.board:a} is too long for a store, which joins its blocks with the board's whole rim in memory. "
            f"The limit is {MAX_SIDE:,} cells a side."
        )


def read_blueprint(path: Path) -> Blueprint | None:
    """The blueprint of the store at `path`, or None if there is no store of ours."""
    attributes = _document(path / HEADER).get("attributes")
    if not isinstance(attributes, dict) or "spanmaze" not in attributes:
        return None
    require_extra("zarr", "a .zarr store")
    try:
        version = msgspec.convert(attributes["spanmaze"], _Versioned).version
        if version <= VERSION:
            header = msgspec.convert(attributes["spanmaze"], _Header)
            whole_number("its version", version, 1)
            board = Square(header.width, header.height)
            return Blueprint(Recipe(board, header.algorithm, header.seed, header.start, header.goal), header.block)
    except (msgspec.ValidationError, SpanmazeError) as error:
        raise damaged(path, f"{HEADER} is not valid ({error})") from None
    raise SpanmazeError(f"{path} is a store of version {version}, and this program reads {VERSION}. Upgrade spanmaze.")


def is_finished(path: Path) -> bool:
    with explained("read", path):
        return (path / SEAL).exists()


def check_seal(path: Path, blueprint: Blueprint) -> None:
    """Refuse an array that is not laid out as we would read it."""
    found, expected = _document(path / SEAL), json.loads(blueprint.documents()[SEAL])
    attributes = found.get("attributes")
    same_maze = isinstance(attributes, dict) and attributes.get("spanmaze") == expected["attributes"]["spanmaze"]
    if not same_maze or any(found.get(name) != expected[name] for name in _DECIDE_THE_BITS):
        raise damaged(path, f"{SEAL} does not agree with {HEADER}")


def damaged(path: Path, cause: str) -> SpanmazeError:
    return SpanmazeError(f"{path} is damaged: {cause}. Copy it again, or delete it and make it again.")


def _document(file: Path) -> dict[str, Any]:
    """The JSON object in a file; empty if the file is missing or holds none."""
    with explained("read", file):
        if not file.is_file():
            return {}
    content = read_limited(file, _MAX_DOCUMENT)
    try:
        return msgspec.json.decode(content, type=dict[str, Any])
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return {}


def require_extra(module: str, purpose: str) -> None:
    """Refuse `purpose` if `module`, which comes with an optional install, is missing."""
    try:
        import_module(module)
    except ImportError:
        raise SpanmazeError(f"{purpose} needs the extra scale. Run: pip install 'spanmaze[scale]'") from None
