"""`FILE.py:FUNCTION` on the command line. This is the one place where a name causes code to be loaded."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import partial
from importlib.util import module_from_spec, spec_from_file_location
from inspect import isfunction
from pathlib import Path
from typing import Any, TypeVar

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import read_limited
from spanmaze.classroom.verdict import Verdict
from spanmaze.mazes.own_code import blame

T = TypeVar("T")

MAX_BYTES = 50_000_000

loaded: dict[str, Any] = {}  # each file's module, by its full path


def name_or_function(text: str) -> Any:
    """The function that `text` names, or else `text` itself, which should be a built-in algorithm's name."""
    return function_at(text) if names_a_file(text) else text


def names_a_file(text: str) -> bool:
    return text.lower().endswith(".py") or ".py:" in text.lower()


def function_at(text: str) -> Callable[..., Any]:
    """Run the file once, as a module, and take the function from it."""
    file, name = file_and_name(text)
    with running():
        module = module_of(file)
    return function_in(module, file, name)


def file_and_name(text: str) -> tuple[Path, str]:
    """The two parts of `FILE.py:FUNCTION`. The file exists; the name may be empty."""
    file, name = (text, "") if text.lower().endswith(".py") else text.rpartition(":")[::2]
    if not file.lower().endswith(".py"):
        raise SpanmazeError(f"{text!r} does not name a function in a file. Write FILE.py:FUNCTION.")
    if not os.path.isfile(file):
        raise SpanmazeError(f"there is no Python file {file}.")
    return Path(file), name


def function_in(module: Any, file: Path, name: str) -> Callable[..., Any]:
    """The module's function of that name, or an error that lists those it has."""
    if callable(function := getattr(module, name, None)):
        return function  # type: ignore[no-any-return]
    own = [name for name, each in vars(module).items() if isfunction(each) and each.__module__ == module.__name__]
    what = f"{file} has no function {name!r}." if name else f"name a function: {file}:FUNCTION."
    raise SpanmazeError(f"{what} It defines {', '.join(own) or 'none'}.")


def module_of(file: Path) -> Any:
    """Run the file, unless it has been run before."""
    path = str(file.resolve())
    if path not in loaded:
        source = read_limited(file, MAX_BYTES)
        spec = spec_from_file_location(f"_own_{len(loaded)}", path)  # its own name may be taken, as `random` is
        if not spec or not spec.loader:
            raise SpanmazeError(f"there is no Python file {file}.")
        loaded[path] = sys.modules[spec.name] = module_from_spec(spec)
        sys.path.append(str(Path(path).parent))  # last, so that it can import its neighbours but hide no library
        # Compiled afresh: a cached copy goes by the second, and could miss a quick edit.
        exec(compile(source, path, "exec"), vars(loaded[path]))
    return loaded[path]


def examined(text: str, examine: Callable[[Any], T]) -> T | Verdict:
    """What `examine` makes of the function, in another process; or the verdict on a file that fails to load."""
    from spanmaze.classroom.apart import apart

    file, name = file_and_name(text)
    read_limited(file, MAX_BYTES)  # a file that we may not read is no fault of its code
    return apart(partial(_load_and_examine, file, name, examine), f"{file.name}:{name}")


def _load_and_examine(file: Path, name: str, examine: Callable[[Any], T]) -> T | Verdict:
    from spanmaze.classroom.exam import Exam

    exam = Exam(file.name, str(file.resolve()))
    exam.setting = " on import"
    module = exam.hold(partial(module_of, file))
    return module if isinstance(module, Verdict) else examine(function_in(module, file, name))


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
