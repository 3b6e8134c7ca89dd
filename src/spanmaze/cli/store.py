"""`make` with a .zarr store as its output."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from spanmaze.base.errors import SpanmazeError
from spanmaze.cli.scheduler import executor_at
from spanmaze.cli.terminal import note, progress_bar, tell_seed
from spanmaze.mazes.recipe import Recipe
from spanmaze.store import make_store
from spanmaze.store.blueprint import check_recipe, is_finished


def make_in_store(
    recipe: Recipe, seed: int | None, threads: int | None, scheduler: str | None, paths: Sequence[str], **look: Any
) -> None:
    """`seed` is the one that the user gave, if any."""
    check_recipe(recipe)
    if len(paths) > 1:
        raise SpanmazeError("a store is written alone. Give one -o, and get other files from it with convert.")
    for name, value in look.items():
        if value is not None and value is not False:
            option = name.replace("_", "-")
            raise SpanmazeError(f"a store holds only the walls, so --{option} does not apply. Give it to convert.")
    path = Path(paths[0])
    was_finished = is_finished(path)
    with progress_bar(), executor_at(scheduler, recipe) as executor:
        store = make_store(
            path, recipe.board, seed, start=recipe.start, goal=recipe.goal, threads=threads, executor=executor
        )
    if was_finished:
        note(f"{path} is finished already ({store.recipe}).")
    else:
        tell_seed(seed, store.recipe.seed)
