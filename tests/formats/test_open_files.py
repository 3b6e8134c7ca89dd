import gzip
import io
import tempfile

import pytest

from spanmaze import SpanmazeError, Square, Style, TooLargeError, generate, load, load_network
from spanmaze.formats import reading
from spanmaze.formats.table import FORMATS

MAZE = generate(Square(5, 4), seed=1)


@pytest.mark.parametrize("format", [name for name, format in FORMATS.items() if not format.companions(Style())])
def test_an_open_file_gets_the_rendered_bytes_and_stays_open(format):
    file = io.BytesIO()
    MAZE.save(file, format)
    assert file.getvalue() == MAZE.render(format)


def test_the_name_of_an_open_file_picks_the_format_unless_one_is_given(tmp_path):
    for format in None, "json":
        with (tmp_path / "maze.SVG").open("wb") as file:
            MAZE.save(file, format, solution=True)
        assert (tmp_path / "maze.SVG").read_bytes() == MAZE.render(format or "svg", solution=True)


@pytest.mark.parametrize("opener", [io.BytesIO, tempfile.NamedTemporaryFile, tempfile.SpooledTemporaryFile])
def test_a_maze_is_loaded_from_where_the_file_stands(opener):
    with opener() as file:
        file.write(b"\xff\0 a header")
        start = file.tell()
        MAZE.save(file, "png")
        file.seek(start)
        assert load(file) == MAZE and not file.closed


def test_a_compressed_file_is_written_and_read(tmp_path):
    with gzip.open(tmp_path / "maze.gz", "wb") as file:
        MAZE.save(file, "json")
    with gzip.open(tmp_path / "maze.gz") as file:
        assert load(file) == MAZE


def test_a_file_that_takes_a_few_bytes_at_a_time_gets_them_all():
    class Slow(io.BytesIO):
        def write(self, content):
            return super().write(content[:7])

    MAZE.save(file := Slow(), "text")
    assert file.getvalue() == MAZE.render("text")


def test_a_network_is_loaded_from_an_open_file():
    assert list(load_network(io.BytesIO(b"a b 1\nb c 2\na c 3")).span().edges()) == [("a", "b", 1), ("b", "c", 2)]


@pytest.mark.parametrize("format, said", [(None, "format='svg'"), ("tmx", "tileset"), ("gif", "unknown format")])
def test_a_format_that_cannot_go_in_an_open_file_is_refused(format, said):
    with pytest.raises(SpanmazeError, match=said):
        MAZE.save(file := io.BytesIO(), format)
    assert not file.getvalue()


@pytest.mark.parametrize("call, right, wrong", [(load, "r", "a"), (load_network, "r", "a"), (MAZE.save, "w", "r")])
def test_a_file_in_the_wrong_state_is_named_with_the_mode_to_use(tmp_path, call, right, wrong):
    (path := tmp_path / "maze.txt").touch()
    for mode, cause in (right, "open for text"), (wrong + "b", "not (read|writ)able"):
        with path.open(mode) as file, pytest.raises(SpanmazeError, match=f"maze.txt: it is {cause}. .*'{right}b'"):
            call(file)
    with pytest.raises(SpanmazeError, match="it is closed"):
        call(file)


def test_an_open_file_has_the_same_limit_as_a_path(monkeypatch):
    monkeypatch.setattr(reading, "MAX_BYTES", 5000)
    with pytest.raises(TooLargeError, match="the file is larger"):
        load(io.BytesIO(b"#" * 6000))


def test_a_class_of_files_is_not_an_open_file():
    with pytest.raises(SpanmazeError, match="must be a string or a Path or an open binary file"):
        load(io.BytesIO)
