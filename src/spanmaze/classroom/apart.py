"""Call one of our functions in a process of its own, for the faults that no guard inside a process can survive.

Those are a crash of the interpreter, `os._exit`, and a single call into C that never returns, such as
`list(itertools.count())`. It also keeps whatever the user's code writes away from our standard output.
"""

import faulthandler
import pickle
import re
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from spanmaze.base.errors import SpanmazeError
from spanmaze.classroom.guard import MOST_BYTES, SECONDS, TICK
from spanmaze.classroom.places import at, is_own
from spanmaze.classroom.verdict import Verdict
from spanmaze.mazes.own_code import Place

T = TypeVar("T")

SILENCE = 2 * SECONDS  # a call into C that gives no other thread a turn for this long is taken to be endless
_SERVE = "import os, sys; from spanmaze.classroom.apart import serve; serve(sys.argv.pop()); os._exit(0)"


def apart(call: Callable[[], T], name: str) -> T | Verdict:
    """What `call` returns, or the verdict on the user's code, called `name`, if the process does not live to tell."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        folder, nothing = Path(temporary), subprocess.DEVNULL
        (folder / "call").write_bytes(pickle.dumps(call))
        command = [sys.executable, "-P", "-c", _SERVE, temporary]  # -P: a file such as random.py hides no library
        with (
            open(folder / "errors", "wb") as errors,
            subprocess.Popen(command, stdin=nothing, stdout=nothing, stderr=errors) as process,
        ):
            try:
                is_greedy = _wait_for(process)
            finally:
                process.kill()
        if (folder / "result").exists():
            result: T = pickle.loads((folder / "result").read_bytes())
            if isinstance(result, SpanmazeError):
                raise result
            return result
        if not (folder / "stack").exists():
            said = (folder / "errors").read_text(errors="replace").strip().splitlines() or ["it gave no reason"]
            raise SpanmazeError(f"cannot start Python to run {name}: {said[-1]}")
        return _post_mortem(name, (folder / "stack").read_text(errors="replace"), process.returncode, is_greedy)


def _wait_for(process: "subprocess.Popen[bytes]") -> bool:
    """Whether the process had to be ended for its memory."""
    import psutil

    with suppress(psutil.Error):
        gauge = psutil.Process(process.pid)
        while process.poll() is None:
            # On Windows, the Python of a virtual environment only starts the real one.
            family = [gauge, *gauge.children()] if sys.platform == "win32" else [gauge]
            if sum(each.memory_info().rss for each in family) > 4 * MOST_BYTES:
                process.terminate()
                with suppress(subprocess.TimeoutExpired):
                    process.wait(SECONDS)
                return True
            time.sleep(TICK)
    process.wait()
    return False


def _post_mortem(name: str, stack: str, status: int, is_greedy: bool) -> Verdict:
    """The verdict on a process that died, from the calls that `faulthandler` wrote down."""
    lines = re.findall(r'File "(.*)", line (\d+) in', stack)
    place = next((Place.at(file, int(line)) for file, line in lines if is_own(file, "<unknown>")), None)
    if is_greedy or stack.startswith("Timeout"):
        spent = f"taking {4 * MOST_BYTES / 1e9:g} GB of memory" if is_greedy else f"{SILENCE:g} seconds"
        return Verdict(False, "endless", f"{name} does not end: it was stopped after {spent}{at(place)}.", place=place)
    if 0 <= status < 256 and not stack:
        return Verdict(False, "error", f"{name} made Python quit.")
    hint = "One cause is an endless recursion after sys.setrecursionlimit."
    return Verdict(False, "error", f"{name} made Python crash{at(place)}.", (hint,), place=place)


def serve(temporary: str) -> None:
    """The other process. If it is ended or stuck, Python's own watchdog writes down the line that it was at."""
    folder = Path(temporary)
    call = pickle.loads((folder / "call").read_bytes())
    stack = open(folder / "stack", "w")  # noqa: SIM115 - it is needed until the process ends
    faulthandler.enable(stack)
    if sys.platform != "win32":
        faulthandler.register(signal.SIGTERM, stack, chain=True)

    def put_off_watchdog() -> None:
        while True:
            faulthandler.dump_traceback_later(SILENCE, exit=True, file=stack)
            time.sleep(0.5)

    threading.Thread(target=put_off_watchdog, daemon=True).start()
    try:
        result = call()
    except SpanmazeError as error:
        result = SpanmazeError(str(error))
    (folder / "result").write_bytes(pickle.dumps(result))
