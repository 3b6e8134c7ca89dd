"""Stop a thread that runs the user's code, even if that code catches every exception.

One exception is not enough, since `except:` would swallow it. So the exception also sets a trace function, which
raises it again at each further line of the user's: the first line of a handler is outside its own `try`.
"""

import sys
import threading
from traceback import walk_stack
from types import FrameType
from typing import Any

from spanmaze.classroom.places import is_own

# Of this thread: `home` is the file of the function that it runs, and `outermost` is our code that calls it.
current = threading.local()


class Stop(BaseException):
    """Python calls `__init__` in the thread that is being stopped, and only there can its tracing be turned on."""

    def __init__(self) -> None:
        set_traps(sys._getframe(1))


def stop(thread: threading.Thread) -> None:
    """Raise `Stop` in the thread, as soon as it next runs any Python."""
    import ctypes

    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread.ident or 0), ctypes.py_object(Stop))


def set_traps(innermost: FrameType) -> None:
    """Make the next line raise `Stop`, in each of the user's calls that are under way."""
    sys.settrace(lambda frame, event, argument: None)  # without one, no frame's own is called
    for frame, _ in walk_stack(innermost):
        if frame.f_code is getattr(current, "outermost", None):
            break
        if is_own(frame.f_code.co_filename, current.home):
            frame.f_trace = _Trap().spring


class _Trap:
    """A trace function that raises `Stop` at a frame's next line.

    When a trace function raises, Python turns tracing off and drops it. That calls `__del__`, which sets new traps.
    """

    sprung: FrameType | None = None

    def spring(self, frame: FrameType, event: str, argument: Any) -> None:
        if event == "line":
            self.sprung = frame
            del self, frame  # or the traceback would keep this trap from being dropped
            raise Stop.__new__(Stop)  # without `__init__`, whose traps would only be turned off

    def __del__(self) -> None:
        if self.sprung:
            set_traps(self.sprung)
