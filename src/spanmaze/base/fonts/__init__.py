"""The font that ships with spanmaze, and the checks on a font that a user names."""

import unicodedata
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import FilePath, read_limited

if TYPE_CHECKING:
    from uharfbuzz import Font

DEFAULT_FONT: Path = Path(__file__).with_name("DejaVuSans-Bold.ttf")
MAX_BYTES = 100_000_000


def require_harfbuzz() -> None:
    """Refuse to set text where uharfbuzz is not installed, as on Windows on Arm, for which it has no wheel."""
    if not find_spec("uharfbuzz"):
        raise SpanmazeError("words and books need uharfbuzz. Run: pip install uharfbuzz (on Arm, use an x64 Python).")


def open_font(path: FilePath | None = None, text: str = "") -> "Font":
    """The font at `path`, or ours; an error if the file is no font, or lacks a letter of `text`.

    >>> open_font(text="Zoë שלום").face.upem
    2048
    """
    require_harfbuzz()
    import uharfbuzz

    face = uharfbuzz.Face(read_limited(DEFAULT_FONT if path is None else path, MAX_BYTES))
    if not face.unicodes or not {"glyf", "CFF ", "CFF2"} & set(face.table_tags):
        raise SpanmazeError(f"{path} is not a font with outlines. Name a .ttf or .otf file.")
    font = uharfbuzz.Font(face)
    for letter in text:
        invisible = unicodedata.category(letter) == "Cf"  # joiners and marks of direction need no glyph
        if not invisible and not font.get_nominal_glyph(ord(letter)):
            raise SpanmazeError(
                "the font {font} has no {letter!r} (U+{number}). Leave it out, or name a font that has it with --font.",
                code="word.letter",
                font=Path(path or DEFAULT_FONT).name,
                letter=letter,
                number=f"{ord(letter):04X}",
            )
    return font
