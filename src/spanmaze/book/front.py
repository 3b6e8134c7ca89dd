"""The pages before the puzzles: the title, and how to play."""

from typing import NamedTuple

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.phrases import Phrases
from spanmaze.boards.circle import Circle
from spanmaze.boards.square import Square
from spanmaze.book import figures, rising
from spanmaze.book.figures import DARK
from spanmaze.book.layout import Pagination
from spanmaze.book.levels import Level
from spanmaze.book.press import BEGINNING, END, MIDDLE, Press
from spanmaze.book.puzzle import Puzzle
from spanmaze.drawing.lettering import LEADING, ways_to_break
from spanmaze.drawing.paper import SMALLEST_TEXT, Box, Fit
from spanmaze.drawing.pdf import Document

LONGEST_WORD = 24  # letters; a longer one may be broken


class Front(NamedTuple):
    """What the front pages tell."""

    title: str
    author: str | None
    levels: list[Level] | None
    puzzles: list[Puzzle]


def front_pages(press: Press, layout: Pagination, front: Front, seed: int) -> None:
    # These mazes are only pictures: no puzzle is as small as the example, or has the emblem's seed.
    (emblem,), (example,) = (rising.puzzles([board], "backtracker", seed ^ 1) for board in (Circle(7), Square(6, 4)))
    _title_page(press, layout.live(1), front, emblem)
    _how_to_play(press, layout.live(2), front, example)


def _title_page(press: Press, live: Box, front: Front, emblem: Puzzle) -> None:
    document, unit = press.document, live.height / 100
    document.new_page()
    box = live.less(8, 5 * unit, 8, 68 * unit)
    _write_large(document, front.title, box, box.width / 9, "title")
    document.draw([figures.rule(live.less(left=0.3 * live.width, right=0.3 * live.width), box.bottom + 2 * unit)])
    for row, line in enumerate(_subtitle(press.words, front)):
        press.write(line, box, MIDDLE, box.bottom + (6 + 4.2 * row) * unit, live.width / (28 + 4 * row), DARK)
    figures.draw_emblem(press, emblem, live.less(0.12 * live.width, 48 * unit, 0.12 * live.width, 12 * unit))
    if front.author:
        _write_large(document, front.author, live.less(8, 91 * unit, 8, 2 * unit), live.width / 22, "author")


def _subtitle(words: Phrases, front: Front) -> list[str]:
    count, levels = len(front.puzzles), _levels_shown(front)
    rises = not front.levels and len(levels) > 1
    lines = [words.say("one_puzzle" if count == 1 else "puzzles_rising" if rises else "puzzles", count=count)]
    if front.levels and (names := [words.say(name) for name in levels.values()]):
        lines.append(words.say("levels" if names[1:] else "level", level=names[0], first=names[0], last=names[-1]))
    return lines


def _levels_shown(front: Front) -> dict[int, str]:
    """The numbers of dots that the key explains, each with the name of its phrase."""
    shown = {puzzle.dots for puzzle in front.puzzles} - {0}
    if front.levels:
        return {level.rank: level.name for level in front.levels if level.rank in shown}
    return {1: "easy", 3: "medium", 5: "hard"} if shown else {}


def _write_large(document: Document, text: str, box: Box, largest: float, role: str) -> None:
    """The title or the author at the bottom of its box, as large as it can be, on as few and even lines as allow it."""

    def size_of(lines: list[str]) -> float:
        widest = max(document.width_of(line, 10, "title") / 10 for line in lines)
        return min(largest, box.width / max(widest, 1), box.height / (LEADING * len(lines)))

    shortest = min(LONGEST_WORD, max(map(len, text.split())))
    lines = max(ways_to_break(text, shortest), key=size_of)
    if (size := size_of(lines)) < SMALLEST_TEXT:
        raise SpanmazeError(f"the {role} would be smaller than {SMALLEST_TEXT} pt on this page. Shorten it.")
    for row, line in enumerate(reversed(lines)):
        y = box.bottom - (row + 0.5) * LEADING * size
        document.write(line, box.middle, y, size, anchor=0.5, font="title", part_of=text)


def _how_to_play(press: Press, live: Box, front: Front, example: Puzzle) -> None:
    press.document.new_page()
    unit, rules = live.height / 100, _rules(press.words, front.puzzles)
    size = press.fitting(rules, live.width / 1.05, 13)
    press.write(press.words.say("how_to_play"), live, MIDDLE, live.y + 10 * unit, 2 * size)
    for row, line in enumerate(rules):
        press.write(line, live, MIDDLE, live.y + 17 * unit + min(1.7 * size, 3.2 * unit) * row, size, DARK)
    box = live.less(0.2 * live.width, 39 * unit, 0.2 * live.width, 33 * unit)
    fit = Fit.of(example.maze.board, box, 0.09, thickest=3)
    figures.draw_maze(press, example.maze, fit, live, 1.4 * size, solved=True)
    halves = live.split(2, 1, space=size)
    before, after = reversed(halves) if press.words.right_to_left else halves
    for row, (dots, name) in enumerate(_levels_shown(front).items()):
        y = live.y + 78 * unit + 1.9 * size * row
        press.document.draw(figures.dots(press, dots, before, END, y, size / 3))
        press.write(press.words.say(name), after, BEGINNING, y, size, DARK)


def _rules(words: Phrases, puzzles: list[Puzzle]) -> list[str]:
    """The lines of how to play that are true of this book."""
    mazes = [puzzle.maze for puzzle in puzzles]
    has_stairs = any(maze.board.floors > 1 for maze in mazes)
    holds = {
        "aim": True,
        "walls": True,
        "one_way": all(puzzle.maze.inspect().perfect for puzzle in puzzles if puzzle.is_guest),
        "weave_key": any(len(maze.board.links.tunnels) for maze in mazes),
        "stairs_key": has_stairs,
        "stairs_signs": has_stairs,
    }
    return [words.say(key) for key in holds if holds[key]]
