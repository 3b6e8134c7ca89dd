"""`make -n`: many mazes, each in files of its own."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, groupby
from typing import NamedTuple

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import FilePath, check_distinct, check_writable, write_as_they_come
from spanmaze.base.progress import tracked
from spanmaze.cli.destination import Destination
from spanmaze.cli.terminal import progress_bar
from spanmaze.cli.workers import Workers
from spanmaze.formats import writing
from spanmaze.kernels.choice import repeated
from spanmaze.mazes import generate
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.recipe import Recipe

_FIELD = re.compile(r"\{(?:n(?::0(?P<digits>\d))?|(?P<seed>seed))\}")  # {n}, {n:03} or {seed}
_TASK = "Making mazes"


class Level(NamedTuple):
    """One maze of the series, before it is made."""

    seed: int
    paths: list[str]
    title: str | None


def filled(pattern: str, number: int, seed: int) -> str:
    """A file's name or a title, with a maze's number and seed in place of the fields.

    >>> filled("level-{n}-{n:03}-{seed}.png", 7, 1234)
    'level-7-007-1234.png'
    """
    return _FIELD.sub(lambda field: str(seed if field["seed"] else number).zfill(int(field["digits"] or 0)), pattern)


def names(patterns: Sequence[str], number: int, seed: int) -> list[str]:
    """The files of one maze."""
    if not patterns or not all(map(_FIELD.search, patterns)):
        raise SpanmazeError("with -n, each maze needs a file of its own. Put {n} in every name: -o level-{n}.tmx.")
    return [filled(pattern, number, seed) for pattern in patterns]


def refuse_fields(paths: Sequence[str]) -> None:
    """Refuse a name that is meant for a series, where there is only one maze."""
    for path in paths:
        if field := _FIELD.search(path):
            raise SpanmazeError(f"only -n fills in the {field[0]} of {path}. Add -n, or choose another name.")


def write(recipe: Recipe, count: int, workers: Workers, patterns: Sequence[str], to: Destination) -> str:
    """Write all the mazes, or none. Return a line for each, with its first file and its seed."""
    levels = [
        Level(seed, names(patterns, number, seed), to.style.title and filled(to.style.title, number, seed))
        for number, seed in enumerate(generate.series_seeds(recipe, count), 1)
    ]
    paths = list(chain.from_iterable(level.paths for level in levels))
    check_distinct(paths, [to.style.tileset])
    for path in paths:
        check_writable(path)

    lines = []
    with workers.making(recipe) as make_maze, progress_bar(only=_TASK), repeated(count):

        def make_and_list(level: Level) -> Maze:
            maze = make_maze(replace(recipe, seed=level.seed))
            ends = to.lost_ends(maze)
            lines.append(f"{level.paths[0]}: seed {level.seed}{f', {ends}' if ends else ''}\n")
            return maze

        write_as_they_come(_contents(tracked(_TASK, levels, count), make_and_list, to))
    return "".join(lines)


def _contents(
    levels: Iterable[Level], make: Callable[[Level], Maze], to: Destination
) -> Iterator[tuple[FilePath, bytes]]:
    """Every file of every level. A maze is made only when its turn comes, so one at a time is in memory."""
    for title, alike in groupby(levels, lambda level: level.title):
        mazes = ((make(level), level.paths) for level in alike)
        yield from writing.contents(mazes, to.formats, replace(to.style, title=title))
