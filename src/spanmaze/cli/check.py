import json
from functools import partial

import click

from spanmaze.base.errors import SpanmazeError
from spanmaze.classroom.check import check_generator, check_solver
from spanmaze.classroom.likeness import known
from spanmaze.classroom.picture import check_picture
from spanmaze.classroom.verdict import Verdict
from spanmaze.cli import options, own_files
from spanmaze.cli.terminal import emit, note
from spanmaze.mazes.algorithms import ALGORITHMS, AlgorithmName

WRONG = 1


@click.command()
@click.argument("code", metavar="FILE.py:FUNCTION")
@click.option("--solver", is_flag=True, help="The function solves mazes, and does not make them.")
@click.option("--like", metavar="NAME", help=f"Also compare its probabilities with one of {', '.join(ALGORITHMS)}.")
@click.option("-o", "--output", "path", metavar="FILE", help="A picture of the failing case, .svg or .png.")
@options.as_json
def check(code: str, solver: bool, like: AlgorithmName | None, path: str | None, as_json: bool) -> None:
    """Check your own generator or solver.

    Runs it on many boards, smallest first, and draws the first on which it fails. Exits with 1 if it is wrong.

    \b
    Examples:
      spanmaze check mine.py:generate
      spanmaze check mine.py:generate --like kruskal -o case.svg
      spanmaze check mine.py:solve --solver --json
    """
    try:
        verdict = _verdict(code, solver, like, path)
    except SpanmazeError as error:
        if as_json:  # an autograder gets its object even when the student's file or function is missing
            show(Verdict(False, "command", str(error)), as_json)
        raise
    show(verdict, as_json)
    if path and verdict.case:
        verdict.save(path)
    elif path:
        note(f"there is no failing case to draw, so {path} was not written")
    elif verdict.case and not verdict.case.maze.board.grid and not as_json:
        note("for a sharper picture, add -o case.svg")
    raise click.exceptions.Exit(0 if verdict.ok else WRONG)


def _verdict(code: str, solver: bool, like: AlgorithmName | None, path: str | None) -> Verdict:
    if like is not None:
        known(like)
        if solver:
            raise SpanmazeError("--like compares generators, not solvers. Leave out --like or --solver.")
    if path is not None:
        check_picture(path)
    return own_files.examined(code, check_solver if solver else partial(check_generator, like=like))


def show(verdict: Verdict, as_json: bool) -> None:
    emit(f"{json.dumps(verdict.to_dict()) if as_json else verdict}\n".encode(errors="replace"))
