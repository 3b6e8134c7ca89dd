"""Which font sets a user's text: ours if it has the letters, or else the one that the user named."""

from functools import cache
from pathlib import Path

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import FilePath
from spanmaze.base.fonts import DEFAULT_FONT, open_font


class Lettering:
    def __init__(self, spare: FilePath | None) -> None:
        self.paths = {"ours": DEFAULT_FONT} | ({} if spare is None else {"spare": Path(spare)})
        self.fonts = {name: open_font(path) for name, path in self.paths.items()}
        self.font_for = cache(self._font_for)

    def _font_for(self, text: str) -> str:
        """The key of the first font that has every letter of `text`; an error if none has."""
        for name, font in self.fonts.items():
            missing = [each for each in text if each.isprintable() and not font.get_nominal_glyph(ord(each))]
            if not missing:
                return name
        raise SpanmazeError(
            f"the font {self.paths[name].name} has no {missing[0]!r} (U+{ord(missing[0]):04X}), which {text!r} needs. "
            "Name a font that has it with --font, or write .md."
        )
