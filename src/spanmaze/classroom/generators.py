"""The check of a generator."""

import random
from dataclasses import replace
from functools import partial

from spanmaze.boards.board import Board
from spanmaze.boards.square import Square
from spanmaze.classroom import likeness
from spanmaze.classroom.carving import carve, require_perfect
from spanmaze.classroom.cases import boards, seeds_for
from spanmaze.classroom.exam import Exam, home_of
from spanmaze.classroom.verdict import Verdict
from spanmaze.mazes.own_code import OwnGenerator, name_of, takes

ROOMY = Square(5, 5)  # it has so many mazes that two runs agree only for a reason


def check(function: OwnGenerator, like: str | None) -> Verdict:
    name, like = name_of(function), None if like is None else likeness.known(like)
    if not takes(function, 2):
        solver = ("If it is a solver, use check_solver or --solver.",) * takes(function, 1)
        return Verdict(False, "arguments", f"{name} must take two arguments, as in: def generate(board, rng)", solver)
    exam = Exam(name, home_of(function))

    def trial(board: Board, seed: int) -> frozenset[int]:
        walls = carve(exam, function, board, seed)
        require_perfect(name, board, seed, walls)
        return frozenset(walls)

    def work() -> Verdict:
        exam.go_through((board, partial(trial, board, seed)) for board in boards() for seed in seeds_for(board))
        same_seed = set()
        for other in range(3):
            random.seed(other)
            same_seed.add(trial(ROOMY, 0))
        if len(same_seed) > 1:
            exam.notes.append(
                "The same seed gave another maze, so a maze cannot be made again. "
                "Draw from rng, as in rng.shuffle(walls), and not from the random module."
            )
        elif all(trial(ROOMY, seed) in same_seed for seed in range(1, 6)):
            exam.notes.append("Every seed gave the same maze. To vary it, draw from rng, as in rng.shuffle(walls).")
        sentence = f"{name} made a perfect maze in all {exam.passed} cases."
        right = Verdict(True, "right", sentence)
        return replace(likeness.compare(exam, function, like) if like else right, repeatable=len(same_seed) == 1)

    return exam.with_hint(exam.hold(work))
