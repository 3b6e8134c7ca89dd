"""A trace is the list of what happened in a real run, event by event. A replay only draws it."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Indices
from spanmaze.base.memory import require_memory
from spanmaze.kernels.compile import helper


class Kind(NamedTuple):
    """An event is a row (kind, subject, detail). This says what the last two are; an unused detail is 0."""

    name: str
    subject: str  # "edge", "node" or "number"
    detail: str = ""  # "node" or "number"
    detail_is: str = ""


KINDS: list[Kind] = []


def _kind(name: str, subject: str, detail: str = "", detail_is: str = "") -> int:
    KINDS.append(Kind(name, subject, detail, detail_is))
    return len(KINDS) - 1


LOOK = _kind("look", "edge")  # it is the next to be decided
OPEN = _kind("open", "edge")  # it joins the tree, so its wall goes
KEEP = _kind("keep", "edge")  # it would close a loop, so its wall stays
REACH = _kind("reach", "node")  # the growing tree takes it in
FRONTIER = _kind("frontier", "edge")  # it now leads from a reached node to an unreached one
FIND = _kind("find", "node", "node", "root")
COMPRESS = _kind("compress", "node", "node", "root")  # the node now points straight at the root
LINK = _kind("link", "node", "node", "under")  # one root goes under another: two sets become one
RANK = _kind("rank", "node", "number", "now")
WALK = _kind("walk", "node")  # a random walk begins there, or steps there
ERASE = _kind("erase", "node")  # it was on a loop of the walk, which is forgotten
BACK = _kind("back", "node")  # it has no new neighbour left, so the search steps back from it
ROUND = _kind("round", "number", "number", "edges picked")  # one of Borůvka's rounds begins
PICK = _kind("pick", "edge")  # it is the lightest that leaves some tree
LOOP = _kind("loop", "edge")  # a user's generator has just opened it, and so closed a loop
CUT_OFF = _kind("cut off", "node")  # a user's generator has ended with it outside the largest region
VISIT = _kind("visit", "node")  # a solver is there
SEE = _kind("see", "node", "node", "from")  # it joins a solver's frontier
ISLAND = _kind("island", "node")  # the wall follower is back where it began
ROUTE = _kind("route", "node")  # the next node of the route that a solver gave


class Trace(NamedTuple):
    """Room for events, and in `length[0]` how many there have been."""

    events: Indices
    length: Indices

    def is_spare_room(self) -> bool:
        """Tells a kernel that this array's size says nothing about how long its job will take."""
        return True


@helper
def record(trace: Trace | None, kind: int, subject: int, detail: int = 0) -> None:
    """Add an event. Compiled without a trace, this is no code at all."""
    if trace is not None:
        row = trace.length[0]
        if row < len(trace.events):
            trace.events[row, 0] = kind
            trace.events[row, 1] = subject
            trace.events[row, 2] = detail
        trace.length[0] += 1


def events_of(run: Callable[[Trace], object], room: int) -> Indices:
    """The events of `run(trace)`, as rows. If `room` is too little, it is run again with enough."""
    require_memory(12 * room, "the trace")
    trace = Trace(np.empty((room, 3), np.int32), np.zeros(1, np.int64))
    run(trace)
    length = int(trace.length[0])
    return trace.events[:length] if length <= room else events_of(run, length)
