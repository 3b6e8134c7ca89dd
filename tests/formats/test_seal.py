from io import BytesIO

import pytest
from PIL import Image, ImageOps
from PIL.PngImagePlugin import PngInfo

import spanmaze
from spanmaze import SpanmazeError, generate
from spanmaze.formats.reading import read

CASES = [({}, {"look": "tubes"}), ({}, {"title": "Hello"}), ({"weave": 0.5}, {}), ({"floors": 2}, {"solution": True})]


@pytest.mark.parametrize("format", ["png", "svg"])
@pytest.mark.parametrize(("options", "style"), CASES)
def test_a_picture_reads_back_as_the_same_maze(options, style, format):
    maze = generate(spanmaze.board("6x5"), seed=1, **options)
    assert read(maze.render(format, **style)).render("json") == maze.render("json")


@pytest.mark.parametrize(("options", "style"), CASES)
def test_an_edited_picture_is_refused(options, style):
    maze = generate(spanmaze.board("6x5"), seed=1, **options)
    picture, texts, mirrored = Image.open(BytesIO(maze.render("png", **style))), PngInfo(), BytesIO()
    for key, text in picture.text.items():
        texts.add_text(key, text)
    ImageOps.mirror(picture).save(mirrored, "png", pnginfo=texts)
    for content in (mirrored.getvalue(), maze.render("svg", **style).replace(b"#ffffff", b"#fffffe")):
        with pytest.raises(SpanmazeError, match="was changed"):
            read(content)
