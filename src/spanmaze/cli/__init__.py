"""The `spanmaze` command: arguments and messages only."""

import os
import sys
from importlib import import_module
from typing import NoReturn

import click

from spanmaze import __version__
from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import guarding_inputs
from spanmaze.cli import process
from spanmaze.cli.mistakes import about_unknown, refuse_repeats
from spanmaze.cli.terminal import note
from spanmaze.kernels.choice import one_job

# Each is a module here, with a function of its name.
COMMANDS = "make solve inspect convert serve site replay check steps lab book dataset mst count".split()  # noqa: SIM905

BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141


class _Commands(click.Group):
    """Imports a command only when it is asked for, so that a small maze is printed at once."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            raise SpanmazeError(f"unknown command {cmd_name!r}. Choose from {', '.join(COMMANDS)}.")
        command: click.Command = getattr(import_module(f"spanmaze.cli.{cmd_name}"), cmd_name)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, arguments = super().resolve_command(ctx, args)
        if command:
            refuse_repeats(command, arguments, ctx)
        return name, command, arguments


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, message="spanmaze %(version)s")
def spanmaze() -> None:
    """Make, solve and study mazes. A perfect maze is a spanning tree.

    \b
    Examples:
      spanmaze make
      spanmaze make 40x30 -a prim --seed 7 -o maze.png -o maze.json
      spanmaze solve maze.json -o solved.svg
      spanmaze serve
      spanmaze make --help
    """


def main() -> NoReturn:
    process.fill_closed_streams()
    try:
        process.fit_within_ulimit()
        with spanmaze.make_context("spanmaze", sys.argv[1:] or ["--help"]) as context, one_job(), guarding_inputs():
            spanmaze.invoke(context)
    except click.exceptions.Exit as done:
        process.end(done.exit_code)
    except click.NoSuchOption as error:
        _fail(about_unknown(error))
    except click.ClickException as error:
        _fail(f"{error.format_message()} See --help.")
    except SpanmazeError as error:
        _fail(str(error))
    except MemoryError:
        _fail("the machine ran out of memory. Choose a smaller size.")
    except KeyboardInterrupt:
        os._exit(INTERRUPTED)  # drafts are already removed; an ordinary exit would wait for the workers
    except BrokenPipeError:
        os._exit(PIPE_CLOSED)  # an ordinary exit would flush the pipe again
    except Exception as error:
        if process.is_cramped() and isinstance(error, ImportError | OSError | RuntimeError | SystemError):
            _fail(f"ulimit may leave too little memory ({error}). Raise the limit, or choose a smaller job.")
        if isinstance(error, OSError):  # such as Click's, when it cannot print the help
            _fail(f"cannot use {error.filename or 'a file or a standard stream'}: {error.strerror or error}.")
        raise
    process.end(0)


def _fail(message: str) -> NoReturn:
    line = "".join(letter if letter.isprintable() else " " for letter in message)
    note(f"error: {line}")
    process.end(BAD_INPUT)
