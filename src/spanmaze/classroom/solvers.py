"""The check of a solver."""

from dataclasses import replace
from functools import partial
from inspect import isgeneratorfunction

from spanmaze.boards.board import Position
from spanmaze.classroom.cases import mazes, shortest_route
from spanmaze.classroom.exam import Exam, Failure, home_of
from spanmaze.classroom.verdict import Case, Verdict
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.own_code import OwnSolver, answer, cells_of, name_of, takes
from spanmaze.mazes.walks import fault_in_route

NO_ROUTE = " with no route"


def check(function: OwnSolver) -> Verdict:
    name = name_of(function)
    if not takes(function, 1):
        generator = ("If it is a generator, use check_generator, or leave out --solver.",) * takes(function, 2)
        return Verdict(False, "arguments", f"{name} must take one argument, as in: def solve(maze)", generator)
    exam = Exam(name, home_of(function))
    detours: list[str] = []

    def trial(maze: Maze) -> None:
        assert maze.start
        best = shortest_route(maze, maze.start, maze.goals)
        exam.begin(f" on {maze.board:a}{NO_ROUTE * (not best)}", lambda: Case(maze))
        if (moves := _moves(function, maze, best)) > len(best) - 1:
            detours.append(f"On {maze.board:a} it took {moves:,} moves, and the shortest route takes {len(best) - 1}.")

    def work() -> Verdict:
        exam.go_through((maze.board, partial(trial, maze)) for maze in mazes())
        routes = "its routes are valid but not always the shortest" if detours else "every route was a shortest one"
        sentence = f"{name} passed all {exam.passed} cases, and {routes}."
        return Verdict(True, "right", sentence, tuple(detours[:1]), shortest=not detours)

    verdict = exam.with_hint(exam.hold(work))
    if verdict.kind == "endless" and exam.setting.endswith(NO_ROUTE):
        return replace(verdict, notes=("Where there is no route, it must give up and return None.", *verdict.notes))
    return verdict


def _moves(function: OwnSolver, maze: Maze, best: tuple[Position, ...]) -> int:
    """The length of the function's route, or -1 if it rightly gives none. A `Failure` if its answer is wrong."""
    name, given = name_of(function), answer(function, maze, None)
    cells = cells_of(function, maze.board, given)
    if len(cells) and (fault := fault_in_route(maze, cells)):
        walk, at = tuple(maze.board.positions(cells[: fault.step + 1])), tuple(fault.cells)
        case = Case(maze, walk=walk, wall=at) if fault.kind == "wall" else Case(maze, walk=walk, cells=at)
        hints = () if best else ("This maze has no route, so the answer is None.",)
        raise Failure(fault.kind, f"{name} returned a route that {fault.what}.", case, *hints)
    if best and not len(cells):
        hint = ""
        if len(best) == 1:
            hint = f"The start is a goal, so the route is [{maze.start}]."
        if given is None and isgeneratorfunction(function):
            hint += " A yield only shows where it looks: hand the route back with return."
        what = "None" if given is None else "an empty route"
        sentence = f"{name} gave {what}, though a route exists from {best[0]} to {best[-1]}."
        raise Failure("missed", sentence, Case(maze, walk=best, walk_is="a route"), *filter(None, [hint.strip()]))
    return len(cells) - 1
