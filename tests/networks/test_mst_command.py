import json

ROADS = "from,to,cost\nAsh,Birch,1.5\nBirch,Cedar Hill,2.25\nAsh,Cedar Hill,4\nCedar Hill,Elm,0\n"


def test_the_command_prints_and_writes_the_forest(run, refused, tmp_path):
    (tmp_path / "roads.csv").write_text(ROADS)
    found = json.loads(
        run("mst", tmp_path / "roads.csv", "--maximum", "--verify", "--json", "-o", tmp_path / "t.svg").out
    )
    assert (found["weight"], found["saving"], found["verified"]) == (6.25, 1.5, True)
    assert "Cedar Hill" in (tmp_path / "t.svg").read_text()
    assert ".csv, .svg, .html" in refused("mst", tmp_path / "roads.csv", "-o", tmp_path / "t.png")


def test_the_command_says_how_it_read_the_file(run, tmp_path):
    (tmp_path / "roads.csv").write_text("Roads\n# by the council\n" + ROADS)
    told = (
        "edge list, parted by commas; header on line 3; skipped the title on line 1; skipped the comment on line 2; "
        "nodes 'from' and 'to'; weight 'cost'"
    )
    assert json.loads(run("mst", "roads.csv", "--json").out)["read_as"] == told
    assert run("mst", "roads.csv").out.startswith(f"read as     {told}\n")
    assert run("mst", "roads.csv", "-o", "-").err == f"read as {told}\n"


def test_the_command_never_writes_over_its_graph(refused, tmp_path):
    (tmp_path / "roads.csv").write_text(ROADS)
    assert "same file" in refused("mst", "roads.csv", "-o", "./roads.csv")
    assert (tmp_path / "roads.csv").read_text() == ROADS
