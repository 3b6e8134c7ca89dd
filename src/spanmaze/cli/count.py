import json
from dataclasses import replace
from typing import Any

import click

from spanmaze.boards import choose
from spanmaze.cli import options
from spanmaze.cli.terminal import emit, progress_bar
from spanmaze.mazes import counting


@click.command()
@options.board
@options.as_json
def count(as_json: bool, **choices: Any) -> None:
    """Count the perfect mazes that a board has. SIZE is as for make.

    \b
    Examples:
      spanmaze count 8x8
      spanmaze count 5 --shape circle --json
    """
    board = choose.board(**choices)
    with progress_bar():
        result = counting.count(board)
    exact, rounded = result.exact is not None, replace(result, exact=None)
    if as_json:  # as text, since a reader of JSON may round a number
        emit(json.dumps({"count": str(result), "exact": exact, "approximate": str(rounded)}) + "\n")
    elif exact:
        briefly = f" (about {rounded})" if len(str(result)) > 12 else ""
        emit(f"The {board} has exactly {result} perfect maze{'s' * (result.exact != 1)}{briefly}.\n")
    else:
        emit(f"The {board} has about {result} perfect mazes, to six significant digits.\n")
