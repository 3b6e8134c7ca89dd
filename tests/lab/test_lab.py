import itertools
import json
import sys
import time
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from spanmaze import SpanmazeError
from spanmaze.lab import measure, save_chart, table
from spanmaze.lab.measure import SIDES
from spanmaze.lab.results import FITTED, OWN, Point, Series, fitted_alike


@pytest.fixture(scope="module")
def results():
    """A run whose budget is counted in looks at the clock, and so is the same on every machine."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(time, "perf_counter", itertools.count().__next__)
        return measure(seed=1, budget=900)


def test_only_slow_variants_stop_and_a_cut_run_gives_no_point(results):
    stopped = {series.name for series in results.variants if series.stopped}
    assert {"search", "relabel", "union-find", "prim-scan"} <= stopped and "compression" not in stopped
    for series in results.variants:
        assert [point.cells for point in series.points] == [side**2 for side in SIDES[: len(series.points)]]
    for side, point in zip(SIDES, results.variants[5].points, strict=False):
        assert point.operations == (side**2 - 1) * 2 * side * (side - 1)


def test_exponents_are_numpys_fit_of_the_largest_boards_that_all_finished(results):
    shared = min(len(series.points) for series in results.variants)
    assert results.fitted_cells == [side**2 for side in SIDES[:shared][-FITTED:]]
    for series in results.variants:
        points = series.points[:shared][-FITTED:]
        logs = np.log([(point.cells, point.operations, point.seconds) for point in points])
        slopes = np.polyfit(logs[:, 0], logs[:, 1:], 1)[0]
        assert [series.operations_exponent, series.seconds_exponent] == pytest.approx(slopes, abs=0.001)


@pytest.mark.parametrize("boards", [FITTED - 1, FITTED])
def test_a_users_series_moves_every_fit_unless_it_is_too_short_for_one(results, boards):
    own = Series(OWN, OWN, "mine", True, None, None, [Point(side**2, None, side**4) for side in SIDES[:boards]])
    *ours, own = fitted_alike([*results.variants, own])
    assert (own.operations_exponent, own.seconds_exponent) == (None, 2 if boards == FITTED else None)
    assert (ours == results.variants) == (boards < FITTED)


def test_another_run_counts_the_same_on_the_boards_that_both_finish(results):
    for first, second in zip(results.variants, measure(seed=1, budget=0.05).variants, strict=True):
        assert all(a.operations == b.operations for a, b in zip(first.points, second.points, strict=False))


def test_relabelling_is_quadratic_and_compression_nearly_linear(results):
    exponents = {series.name: series.operations_exponent for series in results.variants}
    assert exponents["relabel"] == pytest.approx(2, abs=0.05)
    assert exponents["compression"] == pytest.approx(1, abs=0.1)


def test_table_and_chart_give_every_name_and_exponent(results, tmp_path):
    save_chart(results, tmp_path / "chart.svg")
    for words in (table(results), " ".join(ElementTree.parse(tmp_path / "chart.svg").getroot().itertext())):
        assert f"{results.fitted_cells[0]:,} to {results.fitted_cells[-1]:,} cells" in words
        assert "neither union by rank nor path compression" in words
        for series in results.variants:
            assert series.label in words
            assert f"{series.operations_exponent:.2f}" in words and f"{series.seconds_exponent:.2f}" in words


def test_the_png_shows_its_title(results, tmp_path):
    save_chart(results, tmp_path / "chart.PNG")
    with Image.open(tmp_path / "chart.PNG") as picture:
        assert (np.asarray(picture.convert("L"))[:100] < 100).sum() > 1000


def test_a_clock_too_coarse_to_tick_still_gives_a_chart(monkeypatch, tmp_path):
    module = sys.modules["spanmaze.lab.measure"]
    monkeypatch.setattr(module, "stopwatch", lambda: 1.0)
    monkeypatch.setattr(module, "SIDES", SIDES[:FITTED])
    results = measure(seed=1, budget=600)
    save_chart(results, tmp_path / "chart.svg")
    assert {series.seconds_exponent for series in results.variants} == {0}


def test_json_has_the_documented_shape(run):
    status, out, err = run("lab", "--json", "--seed", 1, "--budget", 0.1)
    found = json.loads(out)
    assert (status, err, found["seed"], found["budget"]) == (0, "", 1, 0.1)
    assert " ".join(found) == "seed budget variants"
    names = " ".join(series["name"] for series in found["variants"])
    assert names == "search relabel union-find rank compression prim-scan prim-frontier"
    first = found["variants"][0]
    assert " ".join(first) == "name algorithm label stopped operations_exponent seconds_exponent points"
    assert " ".join(first["points"][0]) == "cells operations seconds"


def test_a_budget_too_small_for_any_board_still_gives_a_table_and_a_chart(run, tmp_path):
    status, out, err = run("lab", "--budget", 1e-9, "-o", "chart.svg")
    assert status == 0 and out.count("too few") == 7 and err.startswith("seed ")
    assert "<circle" not in (tmp_path / "chart.svg").read_text()


@pytest.mark.parametrize("budget", ["0", "-1", "nan", "inf", "soon"])
def test_a_bad_budget_is_refused(refused, budget):
    assert "budget" in refused("lab", "--budget", budget)
    with pytest.raises(SpanmazeError, match="budget"):
        measure(budget=budget)


@pytest.mark.parametrize(("path", "cause"), [("chart.pdf", ".svg or .png"), ("missing/chart.svg", "no folder")])
def test_a_bad_path_is_refused_before_any_chart_is_written(refused, path, cause):
    assert cause in refused("lab", "-o", "good.svg", "-o", path)
