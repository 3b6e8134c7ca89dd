"""Mistakes in the options that Click would pass over, or would not explain."""

import click

from spanmaze.base.errors import SpanmazeError
from spanmaze.mazes.recipe import OPTIONS

_RECIPE = " ".join(f"--{name.replace('_', '-')}" for name in OPTIONS)
_BOARD = "--shape --mask --word --font"
_CARVING = f"-a --algorithm --seed -n --count {_RECIPE}"
_LOOKS = "--solution --format --heat --wall-color --wall-colour --wall-width --cell-size --paper --corridor"
_LOOKS += " --look --title --language --tile-size --tileset --wall-tile --floor-tile"
_MANY = "-n --count"
_WORKERS = "--threads --scheduler"

_ONE_THREAD = "its work is not shared out. Leave the option out."

# For each command: some options, and the reason with the way out. The first that names an option counts.
_REASONS = {
    "replay": {
        _MANY: "it shows one maze. Run it once for each seed.",
        _LOOKS: "a replay has its own look, and ends on the solution. Use make to draw the maze in another way.",
        _WORKERS: _ONE_THREAD,
    },
    "steps": {
        "--title --language": "a sheet has its own heading, in English. To reword it, edit the file of -o sheet.tex.",
        _MANY: "it writes one table. Run it once for each seed.",
        f"{_BOARD} {_RECIPE}": "a table follows one spanning tree on a plain board. Use replay or make for others.",
        _LOOKS: "a sheet has its own look, and the extension of -o picks its format. Leave the option out.",
        _WORKERS: _ONE_THREAD,
    },
    "check": {
        f"{_BOARD} {_CARVING}": "it tries its own boards and seeds. Use replay to watch your code on one of yours.",
        _LOOKS: "a failing case has its own look. Use make -a FILE.py:FUNCTION to draw your maze in another way.",
        _WORKERS: _ONE_THREAD,
    },
    "lab": {
        f"{_BOARD} {_CARVING}": "it times all its variants on plain square boards. Leave the option out.",
        _LOOKS: "it draws a chart, and no maze. Leave the option out.",
        _WORKERS: _ONE_THREAD,
    },
    "count": {
        "--weave --floors": "the seed places the tunnels and stairs. In Python, use count(maze.board).",
        _CARVING: "it counts every perfect maze of a board. Give only the board.",
        f"{_LOOKS} -o --output": "it prints a number. Leave the option out.",
        _WORKERS: _ONE_THREAD,
    },
    "book": {
        "--difficulty": "its puzzles are graded by --level, such as --level easy or --level easy-hard.",
        "--paper": "its page is set by --trim, such as --trim a4.",
        _LOOKS: "it is black and grey for the press, with the answers at the back. Use make -o maze.pdf for others.",
        _RECIPE: "it chooses its own puzzles. Write yours with make -o maze.json, and name that file here.",
        _WORKERS: _ONE_THREAD,
    },
    "dataset": {
        _BOARD: "its arrays hold whole boards of square cells. Use make -o maze.json for other boards.",
        "--start --goal": "the ends are chosen by --endpoints.",
        "--difficulty": "it does not score its mazes. Use --min-length for longer routes.",
        _LOOKS: "it writes arrays of cells, with their solutions. Draw one maze with make and its seed.",
        _RECIPE: "its only finish is --loops. Use make for others.",
        "--scheduler": "it runs on this machine. Use --threads.",
    },
    "convert": {
        f"{_BOARD} {_CARVING}": "it keeps the walls that it reads. Use make for a new maze.",
        _WORKERS: _ONE_THREAD,
    },
}


def about_unknown(error: click.NoSuchOption) -> str:
    """The message for an unknown option. If it is one of `make`, the message says why this command lacks it."""
    command, option = error.ctx.info_name if error.ctx else None, error.option_name
    if option[1:].isdigit():
        return "a size cannot be negative. Write width x height, such as 20x12."
    for options, reason in _REASONS.get(command or "", {}).items():
        if option in options.split():
            return f"{command} has no {option}: {reason}"
    return f"{error.format_message()} See --help."


def refuse_repeats(command: click.Command, arguments: list[str], parent: click.Context) -> None:
    """Refuse an option that takes one value and is given twice. Click would keep the last and drop the others."""
    lenient = click.Context(command, parent, resilient_parsing=True)  # the real parse reports other mistakes
    _, _, given = command.make_parser(lenient).parse_args(list(arguments))
    for option in given:
        if not isinstance(option, click.Option) or option.multiple or given.count(option) == 1:
            continue
        if not option.is_flag:
            raise SpanmazeError(
                f"{command.name} takes one {'/'.join(option.opts)}, and it is given {given.count(option)} times. "
                "Keep one, or run the command once for each."
            )
        if set(option.opts) & set(arguments) and set(option.secondary_opts) & set(arguments):
            raise SpanmazeError(f"{option.opts[0]} and {option.secondary_opts[0]} are opposites. Keep one.")
