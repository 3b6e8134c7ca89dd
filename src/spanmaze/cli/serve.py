import click

from spanmaze.cli.terminal import emit
from spanmaze.kernels.choice import one_job
from spanmaze.playground import server


@click.command()
@click.option("--port", default=server.PORT, metavar="N", show_default=True, help="0 takes any free port.")
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets the whole network in.")
@click.option("--browser/--no-browser", default=True, help="Whether to open the page.")
def serve(port: int, host: str, browser: bool) -> None:
    """Open the playground in a browser. Watch the algorithms, play a maze, learn why they work.

    \b
    Examples:
      spanmaze serve
      spanmaze serve --port 9000 --no-browser
    """
    with one_job(False):  # a server lives on, so machine code repays its wait
        server.serve(port, host, browser, lambda address: emit(f"The playground is at {address} (Ctrl-C ends it)\n"))
