import struct
import zlib
from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

import spanmaze
from spanmaze.boards.masks.silhouette import patches

ELL = np.zeros((160, 240), bool)
ELL[32:128, 48:80] = ELL[96:128, 48:192] = True
CELLS = ELL[32:128:8, 48:192:8]


def saved(image, format="PNG", **options):
    image.save(file := BytesIO(), format, **options)
    return file.getvalue()


def painted(ink, paper, where=ELL):
    return Image.fromarray(np.where(where[..., None], ink, paper).astype(np.uint8))


def cells(picture, size=18):
    board = spanmaze.board(size, mask=picture)
    return board.mask.reshape(board.base.height, -1)


BLACK, WHITE = (0, 0, 0), (255, 255, 255)
TURNED = Image.Exif()
TURNED[0x0112] = 6
PICTURES = {
    "dark on light": saved(painted(BLACK, WHITE)),
    "light on dark": saved(painted(WHITE, BLACK)),
    "yellow on white": saved(painted((255, 255, 0), WHITE)),
    "pale on white": saved(painted((255, 220, 230), WHITE)),
    "white on clear": saved(painted((*WHITE, 255), (*WHITE, 0))),
    "half clear": saved(painted((*BLACK, 100), (*BLACK, 0))),
    "needless alpha": saved(painted((*BLACK, 255), (*WHITE, 255))),
    "palette": saved(painted((200, 0, 0), WHITE).quantize(2)),
    "clear palette": saved(painted((*WHITE, 255), (*WHITE, 0)).quantize(2)),
    "one bit": saved(Image.fromarray(~ELL)),
    "16 bits": saved(Image.fromarray(np.where(ELL, 9000, 60000).astype(np.uint16))),
    "no margin": saved(painted(BLACK, WHITE).crop((48, 32, 192, 128))),
    "jpeg": saved(painted(BLACK, WHITE), "JPEG", quality=30),
    "cmyk": saved(painted((0, 90, 200), WHITE).convert("CMYK"), "JPEG"),
    "exif": saved(painted(BLACK, WHITE).rotate(90, expand=True), "JPEG", exif=TURNED),
    "svg": b'<svg width="24mm" height="16mm" viewBox="0 0 240 160"><path d="M48 32h32v64h112v32H48z"/></svg>',
}


@pytest.mark.parametrize("kind", PICTURES)
def test_every_way_to_save_a_shape_gives_the_same_cells(kind):
    assert np.array_equal(cells(PICTURES[kind]), CELLS)


def test_specks_neither_stay_nor_spoil_the_crop():
    dusty = ELL.copy()
    dusty[5:8, 5:8] = dusty[150, 230] = dusty[110, 100:102] = True
    assert np.array_equal(cells(saved(painted(BLACK, WHITE, dusty))), CELLS)


@pytest.mark.parametrize("shape", spanmaze.SHAPES)
def test_proportions_are_kept_on_every_shape(shape):
    width, height = np.ptp(spanmaze.board(60, shape, mask=PICTURES["one bit"]).centres, axis=0)
    assert width / height == pytest.approx(144 / 96, rel=0.04)


@pytest.mark.parametrize("seed", range(5))
def test_patches_are_those_that_scipy_finds(seed):
    ink = np.random.default_rng(seed).random((30, 40)) < 0.55
    assert np.array_equal(patches(ink) + 1, ndimage.label(ink)[0])


def bomb():
    header = b"IHDR" + struct.pack(">IIBBBBB", 60_000, 60_000, 1, 0, 0, 0, 0)
    png = PICTURES["one bit"]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


BAD = {
    "is empty": lambda: saved(Image.new("RGB", (9, 9), "white")),
    "all one colour": lambda: saved(Image.new("RGBA", (9, 9))),
    "one pixel": lambda: saved(Image.fromarray(np.pad([[True]], 4))),
    "not a PNG, JPEG or SVG": lambda: b"hello",
    "damaged picture": lambda: PICTURES["jpeg"][:-200],
    "damaged SVG": lambda: PICTURES["svg"][:-9],
    "3,600,000,000 pixels": bomb,
    "10,000,000,000 pixels": lambda: b'<svg width="100000" height="1e5"/>',
    "20 MB": lambda: bytes(20_000_001),
    "too thin": lambda: saved(Image.fromarray(np.pad(np.ones((1, 1500), bool), 9))),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_picture_gets_one_line_with_its_cause(refused, tmp_path, cause):
    (tmp_path / "bad.png").write_bytes(BAD[cause]())
    assert cause in refused("make", "--mask", "bad.png", "-o", "maze.svg")
