"""Graphs that other programs save: compressed, as workbooks, as GraphML."""

import gzip
from decimal import Decimal
from io import BytesIO

import networkx as nx
import pytest
from openpyxl import Workbook

from spanmaze import SpanmazeError, TooLargeError
from spanmaze.networks import reading
from spanmaze.networks.reading import read

ROWS = [["from", "to", "km"], ["Ash", "Elm", 4], ["Elm", "Fir", 1.125], ["Fir", "Ash", 2]]


def weight(content, **choices):
    return read(content, **choices).span(verify=True).summary()["weight"]


def workbook(**sheets):
    book, file = Workbook(), BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def test_gzip_is_unpacked_up_to_the_limit(monkeypatch):
    content = gzip.compress(b"a b 2\nb c 3\n" * 100)
    assert weight(content) == 5
    with pytest.raises(SpanmazeError, match="cut short"):
        read(content[:-9])
    monkeypatch.setattr(reading, "MAX_BYTES", 1000)
    with pytest.raises(TooLargeError):
        read(content)


def test_a_workbook_reads_as_its_one_filled_sheet():
    content = workbook(Roads=[["Roads, 2024"], [], *([None, *row] for row in ROWS)])
    assert weight(content) == Decimal("3.125")
    assert read(content).read_as.startswith("sheet 'Roads': edge list; header on line 3")


def test_several_sheets_are_a_question():
    content = workbook(Roads=ROWS, Wells=[["x", "y"], [0, 0], [3, 4]])
    with pytest.raises(SpanmazeError, match="--sheet"):
        read(content)
    assert weight(content, sheet="wells") == 5


def test_an_empty_workbook_is_called_empty():
    with pytest.raises(SpanmazeError, match="all empty"):
        read(workbook())


def test_a_formula_without_a_result_is_not_taken_for_a_missing_edge():
    with pytest.raises(SpanmazeError, match="formula in C2"):
        read(workbook(Costs=[[None, "a", "b"], ["a", 0, "=1+1"], ["b", None, 0]]))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("write", [nx.write_graphml, nx.write_edgelist, nx.write_weighted_edgelist])
def test_networkxs_files_of_a_grid_give_its_weight(write, seed):
    graph, file = nx.MultiGraph(nx.grid_2d_graph(range(-1, 3), 3)), BytesIO()
    for number, (*_, data) in enumerate(graph.edges(data=True)):
        data["weight"] = (number * (seed + 3) % 11 - 2) / 4
    write(graph, file)
    network = read(file.getvalue())
    assert set(network.names) == set(map(str, graph))
    assert weight(file.getvalue()) == nx.minimum_spanning_tree(graph).size("weight")


GRAPHML = """<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key id="k" for="edge" attr.name="Weight"><default>7</default></key><key id="n" for="node" attr.name="weight"/>
<graph><node id="a"><data key="n">99</data></node><node id="b"/><node id="c"/><node id="alone"/>
<edge source="a" target="b"><data key="k"> 0.1 </data></edge><edge source="b" target="c"/></graph></graphml>"""


def test_graphml_keeps_defaults_and_nodes_without_edges():
    found = read(GRAPHML.encode()).span().summary()
    assert (found["weight"], found["components"]) == (Decimal("7.1"), 2)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("0.1", "far", "edge 1 has the weight 'far'"),
        ("0.1", "line 3", "edge 1 has the weight 'line 3'"),
        ('target="c"', 'target="z"', "edge 2 does not join"),
        ("Weight", "km", "--weight with one of: km"),
        ("</graph>", "</graph><graph/>", "several"),
        ("</graphml>", "", "XML cannot be read"),
        ("<graphml ", '<!DOCTYPE g [<!ENTITY e "1">]><graphml ', "XML cannot be read"),
    ],
)
def test_faulty_graphml_is_refused(old, new, words):
    with pytest.raises(SpanmazeError, match=words):
        read(GRAPHML.replace(old, new).encode())
