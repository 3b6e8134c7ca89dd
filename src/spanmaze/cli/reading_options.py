"""The options of the commands that read a maze, which say what its symbols mean."""

import click

from spanmaze.cli.options import together

legend = together(
    click.option(
        "--wall", metavar="SYMBOLS", help="The characters, numbers or Tiled tiles that are walls, such as 0,4."
    ),
    click.option("--marks", metavar="START,GOAL", help="The symbols of the two ends, such as 2,3; or none."),
)
