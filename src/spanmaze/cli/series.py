"""`make -n`: many mazes, each in files of its own."""

import re
from collections.abc import Callable, Iterator, Sequence

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import FilePath, check_distinct, check_writable, write_as_they_come
from spanmaze.base.progress import report, watch_progress
from spanmaze.cli.destination import Destination
from spanmaze.cli.terminal import progress_bar
from spanmaze.formats import writing
from spanmaze.kernels.choice import repeated
from spanmaze.mazes import generate
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.recipe import Recipe

_FIELD = re.compile(r"\{(?:n(?::0(\d))?|(seed))\}")


def names(patterns: Sequence[str], number: int, seed: int) -> list[str]:
    """The files of one maze.

    >>> names(["level-{n}.tmx", "{n:03}-{seed}.png"], 7, 1234)
    ['level-7.tmx', '007-1234.png']
    """
    if not patterns or not all(map(_FIELD.search, patterns)):
        raise SpanmazeError("with -n, each maze needs a file of its own. Put {n} in every name: -o level-{n}.tmx.")
    return [
        _FIELD.sub(lambda field: str(seed if field[2] else number).zfill(int(field[1] or 0)), each) for each in patterns
    ]


def write(recipe: Recipe, count: int, make: Callable[[Recipe], Maze], patterns: Sequence[str], to: Destination) -> str:
    """Write all the mazes, or none. Return a line for each, with its first file and its seed."""
    files = [names(patterns, number, seed) for number, seed in enumerate(generate.series_seeds(recipe, count), 1)]
    check_distinct((path for paths in files for path in paths), [to.style.tileset])
    for paths in files:
        for path in paths:
            check_writable(path)
    needs_ends, lines = (recipe.closed or recipe.endpoints != "corners") and not to.shows_marks, []

    def mazes() -> Iterator[tuple[Maze, list[str]]]:
        for each, paths in zip(generate.series(recipe, count), files, strict=True):
            maze = make(each)
            lines.append(f"{paths[0]}: seed {each.seed}{f', {ends_of(maze)}' if needs_ends else ''}\n")
            yield maze, paths

    def contents() -> Iterator[tuple[FilePath, bytes]]:
        made = writing.contents(mazes(), to.formats, to.style)
        while True:
            with watch_progress(lambda task, share: None):  # the bar is that of the whole series
                file = next(made, None)
            if file is None:
                return
            report("Making mazes", len(lines) / count)
            yield file

    with progress_bar(), repeated(count):
        write_as_they_come(contents())
    return "".join(lines)


def ends_of(maze: Maze) -> str:
    """Where the ends lie in a map of tiles, for a format that cannot mark them."""
    start, *goals = ("{},{}".format(*maze.tile_of(end)) for end in (maze.start, *maze.goals) if end)
    return f"start at tile {start}, goal at {' or '.join(goals)}"
