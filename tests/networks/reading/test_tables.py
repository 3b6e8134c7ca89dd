import csv
import random
from decimal import Decimal

import networkx as nx
import pytest
import scipy.io

import spanmaze
from spanmaze.networks.reading import read

ROADS = "from,to,cost\nAsh,Birch,1.5\nBirch,Cedar Hill,2.25\nAsh,Cedar Hill,4\nCedar Hill,Elm,0\n"
SPACED = ROADS.replace("Cedar Hill", '"Cedar Hill"').replace(",", " ")
HOMEWORK = ["{}-{} {}", "{}-{} = {}", "({}, {}) {}", "{} {}: {}", "{} -> {}: {}", "({}, {}, {}),", "{} St - {} St {}"]
MATRIX = "-,4,1,-\n4,-,2,-\n1,2,-,7\n-,-,7,-\n"


def edges(text, **choices):
    network = read(text if isinstance(text, bytes) else text.encode(), **choices)
    ends = zip(network.u, network.v, strict=True)
    return [(network.names[a], network.names[b], Decimal(network.weight_text(i))) for i, (a, b) in enumerate(ends)]


def summary(text, **choices):
    return read(text.encode(), **choices).span(verify=True).summary()


@pytest.mark.parametrize(
    "text",
    [
        ROADS.replace(",", "\t"),
        ROADS.replace(",", ";").replace(".", ","),
        ROADS.replace("from,to,cost", "FROM,TO,COST").replace(",", " , "),
        ROADS.replace("Cedar Hill", '"Cedar Hill"').replace(",", "  "),
        ROADS.replace("\n", "\r"),
        ROADS.replace("\n", ",,\r\n"),
        ROADS.replace("\n", "\n,,\n\n"),
        ROADS + ",,\n,,\n",
        ROADS.replace("Birch,1.5\n", "Birch,1.5\n,,\n") + ",,\n",
        ROADS.replace("1.5", "$1.50"),
        ROADS.replace("from,to,cost", "Ort,Ziel,Preis"),
        ROADS.split("\n", 1)[1],
        "Roads of the county,,\n,,\n" + ROADS,
        "# a comment\n" + ROADS.split("\n", 1)[1] + "# another, with, commas\n",
        "sep=;\n" + ROADS.replace(",", ";"),
        "".join(f"{index or ''},{row}\n" for index, row in enumerate(ROADS.splitlines())),
        "".join(f"{row.split(',')[2]},{row.rsplit(',', 1)[0]}\n" for row in ROADS.splitlines()),
        f"```\n{ROADS}```\n",
        "Roads, bridges, costs\nYear:,2024\n2024\n" + ROADS,
        "".join(f"{index or '#'},{row}\n" for index, row in enumerate(ROADS.splitlines())),
        "".join(f"{index or ''} {row}\n" for index, row in enumerate(SPACED.splitlines())),
        "Roads from here to there\n" + SPACED.split("\n", 1)[1],
        "".join(f"|{row.replace(',', ' | ')}|\n" for row in ROADS.replace("cost", "cost\n---,---,--:").splitlines()),
        ROADS.encode("utf-16"),
        ROADS.encode("utf-8-sig"),
    ],
)  # fmt: skip
def test_an_edge_list_reads_the_same_however_it_was_saved(text):
    assert edges(text) == [
        ("Ash", "Birch", Decimal("1.5")),
        ("Birch", "Cedar Hill", Decimal("2.25")),
        ("Ash", "Cedar Hill", 4),
        ("Cedar Hill", "Elm", 0),
    ]


@pytest.mark.parametrize(
    "text",
    [
        MATRIX,
        MATRIX.replace("-", ""),
        MATRIX.replace("-", "INF").replace(",", "  "),
        "Costs;;;\n" + MATRIX.replace(",", ";") + ";;;\n",
        "4\n" + MATRIX,
        ",0,1,2,3\n" + "".join(f"{index},{row}\n" for index, row in enumerate(MATRIX.splitlines())),
        ",4,1,\n,,2,\n,,,7\n,,,\n",
        "a,b,c,d\n" + MATRIX,
        ",A,B,C,D\n" + "".join(f"{name},{row}\n" for name, row in zip("abcd", MATRIX.splitlines(), strict=True)),
        ",d,a,b,c\na,,0,4,1\nb,,4,0,2\nc,7,1,2,0\nd,0,,,7\n",
        "d a b c\na - 0 4 1\nb - 4 0 2\nc 7 1 2 0\nd 0 - - 7\n",
        "0\n4 0\n1 2 0\n- - 7 0\n",
        "0 4 1 -\n0 2 -\n0 7\n0\n",
        ",a,b,c,d\na\nb,4\nc,1,2\nd,-,-,7\n",
        "km,a,b,c\nb,4,,\nc,1,2,\nd,,,7\n",
        "km,b,c,d\na,4,1,\nb,,2,\nc,,,7\n",
        "v,w,cost\n0,1,4\n0,2,1\n1,2,2\n2,3,7\n",
        ",0,1,2\n0,a,b,4\n1,a,c,1\n2,b,c,2\n3,c,d,7\n",
        "2024\nfrom,to,cost\n0,1,4\n0,2,1\n1,2,2\n2,3,7\n",
        "# weight,source,target\n4,0,1\n1,0,2\n2,1,2\n7,2,3\n",
        'a,b,4\na,#,1\nb,#,2\n"#",d,7\n',
        "from,to,2024\na,b,4\na,c,1\nb,c,2\nc,d,7\n",
        "4,a,b\n1,a,c\n2,b,c\n7,c,d\n",
        "a b\t4\na c\t1\nb c\t2\nc d\t7\n",
        "a b 4,0\na c 1,0\nb c 2,0\nc d 7,0\n",
        "Problem 3\n\na b 4\na c 1\nb c 2\nc d 7\n",
        "from,to,cost,note\na,b,4\na,c,1,toll\nb,c,2\nc,d,7,\n",
        "p edge 4 4\nn 1 5\nn 2 5\ne 1 2 4\ne 1 3\ne 2 3 2\ne 3 4 7\n",
        "%%MatrixMarket matrix coordinate unsigned-integer symmetric\n4 4 5\n2 2 90\n2 1 4\n3 1 1\n3 2 2\n4 3 7\n",
        "(0, 0) (0, 1) {'weight': 4}\n(0, 0) (0, -1) {'weight': np.int64(1), 'by': '}'}\n"
        "(0, 1) (0, -1) {'weight': 2}\n(0, -1) (1, 1) {'weight': 7.0}\n",
        "(0, 0) (0, 1) 4\n(0, 0) (1, 0) 1\n(0, 1) (1, 0) 2\n(1, 0) (1, 1) 7\n",
        *(
            "Edges:\n" + "".join(form.format(*edge) + "\n" for edge in ("AE4", "AC1", "EC2", "CD7"))
            for form in HOMEWORK
        ),
        "7,07,4\n7,8,1\n07,8,2\n8,9,7\n",
        "4\n4\n0 1 4\n0 2 1\n1 2 2\n2 3 7\n",
        "4 4\n1 2 4\n1 3 1\n2 3 2\n3 4 7\n",
        'c say "hi\np sp 4 5\na 1 2 4\na 2 1 4\nc\na 1 3 1\na 2 3 2\na 3 4 7\n',
        "%%MatrixMarket matrix coordinate integer symmetric\n%note\n4 4 4\n2 1 4\n3 1 1\n3 2 2\n4 3 7\n",
    ],
)
def test_every_kind_of_file_gives_the_same_graph(text):
    expected = {"nodes": 4, "edges": 4, "components": 1, "tree_edges": 3, "weight": 10, "total_weight": 14, "saving": 4}
    assert summary(text) == expected


@pytest.mark.parametrize("seed", range(10))
def test_files_written_by_other_libraries_give_networkxs_weight(seed, tmp_path):
    rng = random.Random(seed)
    graph = nx.gnm_random_graph(12, 20, seed)
    nx.set_edge_attributes(graph, {edge: rng.randrange(-8, 40) / 4 for edge in graph.edges}, "weight")
    nx.write_weighted_edgelist(graph, tmp_path / "g.txt")
    scipy.io.mmwrite(tmp_path / "g.mtx", nx.to_scipy_sparse_array(graph), symmetry="general")
    nx.write_edgelist(graph, tmp_path / "g.edges")
    for symmetry in ("general", "symmetric"):
        scipy.io.mmwrite(tmp_path / f"{symmetry}.mtx", nx.to_numpy_array(graph, nonedge=99.0), symmetry=symmetry)
    for path in tmp_path.iterdir():
        no_edge = None if path.stem == "g" else "99"
        found = spanmaze.load_network(path, no_edge=no_edge).span().summary()
        assert (found["weight"], found["edges"]) == (nx.minimum_spanning_tree(graph).size("weight"), 20)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (ROADS + "Elm,Fir,n/a\n", "line 6 .*'n/a'"),
        (ROADS + "Elm,Fir,NaN\n", "line 6 .*not a number"),
        (ROADS + "\nElm,Fir\n", "line 7 has 2 cells"),
        (ROADS + "Elm,,3\n", "line 6 lacks a node"),
        (ROADS + "Elm,Fir,1,5\n", "line 6 has 4 cells"),
        (ROADS + 'Elm,"Fir,1\n', "line 6 .*quote"),
        (ROADS + "#Elm,Ash,1\n", "line 6 may be a comment"),
        ("a,b,oops\nb,c,1\nc,a,2\n", "line 1 is not"),
        ("a,b\nb,c,1\nc,a,2\n", "line 1 is not"),
        ("1 2 x\n3 4 1\n4 5 2\n", "line 1 is not"),
        ("5\n3\n0 1 2\n1 2 3\n", "line 2 .*2 edges"),
        ("p sp 2 1\na 1 3 5\n", "line 2 .*outside"),
        ("p sp 3 2\na 1 3 5\n", "line 1 calls for 2"),
        ("%%MatrixMarket matrix coordinate complex general\n1 1 0\n", "is no graph"),
        (MATRIX.replace("4,-,2", "5,-,2"), "line 1 has 4 where line 2 has 5"),
        (MATRIX.replace("1,2,-,7", "1,2,-"), "line 3 has too many or too few"),
        ("Ash,1.5\nElm,2\n", "names beside one of numbers"),
        ("Oak,Yew,3\n" + ROADS, "line 1 is an edge above"),
        (",a,b,c,d\na,0,4,1,\nb,4,0,2,\nd,,,7,0\n", "line 1 names 'c', which has no row"),
        (MATRIX.replace("4", "4k"), "line 1 .*'4k'"),
        (MATRIX.replace("-", "NA"), "line 1 .*--no-edge 'NA'"),
        ("a b {'weight': 1}\nb c {}\n", "line 2 has no attribute 'weight'"),
        ("%%MatrixMarket matrix array real general\n2 2\n0\n1\n1\n", "line 2 calls for 4"),
        ("PK\x03\x04", "damaged workbook"),
        ("% bip posweighted\n1 1 3\n", "bipartite"),
        (",9\n1,2\n2,3\n3,4\n", "line 1 is not"),
        ("AB4\nA C 3\nB C 5\n", "line 1 is not"),
        ("AB4\n# roads\nA C 3\nB C 5\n", "line 1 is not"),
        ("A B 4\nB D, 2\n", "line [12] "),
        ("Ash;Elm;4\n\nElm,Oak,1\nOak,Yew,2\n", "line 1 is not"),
        ("AB\nA C\nC D\n", "line 1 is not"),
        ("Ash,Elm,l2\nOak,Fir,3\nOak,Yew,4\n", "line 1 is not"),
        ("Ash;Elm;4\nElm,Oak,1\nOak,Yew,2\n", "line 1 is not"),
        ("A B 4\nB D, 2\nC D 7\n", "line 3 has 'D' and line 2 has 'D,'|line 2 has 'D,' and line 3"),
        (ROADS + "Total,-,7.75\n", "line 6 lacks a node"),
        (ROADS + "Summe,alle,7.75\n", "line 6 looks like a total"),
        ("A B 4\nB C 1\nGrand Total 6\n", "line 3 looks like a total"),
        ("1.5,1,2\n9.25,2,3\n14.5,3,1\n2,3,4\n", "line 1 has '1.5' where a node"),
        ("10 25\n31 40\n52 8\n", "--layout points"),
        ("1 10 25\n2 31 40\n3 52 8\n4 9 9\n", "--layout points"),
        ("%%MatrixMarket matrix coordinate real general\n2 2 2\n1 2 3\n1 2 3\n", "line 4 repeats .* line 3"),
        ("%%MatrixMarket matrix coordinate real symmetric\n2 2 2\n1 2 3\n2 1 3\n", "line 4 repeats .* line 3"),
        ("from to km\na b 1\nfrom to km\nc d 2\n", "line 2 is an edge above the header on line 3"),
        ("from,to\n" + "a,b\n" * 30 + "from,to\nb,c\n", "line 32 repeats the header"),
        ("from,to\n" + "a,b\n" * 300 + "from,to\nb,c\n", "line 302 repeats the header"),
        ("d,a,b,c\n7,0,4,3\n8,4,0,5\n9,3,5,0\n0,7,8,9\n", "columns are in another order"),
        ("a,7,0,4,3\nb,8,4,0,5\nc,9,3,5,0\nd,0,7,8,9\n", "columns are in another order"),
        ("p sp 3 3\nx 1 2 3\ny 2 3 4\nz 1 3 4\n", "line 2 is neither"),
        ("a,b,0\nb,c,1e-99999999999999999999\n", "line 2 .*not a number"),
        ("", "empty"),
        ("hello\n", "no line holds two nodes"),
    ],
)
def test_a_fault_is_named_by_its_line(text, words):
    with pytest.raises(spanmaze.SpanmazeError, match=words):
        read(text.encode())


@pytest.mark.parametrize(
    ("text", "option", "weights"),
    [
        ("from,to,km,toll\na,b,1,7\nb,c,2,9\n", "weight", {"KM": 3, 4: 16}),
        ("0,1,5\n1,0,3\n5,3,0\n", "layout", {"matrix": 4, "edges": 3}),
        ("0,1,2\n0,1,7\n1,2,9\n2,3,4\n0,3,8\n", "header", {True: 19, False: 14}),
        ("0,1,2,3\n0,5,6,7\n5,0,8,9\n6,8,0,1\n7,9,1,0\n", "header", {True: 12}),
        ("from,to,cost\n# 1 Dock,Elm,4\nElm,Oak,1\n", "comments", {True: 1, False: 5}),
        ("Oak,Yew,2024\nAsh,Elm,4\nElm,Fir,1\n", "header", {True: 5, False: 2029}),
        ("x,y,cost\n0,0,1\n3,4,2\n", "layout", {"points": 5, "edges": 2}),
        ("a\tb\t1,250\nb\tc\t2\n", "decimal", {"point": 1252, "comma": 3.25}),
        ("a;b;1.250\nb;c;2\n", "decimal", {"point": 3.25, "comma": 1252}),
        (MATRIX.replace("-", "0"), "no_edge", {"0": 10, "none": 1}),
        (",1,2\n1,,5\n2,5,\n", "header", {True: 5, False: 3}),
        (",a,b,c\na,,,\nb,0,,\nc,2,3,\n", "no_edge", {"0": 5, "none": 2}),
        (",a,b,c\na,0,NA,2\nb,NA,0,3\nc,2,3,0\n", "no_edge", {"NA": 5}),
        ("Source,Target,Type\na,b,Directed\nb,c,Directed\n", "weight", {"none": 2}),
        ("a b {'km': 2, 'toll': 5}\n", "weight", {"km": 2, "toll": 5, "none": 1}),
        ("0,1,2\na,b,5\n", "header", {True: 5, False: 7}),
        ("Ash,b,1\nb,ASH,2\n", "merge_names", {True: 1, False: 3}),
        ("Ash,b,1\nb,Ash.,2\n", "merge_names", {True: 1, False: 3}),
        ("left,right\na,b\nb,c\n", "header", {True: 2, False: 3}),
        ("road,one,other,weight\nA1,a,b,1\nA2,b,a,2\n", "nodes", {("one", "other"): 1, (1, 2): 3}),
    ],
)
def test_two_readings_ask_for_the_option_that_settles_them(text, option, weights):
    with pytest.raises(spanmaze.SpanmazeError, match="--" + option.replace("_", "-")):
        read(text.encode())
    assert {value: summary(text, **{option: value})["weight"] for value in weights} == weights


@pytest.mark.parametrize(
    ("heavier", "lighter"),
    [(2**53 + 1, 2**53), (2**70 + 1, 2**70), ("0.10000000000000000001", "0.1"), ("2e-400", "1e-400"), ("inf", "1e400")],
)
def test_weights_are_compared_and_added_exactly(heavier, lighter):
    assert summary(f"a,b,{heavier}\na,b,{lighter}\n")["weight"] == Decimal(lighter)


@pytest.mark.parametrize(("mark", "cell"), [("1,250", "1,250"), ("99.90", "99.9"), ("0", "0.00")])
def test_the_mark_for_no_edge_may_be_any_number(mark, cell):
    weight = "0.10000000000000000001"  # as a float it would tie with 0.1
    text = f"km a b c\na 0 {weight} {cell}\nb {weight} 0 0.1\nc {cell} 0.1 0\n"
    assert edges(text, no_edge=mark) == [("a", "b", Decimal(weight)), ("b", "c", Decimal("0.1"))]


@pytest.mark.parametrize("top", ["", "Plan,,\n,,\n", "Von,Nach,Preis\n", "from,to,cost\n", "Plan\n\nfrom,to,cost\n"])
@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("fault", ["{},{},12k", "{},{},tbd", "{},{},", "{},{}", ",{},3", "{},,3"])
def test_a_broken_row_is_named_wherever_it_stands(top, separator, fault):
    pairs = [("Oak", "Yew"), ("Ash", "Elm"), ("Elm", "Fir"), ("Fir", "Ash"), ("Fir", "Box")]
    for broken in range(len(pairs)):
        rows = [(fault if index == broken else "{},{},5").format(*pair) for index, pair in enumerate(pairs)]
        line = top.count("\n") + broken + 1
        with pytest.raises(spanmaze.SpanmazeError, match=f"line {line} "):
            read((top + "\n".join(rows)).replace(",", separator).encode())


def test_stated_nodes_without_edges_are_components():
    assert summary("p sp 1000000000000 1\na 5 6 1\n")["components"] == 10**12 - 1
    assert summary("5\n1\n0 1 2\n")["components"] == 4
    assert summary("source,target,weight\n")["nodes"] == 0


def test_the_written_names_are_safe_in_a_spreadsheet_and_read_back(tmp_path):
    names = ["=1+1", "@home", "-x", "-3", "'a", "007", 'say "hi", twice', "a;=b", "חיפה", "#tag", "two\nlines"]
    with open(tmp_path / "in.csv", "w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("from", "to", "cost"), *((name, "hub", -1) for name in names)])
    forest = spanmaze.load_network(tmp_path / "in.csv", comments=False).span()
    spanmaze.save_forest(forest, tmp_path / "out.csv")
    with open(tmp_path / "out.csv", encoding="utf-8-sig", newline="") as file:
        assert [row[0] for row in csv.reader(file)][1:] == ["'=1+1", "'@home", "'-x", *names[3:]]
    assert edges((tmp_path / "out.csv").read_bytes()) == [(name, "hub", -1) for name in names]


@pytest.mark.parametrize("form", ["{},{},{}", '"{}","{}",{},', "{}  {}\t{}", "{} {} {}", "| {} | {} | {} |"])
@pytest.mark.parametrize("prefix", ["", "עיר", "a-long-name-"])
def test_a_long_file_reads_as_it_was_written(form, prefix):
    """Most of its blocks are split as arrays, and those with an empty line row by row."""
    rng = random.Random(1)
    wanted = [(f"{prefix}{n // 9}", f"{prefix}{rng.randrange(3000)}", Decimal(n) / 8) for n in range(1, 25_000)]
    lines = [form.format(*edge) for edge in wanted]
    lines.insert(20_000, "")
    assert edges("\n".join(lines)) == wanted
    lines[15_000] = lines[15_000].replace(".", "x")
    with pytest.raises(spanmaze.SpanmazeError, match="line 15001 "):
        edges("\n".join(lines))
