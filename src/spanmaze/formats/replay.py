"""Replays: algorithms at work side by side, as a web page or a GIF."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeAlias

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import FilePath, check_writable, write_whole
from spanmaze.boards.board import Board
from spanmaze.kernels.randomness import choose_seed
from spanmaze.mazes.recipe import Recipe

DEFAULT_ALGORITHMS = ("kruskal", "prim")
MAX_PANES = 4

_Renderer: TypeAlias = Callable[[Sequence[Recipe]], bytes]


def replay(
    board: Board,
    path: FilePath | Sequence[FilePath],
    algorithms: str | Sequence[str] = DEFAULT_ALGORITHMS,
    seed: int | None = None,
    **recipe: Any,
) -> int:
    """Write a replay to `path` (.html or .gif), or to each of several. Returns the seed, given or drawn.

    `recipe` holds further fields of a `Recipe`, such as `start`.
    """
    names = [algorithms] if isinstance(algorithms, str) else list(algorithms)
    if not 1 <= len(names) <= MAX_PANES:
        raise SpanmazeError(f"a replay cannot show {len(names)} algorithms. Name from 1 to {MAX_PANES}.")
    paths = list(path) if isinstance(path, Sequence) and not isinstance(path, str) else [path]
    if not paths:
        raise SpanmazeError("a replay needs a file to go in. Add -o race.html or -o race.gif.")
    seed = choose_seed(seed)
    recipes = [Recipe(board, name, seed, **recipe) for name in names]
    renderers = [_checked_renderer(file, board) for file in paths]
    for file, render in zip(paths, renderers, strict=True):
        write_whole(file, render(recipes))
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
    from spanmaze.drawing.animation import check_size
    from spanmaze.formats.gif import replay_gif

    check_size(board)
    return replay_gif
