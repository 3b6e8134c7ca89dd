from textwrap import dedent

from spanmaze import Gap, Maze, Square

MAZE = Maze(Square(3, 2), [1, 0, 1, 1, 1, 0, 1], (1, 2), ((0, 0),), (Gap((1, 2), 2), Gap((0, 0), 0)))


def test_box_text():
    assert f"{MAZE}\n" == dedent("""\
        ╷   ╶───────┐
        │           │
        │   ┌───╴   │
        │   │       │
        └───┴───╴   ╵
        """)


def test_ascii_with_the_solution():
    assert MAZE.render("ascii", solution=True).decode() == dedent("""\
        + * +---+---+
        | * * * * * |
        +   +---+ * +
        |   |     * |
        +---+---+ * +
        """)


def test_ends_that_the_gaps_do_not_show_are_marked():
    lines = str(MAZE.with_ends(start=(1, 0))).splitlines()
    assert (lines[3][2], lines[1][2]) == ("S", "G")
