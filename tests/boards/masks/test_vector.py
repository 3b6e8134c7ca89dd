from base64 import b64encode

import pytest
import resvg_py
from PIL import Image

import spanmaze
from spanmaze.boards.masks import vector

OPEN = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" viewBox="0 0 40 40">'
BOX = '<rect width="10" height="10"/>'


def svg(body):
    return f"{OPEN}{body}</svg>"


def image(address, key="href"):
    return f'<image {key}="{address}" width="30" height="15" preserveAspectRatio="none"/>'


def data(kind, content):
    return f"data:{kind};base64,{b64encode(content).decode()}"


@pytest.fixture
def private(tmp_path):
    Image.new("RGB", (4, 4)).save(path := tmp_path / "private.png")
    return path


WAYS_OUT = {
    "image": lambda path: svg(image(path)),
    "xlink": lambda path: svg(image(path, "x:href")),
    "relative": lambda path: svg(image(path.name)),
    "fragment": lambda path: svg(image(f"#/../{path.name}")),
    "file address": lambda path: svg(image(path.as_uri())),
    "use": lambda path: svg(f'<use href="{path}#a"/>'),
    "feImage": lambda path: svg(f'<filter id="f"><feImage href="{path}"/></filter><g filter="url(#f)">{BOX}</g>'),
    "url": lambda path: svg(f'<rect style="fill: URL( {path})"/>'),
    "import": lambda path: svg(f'<style>@import "{path}";</style>'),
    "entity": lambda path: f'<!DOCTYPE svg [<!ENTITY e SYSTEM "{path}">]>' + svg("<text>&e;</text>"),
    "default attribute": lambda path: f'<!DOCTYPE svg [<!ATTLIST image href CDATA "{path}">]>' + svg("<image/>"),
    "nested": lambda path: svg(image(data("image/svg+xml", svg(image(path)).encode()))),
    "nested as a png": lambda path: svg(image(data("image/png", svg(image(path)).encode()))),
}


def test_the_bare_renderer_does_read_other_files(private):
    assert resvg_py.svg_to_bytes(svg(image(private))) != resvg_py.svg_to_bytes(svg(""))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("way", WAYS_OUT)
def test_an_svg_that_names_a_file_never_reaches_the_renderer(private, monkeypatch, way, encoding):
    monkeypatch.setattr(vector.subprocess, "run", lambda *_, **__: pytest.fail("it was drawn"))
    with pytest.raises(spanmaze.SpanmazeError, match=r"another file|entities"):
        spanmaze.board(mask=WAYS_OUT[way](private).encode(encoding))


def test_embedded_pictures_and_inner_references_are_drawn(private):
    assert spanmaze.board(20, mask=svg(image(data("image/png", private.read_bytes()))).encode()).size == "20x10"
    reused = '<linearGradient id="g"><stop/></linearGradient>'
    reused += f'<g id="a" fill="url(\'#g\')">{BOX}</g><use x:href="#a" y="10"/>'
    assert spanmaze.board(20, mask=svg(reused).encode()).size == "10x20"


def test_text_is_drawn_whatever_font_it_asks_for():
    board = spanmaze.board(mask=svg('<text y="30" font-size="20" font-family="Unknown">I</text>').encode())
    assert board.base.height > 3 * board.base.width


def test_an_svg_nested_too_deep_is_refused_before_any_renderer_is_chosen():
    with pytest.raises(spanmaze.SpanmazeError, match="cannot be drawn"):
        vector.vetted("deep.svg", svg("<g>" * 5000 + "</g>" * 5000).encode())


def test_drawing_is_stopped_at_the_limit(monkeypatch):
    monkeypatch.setattr(vector, "MAX_SECONDS", 0)
    with pytest.raises(spanmaze.TooLargeError, match="seconds to draw"):
        spanmaze.board(mask=svg(BOX).encode())
