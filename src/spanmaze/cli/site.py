import shlex

import click

from spanmaze.cli.terminal import note, progress_bar
from spanmaze.playground.site import site as write_site


@click.command()
@click.argument("folder")
@click.option("--runtime", metavar="FOLDER", help="A ready copy, such as another site's runtime. [default: the cache]")
def site(folder: str, runtime: str | None) -> None:
    """Write the playground as static files. They run in the visitor's browser, and need no program on the server.

    The first run fetches Python for the browser, with your npm and pip.

    \b
    Examples:
      spanmaze site public
      spanmaze site public --runtime old-site/runtime
    """
    with progress_bar():
        write_site(folder, runtime=runtime)
    note(f"To try it, run: python -m http.server --bind 127.0.0.1 --directory {shlex.quote(folder)}")
