"""Replays: algorithms at work side by side, as a web page or a GIF."""

from collections.abc import Callable, Sequence
from os import PathLike
from pathlib import Path
from typing import TypeAlias, Unpack

from spanmaze.base.checks import checked
from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import FilePath, check_distinct, check_writable, write_together
from spanmaze.boards.board import Board
from spanmaze.kernels.randomness import choose_seed
from spanmaze.mazes.algorithms import AlgorithmName
from spanmaze.mazes.recipe import OPTIONS, Recipe, RecipeOptions

DEFAULT_ALGORITHMS: tuple[AlgorithmName, ...] = ("kruskal", "prim")
MAX_PANES = 4
SHOWN = [name for name, option in OPTIONS.items() if option.shapes_tree]

_Renderer: TypeAlias = Callable[[Sequence[Recipe]], bytes]


@checked
def replay(
    board: Board,
    path: FilePath | Sequence[FilePath],
    algorithm: AlgorithmName | Sequence[AlgorithmName] = DEFAULT_ALGORITHMS,
    seed: int | None = None,
    **options: Unpack[RecipeOptions],
) -> int:
    """Write a replay to `path` (.html or .gif), or to each of several. Returns the seed, given or drawn.

    `algorithm` is one name, or a name for each pane. `options` are those of `Recipe` that shape the tree.
    """
    names = [algorithm] if isinstance(algorithm, str) else list(algorithm)
    if not 1 <= len(names) <= MAX_PANES:
        raise SpanmazeError(f"a replay cannot show {len(names)} algorithms. Name from 1 to {MAX_PANES}.")
    paths = [path] if isinstance(path, str | PathLike) else list(path)
    if not paths:
        raise SpanmazeError("a replay needs a file to go in. Add -o race.html or -o race.gif.")
    seed = choose_seed(seed)
    recipes = [Recipe(board, name, seed, **options) for name in names]
    for name in sorted(recipes[0].options.keys() - SHOWN):
        raise SpanmazeError(f"a replay ends with the spanning tree, and {name} comes after that. Leave it out.")
    check_distinct(paths, [])
    renderers = {file: _checked_renderer(file, board) for file in paths}
    write_together({file: render(recipes) for file, render in renderers.items()})
    return seed


def _checked_renderer(path: FilePath, board: Board) -> _Renderer:
    """What fills the file. Whatever would stop it being written is refused now, before any work."""
    prepare = {".html": _page, ".gif": _gif}.get(Path(path).suffix.lower())
    if prepare is None:
        raise SpanmazeError(f"{path} cannot hold a replay. Name a .html or .gif file.")
    check_writable(path)
    return prepare(board)


def _page(board: Board) -> _Renderer:
    from spanmaze.player.data import check_size
    from spanmaze.player.pages import replay_page

    check_size(board)
    return lambda recipes: replay_page(recipes).encode()


def _gif(board: Board) -> _Renderer:
    from spanmaze.player.gif import replay_gif
    from spanmaze.player.gif.frames import check_size

    check_size(board)
    return replay_gif
