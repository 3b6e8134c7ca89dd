"""What checking a generator and checking a solver share: the run through the cases, and the words for a crash."""

import inspect
import random
import sys
import threading
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from spanmaze.boards.board import Board
from spanmaze.classroom.guard import MOST_BYTES, Guard, Overrun
from spanmaze.classroom.places import at, is_own
from spanmaze.classroom.stopping import Stop
from spanmaze.classroom.verdict import Case, Verdict
from spanmaze.lab.measure import stopwatch
from spanmaze.mazes.own_code import Endless, Mistake, places_of, told

T = TypeVar("T")

SMALL = 64  # cells; boards up to this size are always tried
DEEP = 250  # cells; on a larger board, right code may recurse more deeply than Python allows
LONG = 1.0  # seconds; a larger board is left out if quadratic growth would take a run on it past this
MARGIN = 15  # a run may take this many times its estimate: time may grow faster, or a random walk have less luck
LONGEST_MESSAGE = 300


class Failure(Exception):
    """Ends an exam with this verdict."""

    def __init__(self, kind: str, sentence: str, case: Case | None = None, *notes: str) -> None:
        self.verdict = Verdict(False, kind, sentence, notes, case)


class Exam:
    """One function under a guard. It knows what is being tried, so that it can say so whatever goes wrong."""

    def __init__(self, name: str, home: str) -> None:
        self.name, self.guard = name, Guard(home)
        self.setting = ""  # such as " on a 2x2 square board"
        self.case: Callable[[], Case | None] = lambda: None
        self.passed = 0
        self.notes: list[str] = []
        self.extra = 0.0  # seconds that the next run may take beyond the usual
        self._last_passed: Callable[[], None] | None = None  # the last trial on a small board

    def begin(self, setting: str, case: Callable[[], Case]) -> None:
        """Start the clock for one run. `case` is called only if it fails."""
        self.setting, self.case = setting, case
        self.guard.next_run(self.extra)

    def hold(self, work: Callable[[], T]) -> T | Verdict:
        """What `work` returns, or the verdict on whatever went wrong in it."""
        try:
            result = self.guard.run(partial(self._catching, work))
        except Overrun as overrun:
            result = self._stopped(overrun)
        if isinstance(result, Verdict):
            printed = "" if result.ok else self.guard.printed.last_lines
            return replace(result, passed=self.passed, notes=(*result.notes, *self.notes), printed=printed)
        return result

    def go_through(self, trials: Iterable[tuple[Board, Callable[[], object]]]) -> None:
        """Run the trials, which come smallest first. Slow or deeply recursive code is spared the largest."""
        size, expected = 1, 0.0
        slowest: tuple[float, Callable[[], object]] = (0, lambda: None)  # of the trials on boards of the last size
        for number, (board, trial) in enumerate(trials):
            if board.cell_count > size:
                growth = (board.cell_count / size) ** 2 if board.cell_count > SMALL else 0
                expected = growth * slowest[0]
                # Time it again before giving up, in case the first run met a pause that was not its own.
                if expected > LONG and growth * _seconds(slowest[1]) > LONG:
                    self.notes.append(f"It is slow, so it was not tried on boards of more than {size:,} cells.")
                    break
                size, slowest = board.cell_count, (0, lambda: None)
            self.extra, seeded = MARGIN * min(expected, LONG), partial(_seeded, number, trial)
            started = stopwatch()
            if not self.within_depth(board, seeded):
                break
            if (took := stopwatch() - started) > slowest[0]:
                slowest = took, seeded
            self.passed += 1
            self._last_passed = seeded if size <= SMALL else self._last_passed
        self.extra = 0

    def with_hint(self, verdict: Verdict) -> Verdict:
        """Add a note if a case that passed before now fails, which points to a variable that outlives the call."""
        if verdict.ok or verdict.kind in ("endless", "unlike") or not self._last_passed:
            return verdict
        if self.hold(self._last_passed) is None:
            return verdict
        hint = "A case that it had passed now fails. Does a global variable or a default argument keep old contents?"
        return replace(verdict, notes=(*verdict.notes, hint))

    def within_depth(self, board: Board, trial: Callable[[], object]) -> bool:
        """Run the trial. False, with a note, if the board is too large for recursion."""
        try:
            trial()
        except RecursionError:
            if board.cell_count <= DEEP:
                raise
            self.notes.append(
                f"On {board:a} its recursion passes Python's limit of {sys.getrecursionlimit():,} calls. "
                "For large boards, keep a stack in a list."
            )
            return False
        return True

    def _catching(self, work: Callable[[], T]) -> T | Verdict:
        try:
            return work()
        except Failure as failure:
            return failure.verdict
        except BaseException as error:
            is_interrupt = (
                isinstance(error, KeyboardInterrupt) and threading.current_thread() is threading.main_thread()
            )
            if isinstance(error, Stop) or is_interrupt:
                raise
            return self._crashed(error)

    def _crashed(self, error: BaseException) -> Verdict:
        case = self.case()
        if isinstance(error, Endless):
            return Verdict(False, "endless", str(error), case=case, place=error.place)
        places = [place for place in places_of(error) if is_own(place.file, self.guard.home)]
        if isinstance(error, Mistake) and not places:
            return Verdict(False, "answer", str(error), case=case and case._replace(cells=tuple(error.cells)))
        place = places[-1] if places else None
        if isinstance(error, RecursionError) and places:  # the last line is whichever happened to meet the limit
            place = max(places, key=places.count)
        said = " ".join(told(error).split())[:LONGEST_MESSAGE]
        what = "tried to end the program" if isinstance(error, SystemExit) else "failed"
        return Verdict(False, "error", f"{self.name} {what}{self.setting}{at(place)}: {said}", case=case, place=place)

    def _stopped(self, overrun: Overrun) -> Verdict:
        how = {
            "endless": f"it was stopped after {self.guard.seconds:.2g} seconds",
            "waiting": "it was stopped while waiting",
            "memory": f"it was stopped after taking {MOST_BYTES / 1e6:.0f} MB of memory",
        }[overrun.kind]
        sentence = f"{self.name} does not end{self.setting}: {how}{at(overrun.place)}."
        return Verdict(False, "endless", sentence, case=self.case(), place=overrun.place)


def _seeded(number: int, trial: Callable[[], object]) -> None:
    random.seed(number)  # so that code which uses the module gets the same verdict each time
    trial()


def _seconds(trial: Callable[[], object]) -> float:
    started = stopwatch()
    trial()
    return stopwatch() - started


def home_of(function: Any) -> str:
    """The file in which a function was written."""
    function = inspect.unwrap(function.func if isinstance(function, partial) else function)
    code = getattr(function, "__code__", None) or getattr(type(function).__call__, "__code__", None)
    return code.co_filename if code else "<unknown>"
