"""`make -o maze.zarr`: a maze that is written block by block, and need not fit in memory."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from spanmaze.base.errors import SpanmazeError
from spanmaze.cli.terminal import note, progress_bar, tell_seed
from spanmaze.cli.workers import Workers
from spanmaze.mazes.recipe import Recipe


def make(
    recipe: Recipe, seed: str | None, count: int | None, workers: Workers, paths: Sequence[str], output: dict[str, Any]
) -> None:
    """Make the store, or resume it. `seed` is as the user typed it; without one, a store that exists keeps its own."""
    from spanmaze.store import make_store
    from spanmaze.store.blueprint import check_recipe, is_finished

    check_recipe(recipe)
    if count is not None or len(paths) > 1:
        raise SpanmazeError(
            "a store is written alone. Give one -o and no -n, and get other files from it with convert."
        )
    for name, value in output.items():
        if value is not None and value is not False:
            option = name.replace("_", "-")
            raise SpanmazeError(f"a store holds only the walls, so --{option} does not apply. Give it to convert.")
    path = Path(paths[0])
    was_finished = is_finished(path)
    with progress_bar(), workers.cluster_for(recipe) as executor:
        store = make_store(
            path, recipe.board, seed, start=recipe.start, goal=recipe.goal, threads=workers.threads, executor=executor
        )
    if was_finished:
        note(f"{path} is finished already ({store.recipe}).")
    else:
        tell_seed(seed, store.recipe.seed)
