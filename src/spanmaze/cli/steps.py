import shutil
import sys
from typing import Any

import click

from spanmaze.base.errors import SpanmazeError, look_up
from spanmaze.base.files import check_distinct, write_together
from spanmaze.boards.shapes import SHAPES
from spanmaze.classroom.steps import table as tables
from spanmaze.classroom.steps.methods import METHODS
from spanmaze.cli import options
from spanmaze.cli.mst import reading_options
from spanmaze.cli.terminal import emit, note, progress_bar, tell_seed
from spanmaze.drawing.paper import PAPERS, PaperName
from spanmaze.networks.drawing.diagram import visible


@click.command()
@click.argument("source", metavar="SIZE_OR_GRAPH")
@click.option("-a", "--algorithm", default="kruskal", metavar="NAME", help=f"One of {', '.join(METHODS)}.")
@click.option("--start", metavar="NODE", help="Where Prim begins: a name, or in a maze also ROW,COL.")
@click.option("--blank", is_flag=True, help="Give the worksheet in place of its key.")
@options.seed
@click.option("--shape", metavar="NAME", help=f"A maze's cells: one of {', '.join(SHAPES)}. [default: square]")
@click.option("-o", "--output", "paths", metavar="FILE", multiple=True, help="A .pdf, .tex, .md, .csv, .txt or .json.")
@options.as_json
@click.option("--paper", default="a4", metavar="NAME", help="The page of a .pdf or .tex: a4 or letter. [default: a4]")
@click.option("--font", metavar="FILE", help="A .ttf or .otf file, for names whose letters our font lacks.")
@reading_options
def steps(source: str, paths: list[str], as_json: bool, paper: PaperName, font: str | None, **choices: Any) -> None:
    """Give a run of Kruskal, Prim or Borůvka as an exam's table.

    SIZE_OR_GRAPH is a maze's size (3x3), a number of nodes for a practice graph (8), or a file that mst reads.
    -o may be repeated. The options from --weight down are needed only when a message asks for one.

    \b
    Examples:
      spanmaze steps 3x3 --seed 7
      spanmaze steps roads.csv -a prim --start Leeds -o key.tex
      spanmaze steps 8 --seed 1042 --blank -o worksheet.pdf
      spanmaze steps 8 --seed 1042 -o key.pdf
    """
    if "-" in paths and as_json:
        raise SpanmazeError("-o - and --json both want standard output. Drop one.")
    look_up("paper", paper, PAPERS)
    check_distinct(paths, [source if tables.names_a_file(source) else None, font])
    formats = {path: tables.format_for(path) for path in paths if path != "-"}
    with progress_bar():
        table = tables.steps(source, **choices)
        contents = {path: table.render(format, paper=paper, font=font) for path, format in formats.items()}
    read_as = f"read as {visible(table.problem.read_as)}" if table.problem.read_as else ""
    if as_json:
        emit(table.render("json"))
    elif not paths or "-" in paths:
        text = table.as_text(shutil.get_terminal_size().columns - 1) if sys.stdout.isatty() else table.as_text()
        emit(f"{read_as}\n\n{text}".lstrip())
    write_together(contents)  # after the printing, so that no file has changed if that fails
    if read_as and paths and "-" not in paths and not as_json:
        note(read_as)
    if table.seed is not None:
        tell_seed(choices["seed"], table.seed)
    elif choices["seed"] is not None:
        note("--seed changes nothing here: the graph and its weights come from the file.")
