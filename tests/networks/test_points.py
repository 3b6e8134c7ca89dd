import json
import math
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pytest

from spanmaze import SpanmazeError, TooLargeError
from spanmaze.fast import nearest, nearest_at_once
from spanmaze.fast.nearest import shortest_edges
from spanmaze.networks.reading import read

FIVE = [(0, 0), (3, 4), (3, 10), (11, 10), (11, 25)]  # 5 + 6 + 8 + 15

CLOUDS = {
    "scattered": lambda rng, n: rng.random((n, 2)),
    "repeated": lambda rng, n: rng.integers(6, size=(n, 2)) * 1.0,
    "all alike": lambda rng, n: np.ones((n, 2)),
    "collinear": lambda rng, n: rng.integers(50, size=(n, 1)) * (0.3, 0.7),
    "on a circle": lambda rng, n: np.exp(2j * np.pi * np.arange(n) / n).view(float).reshape(n, 2),
    "tight clusters": lambda rng, n: rng.integers(3, size=(n, 2)) * 1e6 + rng.random((n, 2)) * 1e-4,
    "in space": lambda rng, n: rng.normal(size=(n, 3)),
}


def by_networkx(points, distance, tree=nx.minimum_spanning_tree):
    graph = nx.complete_graph(len(points))
    for a, b in graph.edges:
        graph[a][b]["weight"] = distance(points[a], points[b])
    return tree(graph).size("weight")


def weight(text, **choices):
    return float(read(text.encode(), **choices).span(verify=True).summary()["weight"])


def rows(form, points):
    return "".join(form.format(*point, n=number) + "\n" for number, point in enumerate(points, 1))


@pytest.mark.parametrize("cloud", CLOUDS)
@pytest.mark.parametrize(("count", "norm"), [(1, 2), (2, 2), (13, 2), (70, 2), (50, 1), (50, np.inf)])
def test_the_tree_is_as_short_as_networkxs_over_every_pair(cloud, count, norm, mode):
    points = CLOUDS[cloud](np.random.default_rng(count), count)
    edges = shortest_edges(points, norm)
    assert len(edges) == count - 1 and (count == 1 or nx.is_tree(nx.Graph(edges.tolist())))
    found = np.linalg.norm(points[edges[:, 0]] - points[edges[:, 1]], norm, axis=1).sum()
    assert found == pytest.approx(by_networkx(points, lambda a, b: np.linalg.norm(a - b, norm)), rel=1e-12)


@pytest.mark.parametrize("cloud", CLOUDS)
@pytest.mark.parametrize("norm", [2, 1, np.inf])
def test_whole_arrays_choose_the_kernels_edges_even_among_equals(cloud, norm, mode, monkeypatch):
    points = CLOUDS[cloud](np.random.default_rng(4), 120 if mode == "interpreted" else 1500)
    at_once = shortest_edges(points, norm)
    monkeypatch.setattr(nearest_at_once, "BATCH", 50)
    monkeypatch.setattr(nearest_at_once, "MOST_PAIRS", 200)  # so that some rounds are given up half way
    in_turns = shortest_edges(points, norm)
    monkeypatch.setattr(nearest, "MOST_AT_ONCE", 0)
    assert at_once.tolist() == in_turns.tolist() == shortest_edges(points, norm).tolist()


@pytest.mark.parametrize("cloud", CLOUDS)
def test_many_points_pass_the_check_against_every_pair(cloud):
    points = CLOUDS[cloud](np.random.default_rng(1), 900).tolist()
    text = ",".join("xyz"[: len(points[0])]) + "\n" + "".join(",".join(map(str, point)) + "\n" for point in points)
    assert len(read(text.encode()).span(verify=True).chosen) == 899


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("x,y\n" + rows("{},{}", FIVE), {}),
        ("Wells 2024\nID;X;Y;depth\n" + rows("{n};{},0;{},0;7", FIVE), {}),
        ("y (m)\tname\tx (m)\n" + rows("{1}\tw{n}\t{0}", FIVE), {}),
        ("# x y\n" + rows("{} {}", FIVE), {}),
        ("5\n" + rows("{}.5 {}.5", FIVE), {"layout": "points"}),
        (rows("{n},{},{}", FIVE), {"layout": "points"}),
        ("Ort,Ost,Nord\n" + rows("w{n},{},{}", FIVE), {"layout": "points"}),
    ],
)
def test_a_list_of_points_reads_the_same_however_it_was_saved(text, choices):
    assert weight(text, **choices) == 34


def test_points_keep_their_names_unless_those_repeat():
    assert list(read(b"id,town,x,y\n7,Ash,0,0\n9,Elm,1,1\n").names) == ["Ash", "Elm"]
    assert list(read(b"id,town,x,y\n7,Ash,0,0\n9,Ash,1,1\n").names) == ["7", "9"]
    assert list(read(b"town,x,y\nAsh,0,0\nAsh,1,1\n").names) == ["1", "2"]


def haversine(a, b):
    (north, east), (other_north, other_east) = np.radians([a, b])
    across = math.cos(north) * math.cos(other_north) * math.sin((east - other_east) / 2) ** 2
    return 2 * 6371 * math.asin(math.sqrt(math.sin((north - other_north) / 2) ** 2 + across))


def test_places_are_joined_along_great_circles_across_the_date_line_and_the_pole():
    places = [
        *(np.random.default_rng(1).uniform(-1, 1, (40, 2)) * (90, 180)).tolist(),
        (90, 0),
        (0, 179.9),
        (0, -179.9),
    ]
    assert weight("Longitude,Latitude\n" + rows("{1},{0}", places)) == pytest.approx(by_networkx(places, haversine))
    assert weight("0,0\n0,90\n", layout="places") == pytest.approx(6371 * math.pi / 2)


def geo(a, b):
    (n1, e1), (n2, e2) = ([3.141592 * (int(x) + 5 * (x - int(x)) / 3) / 180 for x in point] for point in (a, b))
    q1, q2, q3 = math.cos(e1 - e2), math.cos(n1 - n2), math.cos(n1 + n2)
    return int(6378.388 * math.acos(((1 + q1) * q2 - (1 - q1) * q3) / 2) + 1)


TSPLIB_RULES = {
    "EUC_2D": lambda a, b: int(math.dist(a, b) + 0.5),
    "CEIL_2D": lambda a, b: math.ceil(math.dist(a, b)),
    "MAN_2D": lambda a, b: int(abs(a[0] - b[0]) + abs(a[1] - b[1]) + 0.5),
    "MAX_2D": lambda a, b: max(int(abs(x - y) + 0.5) for x, y in zip(a, b, strict=True)),
    "ATT": lambda a, b: math.ceil(math.sqrt(((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2) / 10)),
    "GEO": geo,
}


@pytest.mark.parametrize("rule", TSPLIB_RULES)
def test_tsplib_has_its_own_distances_and_rounding(rule):
    points = (np.random.default_rng(2).integers(-320, 320, (40, 2)) / 4).tolist()
    points += [(x + 3, y + 1) for x, y in points[:5]]  # exactly the root of 10 away
    text = (
        f"NAME : t\nDIMENSION : 45\nEDGE_WEIGHT_TYPE: {rule}\nNODE_COORD_SECTION\n{rows(' {n}  {} {:e}', points)}EOF\n"
    )
    assert weight(text) == by_networkx(points, TSPLIB_RULES[rule])


@pytest.mark.parametrize(
    ("form", "numbers"),
    [
        ("FULL_MATRIX", "0 4 1 9 4 0\n2 8 1 2 0 7 9 8 7 0"),
        ("UPPER_ROW", "4 1 9\n2 8\n7"),
        ("LOWER_ROW", "4 1 2 9 8 7"),
        ("LOWER_COL", "4 1 9 2 8 7"),
        ("LOWER_DIAG_ROW", "0 4 0 1 2 0 9 8 7 0"),
        ("UPPER_DIAG_COL", "0 4 0 1 2 0 9 8 7 0"),
    ],
)
def test_tsplib_may_list_its_weights(form, numbers):
    top = f"DIMENSION: 4\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: {form}\nEDGE_WEIGHT_SECTION\n"
    forest = read(f"{top}{numbers}\nDISPLAY_DATA_SECTION\n1 0 0\nEOF".encode()).span()
    assert {(*sorted(ends), cost) for *ends, cost in forest.edges()} == {("1", "3", 1), ("2", "3", 2), ("3", "4", 7)}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("x,y\n", "no points"),
        ("name,x,y\nA,1,2\nB,3,4\nTotal,4,6\n", "line 4 looks like a total"),
        ("name,x,y\nA,0,0\nB,1,1\nname,x,y\nC,2,2\n", "line 2 is a point above the header on line 4"),
        ("x y\n0 0\n5 5\nx y\n7 7\n", "line 2 is a point above the header on line 4"),
        ("DIMENSION: 0\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n", "must count its nodes"),
        ("x,y\n0,0\n1,\n2,2\n", "line 3 has no y"),
        ("x,y\n0,0\n1,inf\n", "line 3 has the y inf"),
        ("lat,lon\n0,0\n122.4,37.8\n", "line 3 has the latitude 122.4"),
        ("x,y,lat,lon\n0,0,0,0\n1,1,1,1\n", "--layout points or --layout places"),
        ("0.5 0.25\n1.5 2\n3 4\n", "--layout points"),
        ("Ash,1,2\nElm,3,5\nFir,4,4\n", "--layout points"),
        ("DIMENSION: 3\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 5 7\n2 7 9\n", "DIMENSION is 3"),
        ("DIMENSION: 2\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 5 7\n2 79\n", "line 5 is not a node"),
        ("DIMENSION: 1\nEDGE_WEIGHT_TYPE: XRAY1\nNODE_COORD_SECTION\n1 5 7\n", "XRAY1. Choose from"),
    ],
)
def test_faulty_points_are_refused(text, words):
    with pytest.raises(SpanmazeError, match=words):
        read(text.encode())


def test_the_longest_tree_looks_at_every_pair():
    points = np.random.default_rng(3).random((30, 2)).tolist()
    found = read(("x,y\n" + rows("{},{}", points)).encode()).span(maximum=True, verify=True).summary()["weight"]
    assert float(found) == pytest.approx(by_networkx(points, math.dist, nx.maximum_spanning_tree))
    with pytest.raises(TooLargeError, match="every pair"):
        read(("x,y\n" + rows("{n},0", [()] * 3001)).encode()).span(maximum=True)


def test_the_command_draws_points_at_their_coordinates(run, tmp_path):
    (tmp_path / "wells.csv").write_text("name,x,y\n" + rows("<w{n}>,{},{}", FIVE))
    found = json.loads(run("mst", "wells.csv", "--json", "-o", "tree.svg").out)
    assert (found["weight"], found["edges"], found["saving"]) == (34, 10, None)
    dots = ElementTree.parse(tmp_path / "tree.svg").findall("{*}g[@id='nodes']/{*}g/{*}rect")
    drawn = np.array([(float(dot.get("x")), float(dot.get("y"))) for dot in dots])
    assert (drawn - drawn[0]) / np.ptp(drawn[:, 1]) * (25, -25) == pytest.approx(np.array(FIVE), abs=0.02)


def test_places_are_named_by_the_first_column_that_tells_them_apart():
    table = b"country,city,lat,lon,note\nFR,Lyon,45.7,4.8,rain\nFR,Nice,43.7,7.2\nDE,Ulm,48.4,9.9,sun\n"
    assert list(read(table).names) == ["Lyon", "Nice", "Ulm"]


@pytest.mark.parametrize(
    "rows",
    [
        "A;33.5° S;70.25° W\nB;1.5° N;103° E",
        "A;33°30′S;70°15'0″W\nB;1° 30' N;103°E",
        "A;S 33,5;W 70,25\nB;N1,5;103",
        "A;-33.5°;−70.25°\nB;1.5°;103°",
        "A;-3,35E1;-7,025E+1\nB;15E-1;103",
    ],
)
def test_places_may_be_written_as_in_an_atlas(rows):
    plain = read(b"name,lat,lon\nA,-33.5,-70.25\nB,1.5,103\n")
    assert read(f"name;lat;lon\n{rows}\n".encode()).span().summary() == plain.span().summary()


@pytest.mark.parametrize("latitude", ["10° E", "-10° S", "10°75′N", "10.5°30′N", "91° N", "North", ""])
def test_an_angle_that_is_no_latitude_is_refused_with_its_line(latitude):
    with pytest.raises(SpanmazeError, match=r"line 3 has .*latitude"):
        read(f"name,lat,lon\nA,5° N,1° E\nB,{latitude},2° E\n".encode())


def test_two_coordinates_in_one_cell_are_not_taken_for_a_node():
    with pytest.raises(SpanmazeError, match="Give each its own"):
        read(b'Site,Coordinates\nA,"51.5, -0.12"\nB,"48.8, 2.35"\n')
