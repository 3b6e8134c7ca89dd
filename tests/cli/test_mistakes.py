import pytest


@pytest.mark.parametrize(
    "arguments, said",
    [
        ("dataset 4 -n 2 -o d.npz -n 3", "one -n/--count"),
        ("make -aprim --algorithm=wilson", "one -a/--algorithm"),
        ("book -o a.pdf -o b.pdf", "one -o/--output"),
        ("solve maze.txt --goal 0,0 --goal 1,1", "one --goal"),
        ("mst roads.csv --header --no-header", "opposites"),
    ],
)
def test_a_second_value_is_not_dropped(refused, arguments, said):
    assert said in refused(*arguments.split())


def test_a_flag_may_be_said_twice(run):
    assert run("make", 3, "--solution", "--solution").status == 0


@pytest.mark.parametrize("option", ["--algorithm=mine.py:carve", "--endpoints=micromouse"])
def test_a_dataset_says_why_it_lacks_a_value_that_make_takes(refused, option):
    assert "make -n" in refused("dataset", 4, option, "-o", "d.npz")
