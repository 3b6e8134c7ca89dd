"""A recipe gives the maze that it gave in the first release."""

import json
from pathlib import Path

import pytest
from release.recipes import LARGE_RECIPES, SMALL_RECIPES

PINNED = json.loads((Path(__file__).parent / "pinned.json").read_text())


def test_every_pin_has_its_recipe():
    assert PINNED.keys() == SMALL_RECIPES.keys() | LARGE_RECIPES.keys()


@pytest.mark.parametrize("name", SMALL_RECIPES)
def test_a_small_recipe_keeps_its_result(name, mode):
    assert SMALL_RECIPES[name]() == PINNED[name]


@pytest.mark.parametrize("name", LARGE_RECIPES)
def test_a_large_recipe_keeps_its_result(name):
    assert LARGE_RECIPES[name]() == PINNED[name]
