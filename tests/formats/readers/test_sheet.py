from collections import Counter

import numpy as np
import pytest

from spanmaze.formats.readers.sheet import sheet_of


@pytest.mark.parametrize("alphabet", ["#.SGab", "─│┌┼éa", "#.a😀┼b"])
@pytest.mark.parametrize("side", [9, 600])
def test_a_sheet_counts_and_finds_its_characters(alphabet, side):
    letters = np.random.default_rng(1).choice(list(alphabet), (side, side), p=[0.6, 0.3, 0.09, 0.005, 0.004, 0.001])
    sheet = sheet_of(["".join(row) for row in letters], range(side))
    assert sheet.counts == Counter(letters.ravel().tolist())
    for wanted in ("", "z", alphabet, alphabet[::2], alphabet[1:4]):
        assert np.array_equal(sheet.where(wanted), np.isin(letters, list(wanted)))
