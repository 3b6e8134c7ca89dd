"""`FILE.py:FUNCTION` on the command line. This is the one place where a name causes code to be loaded."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from importlib.util import module_from_spec, spec_from_file_location
from inspect import isfunction
from pathlib import Path
from typing import Any

from spanmaze.base.errors import SpanmazeError
from spanmaze.mazes.own_code import blame

loaded: dict[str, Any] = {}  # each file's module, by its full path


def name_or_function(text: str) -> Any:
    """The function that `text` names, or else `text` itself, which should be a built-in algorithm's name."""
    return function_at(text) if text.lower().endswith(".py") or ".py:" in text.lower() else text


def function_at(text: str) -> Callable[..., Any]:
    """Run the file once, as a module, and take the function from it."""
    file, name = (text, "") if text.lower().endswith(".py") else text.rpartition(":")[::2]
    if not file.lower().endswith(".py"):
        raise SpanmazeError(f"{text!r} does not name a function in a file. Write FILE.py:FUNCTION.")
    with running():
        module = _module(Path(file))
    if callable(function := getattr(module, name, None)):
        return function  # type: ignore[no-any-return]
    own = [name for name, each in vars(module).items() if isfunction(each) and each.__module__ == module.__name__]
    what = f"{file} has no function {name!r}." if name else f"name a function: {file}:FUNCTION."
    raise SpanmazeError(f"{what} It defines {', '.join(own) or 'none'}.")


def _module(file: Path) -> Any:
    path = str(file.resolve())
    if path not in loaded:
        spec = spec_from_file_location(f"_own_{len(loaded)}", path)  # its own name may be taken, as `random` is
        if not file.is_file() or not spec or not spec.loader:
            raise SpanmazeError(f"there is no Python file {file}.")
        loaded[path] = sys.modules[spec.name] = module_from_spec(spec)
        sys.path.append(str(Path(path).parent))  # last, so that it can import its neighbours but hide no library
        # Compiled afresh: a cached copy goes by the second, and could miss a quick edit.
        exec(compile(file.read_bytes(), path, "exec"), vars(loaded[path]))
    return loaded[path]


@contextmanager
def running() -> Iterator[None]:
    """Round whatever loads or runs the user's code. An error in it becomes one line, which quotes theirs.

    What it prints goes to standard error, so that it cannot spoil a maze or a JSON that is piped on.
    """
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        if sentence := blame(error, loaded):
            raise SpanmazeError(sentence) from error
        raise
