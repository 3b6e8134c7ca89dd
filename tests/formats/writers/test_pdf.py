import re
from io import BytesIO

import numpy as np
import pdfplumber
import pytest

import spanmaze
from spanmaze import Circle, Hex, Square, generate


def page_of(maze, **style):
    return pdfplumber.open(BytesIO(maze.render("pdf", **style))).pages[0]


@pytest.mark.parametrize(
    "board, paper, size",
    [(Square(20, 30), None, (595, 842)), (Hex(30, 12), "A4", (842, 595)), (Circle(12), "letter", (612, 792))],
)
def test_a_maze_fills_a_page_that_is_turned_to_suit_it(board, paper, size):
    page = page_of(generate(board, seed=1), paper=paper)
    assert (round(page.width), round(page.height)) == size
    left, top, right, bottom = pdfplumber.utils.objects_to_bbox(
        [line for line in page.curves + page.lines if line["stroke"]]
    )
    assert 35.9 < min(left, top, page.width - right, page.height - bottom) < 40


def test_the_solution_of_a_tiny_maze_stays_on_the_page():
    page = page_of(generate(Square(1, 2), seed=1), solution=True)
    for line in page.curves + page.lines:
        assert min(line["top"], page.height - line["bottom"]) - line["linewidth"] / 2 >= 18


def test_walls_stand_where_the_tiles_say():
    maze = generate(Square(9, 14), seed=2)
    page = page_of(maze, wall_color="navy", heat=True, solution=True)
    walls = [line for line in page.curves + page.lines if not line["fill"] and line["stroking_color"][0] == 0]
    left, top, right, bottom = pdfplumber.utils.objects_to_bbox(walls)
    rows, columns = np.linspace(top, bottom, 29).astype(int), np.linspace(left, right, 19).astype(int)
    colors = np.asarray(page.to_image(72).original.convert("RGB"))[np.ix_(rows, columns)]
    assert np.array_equal((colors == (0, 0, 128)).all(axis=2), maze.to_tiles())
    cells = colors[1::2, 1::2]
    assert set(map(tuple, np.argwhere((cells == (213, 66, 30)).all(axis=2)))) == set(maze.solve())
    assert not (cells == 255).all(axis=2).any()


def test_curves_lie_on_the_rings():
    page = page_of(generate(Circle(4), seed=1))
    radii = []
    for curve in (curve for curve in page.curves if curve["stroke"]):
        for before, (operator, *points) in zip(curve["path"], curve["path"][1:], strict=False):
            if operator == "c":
                halfway = np.array([1, 3, 3, 1]) @ np.array([before[-1], *points]) / 8
                radii.append(np.hypot(*(halfway - (page.width / 2, page.height / 2))))
    rings = np.array(radii) * 5 / max(radii)
    assert len(rings) > 40 and np.abs(rings - rings.round()).max() < 0.005


def test_the_finest_maze_that_fits_keeps_its_lines_printable():
    page = page_of(generate(Square(104, 153), seed=1))
    assert min(line["linewidth"] for line in page.curves + page.lines if line["stroke"]) >= 0.75


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (["105x153", "-o", "maze.pdf"], "too fine for A4"),
        (["9000x9000", "-o", "maze.pdf"], "too fine for A4"),
        (["80x100", "--shape", "hex", "--paper", "letter", "-o", "maze.pdf"], "too fine for Letter"),
        (["--paper", "a9", "-o", "maze.pdf"], "unknown paper"),
        (["--paper", "a4", "-o", "maze.png"], "no paper size"),
    ],
)
def test_what_does_not_fit_is_refused(refused, arguments, cause):
    assert cause in refused("make", *arguments)


@pytest.mark.parametrize(
    "size, options",
    [(["300x200"], []), (["90"], ["--shape", "circle"]), (["90"], ["--word", "Emma", "--shape", "hex"])],
)
def test_the_size_that_a_refusal_names_fits(run, refused, size, options):
    named = re.search(r"Try size (\w+)", refused("make", *size, *options, "-o", "maze.pdf"))[1]
    assert run("make", named, *options, "-o", "maze.pdf").status == 0


@pytest.mark.parametrize("word, shape", [("William", "hex"), ("Maximiliane", "circle")])
def test_a_name_without_a_size_shrinks_to_the_page_and_tells_its_size(run, tmp_path, word, shape):
    options = "--word", word, "--shape", shape, "--seed", 1
    status, _, err = run("make", *options, "-o", "name.pdf", "-o", "name.json")
    assert status == 0
    run("make", re.search(r"size (\d+)", err)[1], *options, "-o", "again.json")
    assert (tmp_path / "again.json").read_bytes() == (tmp_path / "name.json").read_bytes()


def test_a_name_that_fits_keeps_its_usual_size(run):
    assert run("make", "--word", "Al", "--seed", 1, "-o", "name.pdf", "-o", "name.json") == (0, "", "")
    assert spanmaze.load("name.json").board == spanmaze.board(word="Al")


def test_a_name_that_fits_at_no_size_is_sent_to_square_cells(run, refused):
    assert "Try square cells" in refused("make", "--word", "Christopher", "--shape", "hex", "-o", "name.pdf")
    assert run("make", "--word", "Christopher", "-o", "name.pdf").status == 0


def test_only_a_png_draws_on_the_original():
    with pytest.raises(spanmaze.SpanmazeError, match="Write a PNG"):
        generate(Square(3, 3), seed=1).render("pdf", original=True)


def test_arrows_point_in_at_the_start_and_out_at_the_goal():
    page = page_of(generate(Square(9, 14), seed=2))
    way_in, way_out = (curve for curve in page.curves if curve["fill"])
    assert way_out["bottom"] < page.height / 2 < way_in["top"]
    for arrow in (way_in, way_out):  # both tips are uppermost, as the route runs upwards
        assert arrow["pts"][0][1] == pytest.approx(arrow["top"])


def test_letters_are_tinted_and_their_holes_are_not():
    picture = page_of(generate(spanmaze.board(word="O"), seed=1)).to_image(72).original.convert("RGB")
    assert picture.getpixel((picture.width // 2, picture.height // 2)) == (255, 255, 255)
    counts = {color: count for count, color in picture.getcolors(10**6)}
    assert counts[255, 238, 190] > picture.width * picture.height / 5


def test_no_size_is_named_at_which_the_word_could_not_be_made_out(refused):
    assert "size" not in refused("make", 200, "--word", "Wolfeschlegelstein", "-o", "name.pdf")


@pytest.mark.parametrize("shape, floors", [("square", 2), ("square", 9), ("triangle", 3)])
def test_the_letters_of_the_finest_stairs_are_large_enough_to_print(run, refused, shape, floors):
    options = "--shape", shape, "--floors", floors, "--title", "Up", "--seed", 1, "-o", "maze.pdf"
    assert run("make", re.search(r"Try size (\w+)", refused("make", 60, *options))[1], *options).status == 0
    with pdfplumber.open("maze.pdf") as pdf:
        assert min(letter["size"] for letter in pdf.pages[0].chars) > 6.99
        assert "▲ leads up" in pdf.pages[0].extract_text()


@pytest.mark.parametrize("language, name", [("he", "מבוך 5x4, זרע 7"), ("en", "5x4 square maze, kruskal, seed 7")])
def test_a_document_is_named_in_its_language(language, name):
    maze = generate(Square(5, 4), seed=7)
    assert page_of(maze, language=language).pdf.metadata["Title"] == name
    assert f"<title>{name}</title>" in maze.render("svg", language=language).decode()
