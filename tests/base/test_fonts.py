import pytest

from spanmaze import SpanmazeError
from spanmaze.base.fonts import DEFAULT_FONT, open_font


def test_the_font_covers_four_scripts_and_comes_with_its_licence():
    assert open_font(text="Zoë Łódź Ελένη Андрей שָׁלוֹם\u200f").face.upem == 2048
    assert "Bitstream" in DEFAULT_FONT.with_name("LICENSE").read_text()


def test_a_missing_letter_is_named():
    with pytest.raises(SpanmazeError, match=r"has no '迷' \(U\+8FF7\)"):
        open_font(text="a迷")


@pytest.mark.parametrize("length", [0, 3, 400, 20_000])
def test_a_font_cut_short_is_no_font(tmp_path, length):
    (tmp_path / "cut.ttf").write_bytes(DEFAULT_FONT.read_bytes()[:length])
    with pytest.raises(SpanmazeError, match="is not a font"):
        open_font(tmp_path / "cut.ttf")
