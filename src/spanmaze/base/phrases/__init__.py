"""The words that are printed on a page. Each language is one file in this folder, and `en.toml` is the model."""

import re
import tomllib
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from spanmaze.base.errors import SpanmazeError, shown
from spanmaze.base.files import FilePath, read_limited

LANGUAGES = {file.stem: file for file in sorted(Path(__file__).parent.glob("*.toml"))}
MODEL = LANGUAGES["en"]
MAX_BYTES, LONGEST_PHRASE = 1_000_000, 100

_BLANK = re.compile(r"\{(\w*)\}")


@dataclass(frozen=True)
class Phrases:
    """One language: its tag, such as `he`, its direction, and each phrase under its key."""

    language: str
    right_to_left: bool
    texts: Mapping[str, str]

    def say(self, key: str, **values: object) -> str:
        """The phrase, with `values` in its blanks."""
        return _BLANK.sub(lambda blank: str(values[blank[1]]), self.texts[key])


def phrases(language: FilePath = "en") -> Phrases:
    """The phrases of one of `LANGUAGES`, or those in a user's own .toml file.

    >>> phrases("en").say("floor", number=2), phrases("he").right_to_left
    ('Floor 2', True)
    """
    path = file_of(language)
    texts = _read(path)
    _check(path, texts)
    return Phrases(texts.pop("language"), texts.pop("direction") == "rtl", texts)


def file_of(language: FilePath) -> Path:
    """The file that holds a language's phrases. It is an input, which no output may replace."""
    if Path(language).suffix.lower() == ".toml":
        return Path(language)
    if str(language).lower() not in LANGUAGES:
        raise SpanmazeError(
            f"unknown language {shown(str(language))}. Choose from {', '.join(LANGUAGES)}, "
            f"or translate a copy of {MODEL} and name that .toml file."
        )
    return LANGUAGES[str(language).lower()]


def _read(path: Path) -> dict[str, str]:
    content = read_limited(path, MAX_BYTES)
    try:
        table = tomllib.loads(content.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise SpanmazeError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except (ValueError, RecursionError) as error:
        raise SpanmazeError(f'{path} is not TOML: {error}. Write each line as key = "phrase".') from None
    for key, text in table.items():
        if not isinstance(text, str) or not 0 < len(text.strip()) <= LONGEST_PHRASE:
            raise SpanmazeError(f"in {path}, {shown(key)} must be 1 to {LONGEST_PHRASE} letters between quotes.")
    return {key: unicodedata.normalize("NFC", " ".join(text.split())) for key, text in table.items()}


@cache
def _model() -> dict[str, str]:
    return _read(MODEL)


def _check(path: Path, texts: dict[str, str]) -> None:
    """Refuse a file that lacks one of the model's keys or blanks, or that has others."""
    if unknown := [key for key in texts if key not in _model()]:
        raise SpanmazeError(f"{path} has an unknown key {shown(unknown[0])}. Use the keys of {MODEL}.")
    for key, english in _model().items():
        if key not in texts:
            raise SpanmazeError(f'{path} has no {key}. Add it, translated: {key} = "{english}"')
        if set(_BLANK.findall(texts[key])) != set(_BLANK.findall(english)):
            raise SpanmazeError(f'in {path}, {key} must have the same names in braces as "{english}".')
    if texts["direction"] not in ("ltr", "rtl"):
        raise SpanmazeError(f'in {path}, direction must be "ltr" (left to right) or "rtl".')
    if not re.fullmatch(r"[a-zA-Z]{2,3}(-[a-zA-Z0-9]{1,8})*", texts["language"]):
        raise SpanmazeError(f'in {path}, language must be a tag such as "fr" or "pt-BR".')
