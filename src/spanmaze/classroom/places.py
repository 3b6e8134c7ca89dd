"""Which lines are the user's own, and which of their loops is the one that does not end."""

import ast
import linecache
import os
import sysconfig
from collections.abc import Collection, Sequence
from pathlib import Path
from traceback import walk_stack
from types import FrameType
from typing import TypeAlias

from spanmaze.mazes.own_code import Place

Stack: TypeAlias = dict[FrameType, int]  # the user's calls under way, innermost first, each with its line

_FOLDERS = (
    Path(__file__).parents[1],
    *map(sysconfig.get_path, ("stdlib", "purelib", "platlib")),
    Path(os.__file__).parent,
)
_LIBRARIES = ("<frozen", *(f"{folder}{os.sep}" for folder in _FOLDERS))


def is_own(file: str, home: str) -> bool:
    """Whether a file is the user's: `home`, which holds the function, or any other that is no part of a library."""
    return file == home or not (file.startswith(_LIBRARIES) or file in ("<string>", ""))


def at(place: Place | None) -> str:
    """The end of a sentence that names the place, if it is known."""
    return f", at {place}" if place else ""


def stack_of(frame: FrameType | None, home: str) -> Stack:
    calls = walk_stack(frame) if frame else ()
    return {call: line or call.f_code.co_firstlineno for call, line in calls if is_own(call.f_code.co_filename, home)}


def stuck_at(stacks: Sequence[Stack], in_loop: bool) -> Place | None:
    """Where the code stayed during these glimpses of it: in the innermost call that never returned."""
    seen = [stack for stack in stacks if stack]
    seen = seen[len(seen) // 3 :]  # the first may be from before it got stuck
    if not seen:
        return None
    call = next((call for call in seen[-1] if all(call in stack for stack in seen)), next(iter(seen[-1])))
    file, lines = call.f_code.co_filename, {stack[call] for stack in seen if call in stack}
    loop = _loop_round(file, lines, call.f_code.co_firstlineno) if in_loop else None
    return Place.at(file, loop or seen[-1][call])


def _loop_round(file: str, lines: Collection[int], first: int) -> int | None:
    """The head of the innermost loop that holds all these lines. A `while` is likelier than a `for` to be at fault."""
    try:
        nodes = ast.walk(ast.parse("".join(linecache.getlines(file))))
    except (SyntaxError, ValueError):
        return None
    loops = [
        (isinstance(node, ast.While), node.lineno)
        for node in nodes
        if isinstance(node, ast.While | ast.For) and first <= node.lineno <= min(lines)
        if max(lines) <= (node.end_lineno or 0)
    ]
    return max(loops)[1] if loops else None
