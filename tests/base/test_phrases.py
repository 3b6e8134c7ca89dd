import re

import pytest

from spanmaze import SpanmazeError
from spanmaze.base.fonts import open_font
from spanmaze.base.phrases import LANGUAGES, MODEL, phrases


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_is_whole_and_our_font_has_its_letters(language):
    words = phrases(language.upper())
    assert words.language == language and words.right_to_left == (language == "he")
    open_font(text="".join(words.texts.values()))


def test_a_users_phrase_stays_text(tmp_path):
    (tmp_path / "fr.toml").write_text(MODEL.read_text().replace("Floor {", "{0.x} %s Étage {"), "utf-8-sig")
    assert phrases(tmp_path / "fr.toml").say("floor", number=2) == "{0.x} %s Étage 2"


@pytest.mark.parametrize(
    "old, new, cause",
    [
        (b'start = "START"', b"", "has no start"),
        (b"start =", b"strat =", "unknown key 'strat'"),
        (b'"START"', b"START", "line 7"),
        (b'"START"', b"7", "between quotes"),
        (b'"START"', b'" "', "between quotes"),
        (b"START", b"D\xe9part", "UTF-8"),
        (b"Floor {number}", b"Etage {nombre}", 'as "Floor {number}"'),
        (b'"ltr"', b'"down"', "direction must be"),
        (b'"en"', b'"French (Paris)"', "a tag"),
    ],
)
def test_a_faulty_file_is_refused_with_its_fault(tmp_path, old, new, cause):
    (tmp_path / "fr.toml").write_bytes(MODEL.read_bytes().replace(old, new))
    with pytest.raises(SpanmazeError, match=re.escape(cause)):
        phrases(tmp_path / "fr.toml")
