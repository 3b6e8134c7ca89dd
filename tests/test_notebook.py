"""The example notebook runs, and what it says of its cells is so."""

import ast
import json
from pathlib import Path

import spanmaze

NOTEBOOK = json.loads((Path(__file__).parent.parent / "examples/first-lab.ipynb").read_text("utf-8"))
CELLS = ["".join(cell["source"]) for cell in NOTEBOOK["cells"] if cell["cell_type"] == "code"]


def shown_by(cell, names):
    """Run a cell as Jupyter does, and give the value of its last line."""
    *body, last = ast.parse(cell).body
    exec(compile(ast.Module(body, []), "<cell>", "exec"), names)
    return eval(compile(ast.Expression(last.value), "<cell>", "eval"), names)


def test_the_first_lab_runs_and_leaves_its_tasks_to_do():
    names = {}
    shown = [shown_by(cell, names) for cell in CELLS]
    assert shown[1] == 69
    assert [each.ok for each in shown if isinstance(each, spanmaze.Verdict)] == [False, False, True]
    assert sum("<iframe" in each._repr_html_() for each in shown if hasattr(each, "html")) == 5
    loopy = names["loopy"]
    assert loopy.solve((4, 7), algorithm="wall-follower") is None
    assert len(loopy.solve(algorithm=names["my_solver"])) > len(loopy.solve())

    (solver,) = (cell for cell in CELLS if "def my_solver" in cell)
    assert shown_by(solver.replace("pop()", "pop(0)"), names).ok
    assert len(loopy.solve(algorithm=names["my_solver"])) == len(loopy.solve())
