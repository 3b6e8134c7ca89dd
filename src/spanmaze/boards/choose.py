"""From the options that a user gives to a board."""

from spanmaze.base.checks import checked
from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import FilePath
from spanmaze.base.fonts import require_harfbuzz
from spanmaze.boards.board import Board
from spanmaze.boards.shapes import ShapeName, whole_board


@checked
def board(
    size: str | int | None = None,
    shape: ShapeName = "square",
    *,
    mask: FilePath | bytes | None = None,
    word: str | None = None,
    font: FilePath | None = None,
) -> Board:
    """The board that `spanmaze make` would use for these options.

    `mask` is a PNG, JPEG or SVG: its path or its bytes. With a mask or a word, `size` is the most that the board
    may measure, so one number is its longer side.

    >>> board(60, word="MAZE").size
    '60x15'
    """
    if mask is not None and word is not None:
        raise SpanmazeError("a board takes its outline from a mask or from a word, not both. Leave one out.")
    if font is not None and word is None:
        raise SpanmazeError("a font is used only for a word. Add --word TEXT, or leave the font out.")
    if word is not None:
        require_harfbuzz()
        from spanmaze.boards.masks.word import word_silhouette

        silhouette = word_silhouette(word, font)
    elif mask is not None:
        from spanmaze.boards.masks.picture import picture_silhouette

        silhouette = picture_silhouette(mask)
    else:
        return whole_board(shape, size)
    from spanmaze.boards.masks.cells import base_for, laid_on

    return laid_on(base_for(silhouette, shape, size), silhouette)
