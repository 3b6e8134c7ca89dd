import pytest

import spanmaze
from spanmaze import SpanmazeError, Square, generate, watch

MAZE = generate(Square(4, 3), seed=1)


def test_several_frames_work_in_one_page_and_cannot_touch_it(page):
    def odd(board, rng):
        return board.walls

    odd.__name__ = '"></iframe><b id="out">'
    shown = [watch(Square(4, 3), ["kruskal", odd], seed=1), watch(MAZE), MAZE.play()]
    page.set_content('<input id="cell" autofocus>' + "".join(each._repr_html_() for each in shown))
    frames = [page.frame_locator("iframe").nth(index) for index in range(3)]
    for frame in frames:
        frame.locator("canvas").first.wait_for()
        assert frame.locator("#out").count() == 0
        assert frame.locator("html").evaluate("() => origin") == "null"
    assert page.locator("#out").count() == 0 and page.evaluate("document.activeElement.id") == "cell"
    frames[0].locator("#language").click()
    assert [frame.locator("html").get_attribute("lang") for frame in frames] == ["he", "en", "en"]


def test_what_is_watched_saves_as_replay_does(tmp_path):
    watched = watch(Square(4, 3), "wilson")
    watched.save([tmp_path / "a.html", tmp_path / "a.gif"])
    spanmaze.replay(Square(4, 3), [tmp_path / "b.html", tmp_path / "b.gif"], "wilson", watched.seed)
    for kind in ("html", "gif"):
        assert (tmp_path / f"a.{kind}").read_bytes() == (tmp_path / f"b.{kind}").read_bytes()
    MAZE.play().save(tmp_path / "game.html")
    assert (tmp_path / "game.html").read_bytes() == MAZE.render("html")


@pytest.mark.parametrize(
    ("subject", "options", "cause"),
    [
        (MAZE, {"algorithm": "kruskal"}, "kruskal makes mazes"),
        (MAZE.board, {"algorithm": "BFS"}, "bfs solves mazes"),
        (MAZE, {"seed": 1}, "made already"),
        (MAZE, {"loops": 0.5}, "made already"),
    ],
)
def test_making_and_solving_are_not_mixed_up(subject, options, cause):
    with pytest.raises(SpanmazeError, match=cause):
        watch(subject, **options)
