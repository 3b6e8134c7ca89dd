"""A trace is the list of what happened in a real run, event by event. A replay only draws it."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Indices
from spanmaze.base.memory import require_memory
from spanmaze.kernels.compile import helper

# An event is a row (kind, subject, detail). The detail is 0 where none is named.
LOOK = 0  # edge: it is the next to be decided
OPEN = 1  # edge: it joins the tree, so its wall goes
KEEP = 2  # edge: it would close a loop, so its wall stays
REACH = 3  # node: the growing tree takes it in
FRONTIER = 4  # edge: it now leads from a reached node to an unreached one
FIND = 5  # node, root: a find from the node ended at that root
COMPRESS = 6  # node, root: the node now points straight at the root
LINK = 7  # root, new parent: two sets become one
RANK = 8  # root, new rank
WALK = 9  # node: a random walk begins there, or steps there
ERASE = 10  # node: it was on a loop of the walk, which is forgotten
BACK = 11  # node: it has no new neighbour left, so the search steps back from it


class Trace(NamedTuple):
    """Room for events, and in `length[0]` how many there have been."""

    events: Indices
    length: Indices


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
