"""Single HTML files that work offline. They carry the very modules that the playground serves."""

import json
import re
from base64 import b64encode
from html import escape
from pathlib import Path
from string import Template

from spanmaze.base.phrases import phrases
from spanmaze.drawing.scene import scene_of
from spanmaze.drawing.style import Style
from spanmaze.drawing.svg import svg
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.own_code import name_of
from spanmaze.player.data import Data, game_data, race_data
from spanmaze.player.races import Race

WEB = Path(__file__).parent / "web"
MAX_STILL_CELLS = 2500  # a finer picture could not be read on a phone


def race_page(race: Race, in_hebrew: bool = False) -> str:
    return page(race.title, {"replay": race_data(race), "about": _about(race.maze, race.seed)}, in_hebrew=in_hebrew)


def game_page(maze: Maze, style: Style) -> str:
    """A maze to play. If the style's solution is a given walk, the page shows that in place of a shortest route."""
    data = game_data(maze, bool(style.solution), style.look)
    if style.solution and isinstance(style.solution, tuple):
        data["walk"] = style.walk(maze).tolist()
    about = {} if style.title else {"about": _about(maze)}  # a user's title is the same in every language
    return page(style.title or maze.title, {"game": data, **about}, _still(maze, style), style.words == phrases("he"))


def page(title: str, data: Data, picture: str = "", in_hebrew: bool = False) -> str:
    """The player with `data` in it. `picture` shows where scripts do not run.

    It opens in the language of the browser, unless `in_hebrew` is set.
    """
    imports = {f"player/{file.name}": _as_address(file) for file in sorted(WEB.glob("*.js"))}
    return Template((WEB / "standalone.html").read_text("utf-8")).substitute(
        title=escape(title),
        picture=picture,
        language="he" if in_hebrew else "",
        style="\n".join((WEB / name).read_text("utf-8") for name in ("base.css", "player.css", "game.css")),
        imports=json.dumps({"imports": imports}),
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),  # so that no text can end the script
    )


def _about(maze: Maze, seed: int | None = None) -> Data:
    """What the title says, for `web/title.js` to say in another language."""
    about: Data = {"shape": maze.board.shape, "size": maze.board.size, "seed": None if seed is None else str(seed)}
    about |= {"woven": bool(len(maze.board.links.tunnels)), "floors": maze.board.floors}
    if (recipe := maze.recipe) is None:
        return about
    return about | {
        "seed": str(recipe.seed),
        "algorithm": name_of(recipe.algorithm),
        "difficulty": recipe.difficulty,
        "finishes": {name: getattr(recipe, name) for name, _ in recipe.finishes},
    }


def _still(maze: Maze, style: Style) -> str:
    """The maze as a picture, for a preview that runs no script, as a phone's often is."""
    if maze.board.cell_count > MAX_STILL_CELLS:
        return ""
    drawing = b64encode(svg(scene_of(maze, Style(solution=style.solution, look=style.look))).encode()).decode()
    return f'<img alt="{escape(maze.title)}" src="data:image/svg+xml;base64,{drawing}" />'


def _as_address(module: Path) -> str:
    """A module as a data address. Those have no folder, so its imports go through the import map."""
    source = re.sub(r'(?<=from ")\./', "player/", module.read_text("utf-8"))
    return "data:text/javascript;charset=utf-8;base64," + b64encode(source.encode()).decode()
