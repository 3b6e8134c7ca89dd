"""Diagrams: SVGs of our own that hold text, such as a chart. They are saved as they are, or as PNG."""

from collections.abc import Sequence
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import FilePath, check_distinct, check_writable, write_together
from spanmaze.base.fonts import DEFAULT_FONT


def text(x: float, y: float, words: str, color: str, size: float = 14, anchor: str = "start") -> str:
    """An SVG element for a line of text whose baseline is at `y`."""
    font = f'font-family="Helvetica, Arial, sans-serif" font-size="{size:g}" fill="{color}"'
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" {font}>{escape(words)}</text>'


def check_paths(paths: Sequence[FilePath], what: str) -> None:
    """Refuse paths that `save` could not write. `what` names the diagram, as in "a chart"."""
    check_distinct(paths, [])
    for path in paths:
        if Path(path).suffix.lower() not in (".svg", ".png"):
            raise SpanmazeError(f"cannot write {path}: {what} is SVG or PNG. End the name in .svg or .png.")
        check_writable(path)


def save(svg: str, paths: Sequence[FilePath]) -> None:
    """Write the diagram to each path, in the format of its extension."""
    write_together({path: as_png(svg) if Path(path).suffix.lower() == ".png" else svg.encode() for path in paths})


def as_png(svg: str) -> bytes:
    """The diagram at twice its size, which looks the same on every machine.

    The text is set in the light font that Pillow carries, and any letter that it lacks in our bold one.
    """
    import resvg_py
    from PIL import ImageFont

    font = ImageFont.load_default(size=14)
    assert isinstance(font, ImageFont.FreeTypeFont)
    with TemporaryDirectory() as folder:
        file = Path(folder, "font.ttf")
        file.write_bytes(font.font_bytes)
        fonts, family = [str(file), str(DEFAULT_FONT)], font.getname()[0]
        return resvg_py.svg_to_bytes(svg, zoom=2, skip_system_fonts=True, font_files=fonts, sans_serif_family=family)
