"""Whether a generator draws each maze of a small board as often as one of our algorithms does."""

import numpy as np

from spanmaze.base.arrays import Floats
from spanmaze.base.errors import look_up
from spanmaze.classroom.carving import carve, require_perfect
from spanmaze.classroom.cases import maze_with
from spanmaze.classroom.exam import Exam
from spanmaze.classroom.fit import Fit, fit
from spanmaze.classroom.odds import BOARD, LAWS, odds, trees
from spanmaze.classroom.verdict import Case, Likeness, Verdict
from spanmaze.mazes.own_code import OwnGenerator

DRAWS = 20_000
ALARM = 1e-7  # the p-value below which code is flagged; the test is approximate, so we promise only ten times this
FIXED = 0.9  # a start with this share is taken to be the only one


def known(algorithm: str) -> str:
    """The name in small letters, if we have that algorithm's probabilities."""
    look_up("algorithm", algorithm, LAWS)
    return algorithm.lower()


def tally(exam: Exam, function: OwnGenerator, seeds: range) -> Floats:
    """How many of these seeds give each of `trees()`."""
    counts = dict.fromkeys(trees(), 0)
    for seed in seeds:
        walls = carve(exam, function, BOARD, seed)
        if (tree := frozenset(walls)) not in counts or len(tree) != len(walls):
            require_perfect(exam.name, BOARD, seed, walls)
        counts[tree] += 1
    return np.array(list(counts.values()), float)


def compare(exam: Exam, function: OwnGenerator, algorithm: str) -> Verdict:
    """The verdict on code whose mazes have all been perfect."""
    counts = tally(exam, function, range(DRAWS))
    fits = {name: fit(counts, odds(name)) for name in LAWS}
    found, alike = fits[algorithm], tuple(name for name in LAWS if fits[name].p_value >= ALARM)
    likeness = Likeness(algorithm, str(BOARD), DRAWS, found.p_value, _start(found), alike)
    compared = (
        f"Compared: {DRAWS:,} of its mazes on a {BOARD}, with the exact probabilities of all {len(counts)} under "
        f"{algorithm}, which {LAWS[algorithm].rule}."
    )
    if likeness.start:
        compared += f" Any fixed or random start is allowed, and {likeness.start} fits best."
    compared += " Right code fails this less than once in a million checks."
    if algorithm in alike:
        sentence = f"{exam.name} made a perfect maze in all {exam.passed} cases, and draws mazes as {algorithm} does."
        return Verdict(True, "right", sentence, (compared,), like=likeness)
    worst = int(np.argmax(np.abs(counts - found.expected) / np.sqrt(found.expected + 1e-9)))
    usual = (
        f"would make it about {found.expected[worst]:,.0f} times" if odds(algorithm)[:, worst].any() else "never does"
    )
    sentence = (
        f"{exam.name} makes perfect mazes, but not with the probabilities of {algorithm}: "
        f"it made this maze {counts[worst]:,.0f} times in {DRAWS:,}, and {algorithm} {usual}."
    )
    hint = f"Its mazes do fit {alike[0]}." if alike else "Look for a shuffle or a choice that favours some outcomes."
    case = Case(maze_with(BOARD, trees()[worst]), called="The maze whose count is furthest off")
    return Verdict(False, "unlike", sentence, (hint, compared), case, like=likeness)


def _start(found: Fit) -> str | None:
    if len(found.shares) == 1:
        return None
    return f"a start at {BOARD.cells[int(found.shares.argmax())]}" if found.shares.max() > FIXED else "a random start"
