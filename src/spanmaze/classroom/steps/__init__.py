"""A run of Kruskal, Prim or Borůvka as the table that an exam asks for, or as the worksheet for it.

A `Problem` is a maze, a user's graph or a practice graph. `runs` reads the steps off the algorithm's trace. A `Sheet`
holds the words and a `Figure` the drawing; those two are all that a writer of pages sees.
"""

from spanmaze.classroom.steps.table import StepTable, steps

__all__ = ["StepTable", "steps"]
