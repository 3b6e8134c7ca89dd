"""One slip in any row gives the clean file's answer, or a refusal that names the line."""

import random
import re
from decimal import Decimal

import networkx as nx
import pytest

from spanmaze import SpanmazeError
from spanmaze.networks.reading import read

SEPARATORS = ",;\t |"
NAMES = [list("ABCDEF"), ["Ash", "Elm", "Fir", "Oak", "Yew", "Box"], ["1", "2", "3", "4", "5", "16"]]


def slips(cells, separator):
    """The row with a separator lost, doubled or changed, or with a letter for a digit of its last cell."""
    for place in range(1, len(cells)):
        before, after = separator.join(cells[:place]), separator.join(cells[place:])
        for typed in ("", 2 * separator, *SEPARATORS.replace(separator, ""), "."):
            yield before + typed + after
    for digit in re.finditer(r"\d", cells[-1]):
        for letter in "lOS":
            yield separator.join([*cells[:-1], cells[-1][: digit.start()] + letter + cells[-1][digit.end() :]])


def edges_in(lines, **choices):
    network = read("\n".join(lines).encode(), **choices)
    ends = zip(network.u, network.v, strict=True)
    found = [(network.names[a], network.names[b], Decimal(network.weight_text(i))) for i, (a, b) in enumerate(ends)]
    return len(network.names), found


def check_every_slip(top, rows, separator, clean, between=()):
    lines = [*top, *(line for row in rows for line in (separator.join(row), *between))]
    assert edges_in(lines) == clean
    for index, row in enumerate(rows):
        at = len(top) + index * (1 + len(between))
        for slipped in slips(row, separator):
            try:
                found = edges_in([*lines[:at], slipped, *lines[at + 1 :]])
            except SpanmazeError as error:
                assert re.search(rf"line {at + 1}\b", str(error)), (slipped, lines)
            else:
                assert found == clean, (slipped, lines)


def graph_of(rng):
    """Its first row has a node that comes again, as in any connected graph."""
    graph = nx.gnm_random_graph(6, rng.randint(6, 9), rng.randrange(1000))
    return graph if nx.is_connected(graph) else graph_of(rng)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("separator", SEPARATORS)
def test_a_slip_in_a_list_of_edges(separator, seed):
    rng = random.Random(f"{separator}{seed}")
    names, is_weighted = NAMES[seed % 3], seed % 4 > 0
    weights = rng.choice([["4", "12", "7", "30"], ["1.5", "2.25", "10", "0.5"]])
    rows = [[names[a], names[b], *[rng.choice(weights)] * is_weighted] for a, b in graph_of(rng).edges]
    rng.shuffle(rows)
    headers = [["from", "to", "cost"], ["Von", "Nach", "Preis"]][: 1 + is_weighted]
    header = separator.join(rng.choice(headers)[: 2 + is_weighted])
    top = rng.choice([[], [], ["Plan 9", ""], ["# roads"], [header], ["Plan 9", header]])
    clean = 6, [(a, b, Decimal(weight[0] if weight else 1)) for a, b, *weight in rows]
    check_every_slip(top, rows, separator, clean, between=[""] * (seed % 5 == 1 and "" not in top))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("separator", SEPARATORS)
def test_a_slip_in_a_matrix(separator, seed):
    rng, names = random.Random(seed), NAMES[1] if seed % 2 else list("012345")
    graph = graph_of(rng)
    weights = {edge: str(rng.randrange(1, 40)) for edge in sorted(graph.edges)}
    rows = [[weights.get((min(a, b), max(a, b)), "-") for b in range(6)] for a in range(6)]
    top = [separator.join(["km", *names])] * (seed % 2)
    rows = [[name, *row] for name, row in zip(names, rows, strict=True)] if top else rows
    clean = 6, [(names[a], names[b], Decimal(weight)) for (a, b), weight in weights.items()]
    check_every_slip(top, rows, separator, clean)
