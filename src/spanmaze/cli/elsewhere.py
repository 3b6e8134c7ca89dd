"""Why a command lacks an option of `make`, for a user who carries one over."""

from spanmaze.mazes.recipe import OPTIONS

_RECIPE = " ".join(f"--{name.replace('_', '-')}" for name in OPTIONS)
_BOARD = "--shape --mask --word --font"
_CARVING = f"-a --algorithm --seed {_RECIPE}"
_LOOKS = "--solution --format --heat --wall-color --wall-colour --wall-width --cell-size --paper --corridor"
_WORKERS = "--threads --scheduler"

_ONE_THREAD = "its work is not shared out. Leave the option out."

# For each command: some options, and the reason with the way out. The first that names an option counts.
_REASONS = {
    "replay": {
        _LOOKS: "a replay has its own look, and ends on the solution. Use make to draw the maze in another way.",
        _RECIPE: "it shows a spanning tree grow, and this comes after that. Use make to see it.",
        _WORKERS: _ONE_THREAD,
    },
    "count": {
        _CARVING: "it counts every perfect maze of a board. Give only the board.",
        f"{_LOOKS} -o --output": "it prints a number. Leave the option out.",
        _WORKERS: _ONE_THREAD,
    },
    "book": {
        "--mask --word": "its puzzles fill whole boards. Print one such page with make -o maze.pdf.",
        "--difficulty": "its puzzles run from easy to hard. Print one of a level with make -o maze.pdf.",
        "--paper": "its page is set by --trim, such as --trim a4.",
        _LOOKS: "it is black and grey for the press, with the answers at the back. Use make -o maze.pdf for others.",
        _RECIPE: "each puzzle has one route, from the top. Use make -o maze.pdf for others.",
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


def reason_for_lacking(command: str | None, option: str) -> str | None:
    reasons = _REASONS.get(command or "", {})
    return next((reason for options, reason in reasons.items() if option in options.split()), None)
