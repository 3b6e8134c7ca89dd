from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from spanmaze.base.png import encoded


@pytest.mark.parametrize("colors", [1, 2, 3, 4, 5, 16, 17, 256, 257])
@pytest.mark.parametrize("shape", [(1, 1), (7, 13), (8, 16), (700, 1001)])
def test_pillow_reads_the_same_colours_and_text(colors, shape):
    rng = np.random.default_rng(colors)
    palette = rng.integers(256, size=(colors, 3))
    rows = rng.integers(colors, size=shape, dtype=np.min_scalar_type(colors - 1))
    pixels = rows.repeat(rng.integers(1, 4, len(rows)), axis=0)
    content = encoded(pixels, list(map(tuple, palette)), {"note": "a maze"})
    Image.open(BytesIO(content)).verify()
    picture = Image.open(BytesIO(content))
    assert (picture.mode, picture.info["note"]) == ("P" if colors <= 256 else "RGB", "a maze")
    assert np.array_equal(picture.convert("RGB"), palette[pixels])
