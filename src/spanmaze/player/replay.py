"""Replays: algorithms at work side by side, as a web page or a GIF."""

from collections.abc import Callable, Sequence
from os import PathLike
from pathlib import Path
from typing import Unpack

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


def _checked_renderer(path: FilePath, board: Board) -> Callable[[Sequence[Recipe]], bytes]:
    """The function that gives the file's bytes. Whatever would stop it being written is refused now."""
    if (extension := Path(path).suffix.lower()) not in (".html", ".gif"):
        raise SpanmazeError(f"{path} cannot hold a replay. Name a .html or .gif file.")
    check_writable(path)
    if extension == ".gif":
        from spanmaze.player.gif import frames

        frames.check_size(board)
        return frames.replay_gif
    from spanmaze.player import data, pages

    data.check_size(board)
    return lambda recipes: pages.replay_page(recipes).encode()
