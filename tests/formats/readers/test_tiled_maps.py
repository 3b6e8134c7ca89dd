"""Tiled maps as the editor saves them."""

import gzip
import json
import zlib
from base64 import b64encode

import numpy as np
import pytest

from spanmaze import SpanmazeError
from spanmaze.formats.reading import read

TILES = np.array([[2, 2, 2, 2, 2], [2, 1, 1, 1, 2], [2, 1, 2, 1, 2], [2, 2, 2, 2, 2]], "<u4")
KINDS = '<tile id="0" type="floor"/><tile id="1" class="Wall"/><tile id="2" type="start"/>'
TILESET = f'<tileset firstgid="1" tilewidth="10" tileheight="10">{KINDS}</tileset>'
EXTERNAL = '<tileset firstgid="1" source="art.tsx"/>'


def listed(tiles):
    return ",\n".join(",".join(map(str, row)) for row in tiles)


def layer(tiles=TILES, more=""):
    return f'<layer {more}><data encoding="csv">\n{listed(tiles)}\n</data></layer>'


def tmx(*parts, tileset=TILESET, more='orientation="orthogonal" width="5" height="4"', **legend):
    return read(f'<map {more} tilewidth="10" tileheight="10">{tileset}{"".join(parts)}</map>'.encode(), **legend)


def objects(*each, more=""):
    return f"<objectgroup {more}>{''.join(f'<object {one}/>' for one in each)}</objectgroup>"


def has_the_walls(maze):
    return np.array_equal(maze.to_tiles(), TILES == 2)


@pytest.mark.parametrize("name, pack", [("", bytes), ("zlib", zlib.compress), ("gzip", gzip.compress)])
def test_base64_layers_are_read_without_their_flips(name, pack):
    data = b64encode(pack((TILES | 0xA000_0000).tobytes())).decode()
    assert has_the_walls(tmx(f'<layer><data encoding="base64" compression="{name}">\n {data}\n</data></layer>'))
    layers = [{"type": "tilelayer", "encoding": "base64", "compression": name, "data": data}]
    file = {"orientation": "orthogonal", "width": 5, "height": 4, "tilewidth": 1, "tileheight": 1, "layers": layers}
    assert has_the_walls(read(json.dumps(file).encode(), wall=2))


def test_tiles_may_be_long_numbers_or_elements():
    assert has_the_walls(tmx(layer(TILES | 0x8000_0000)))
    elements = "".join(f'<tile gid="{number}"/>' for number in TILES.flat)
    assert has_the_walls(tmx(f"<layer><data>{elements}</data></layer>"))


def test_an_infinite_map_is_cut_to_its_tiles():
    left, right = np.hsplit(np.pad(TILES, ((1, 0), (2, 1))), 2)
    chunks = "".join(
        f'<chunk x="{x}" y="-5" width="4" height="5">{listed(part)}</chunk>' for x, part in ((-4, left), (0, right))
    )
    start = objects('name="start" x="-5" y="-25"')
    maze = tmx(
        f'<layer><data encoding="csv">{chunks}</data></layer>', start, more='orientation="orthogonal" infinite="1"'
    )
    assert has_the_walls(maze) and maze.start == (1, 1)


def test_of_several_layers_the_top_tile_counts():
    walls, floor = np.where(TILES == 2, 2, 0), np.where(TILES == 1, 1, 0)
    assert has_the_walls(tmx(layer(TILES * 0 + 1), f"<group>{layer(walls)}</group>"))
    assert has_the_walls(tmx(layer(TILES * 0 + 2), layer(floor)))
    assert has_the_walls(tmx(layer(walls)))


def test_a_legend_names_tiles_of_any_layer_and_objects():
    assert has_the_walls(tmx(layer(TILES * 0 + 7), layer(np.where(TILES == 2, 25, 0)), tileset=EXTERNAL, wall=25))
    assert has_the_walls(tmx(layer(np.where(TILES == 2, 0, 9)), tileset=EXTERNAL, wall=0))
    marked = TILES.copy()
    marked[1, 1] = 8
    maze = tmx(layer(marked), objects('type="Exit" x="35" y="25"'), tileset=EXTERNAL, wall=2, marks="8,exit")
    assert (maze.start, maze.goals) == ((1, 1), ((2, 3),))


@pytest.mark.parametrize(
    "parts",
    [
        (layer(), objects('name="Start" type="Spawn" x="30" y="10" width="10" height="10"')),
        (layer(), objects('class="start" x="15" y="15"', more='offsetx="20"')),
        (
            layer(),
            '<group offsetx="10" offsety="-10">',
            objects('name="start" x="15" y="25"', more='offsetx="10"'),
            "</group>",
        ),
        (layer(more='offsetx="-20"'), objects('name="start" x="15" y="15"')),
        (layer(), objects('name="start" x="40" y="10" width="10" height="10" rotation="90"')),
        (layer(), objects('gid="3" x="30" y="20" width="10" height="10"')),
        (layer(), objects('gid="2147483651" x="40" y="10" rotation="180"')),
        (
            layer(),
            '<objectgroup><object name="start"><polygon points="30,10 40,10 35,20"/></object></objectgroup>',
        ),
    ],
)
def test_the_start_is_the_tile_under_the_middle_of_its_object(parts):
    assert tmx(*parts).start == (1, 3)


@pytest.mark.parametrize("alignment, x, y", [("topleft", 30, 10), ("center", 35, 15), ("bottomright", 40, 20)])
def test_a_tile_object_hangs_as_its_tileset_says(alignment, x, y):
    tileset = TILESET.replace("<tileset", f'<tileset objectalignment="{alignment}"')
    assert tmx(layer(), objects(f'gid="3" x="{x}" y="{y}"'), tileset=tileset).start == (1, 3)


@pytest.mark.parametrize(
    "parts, options, cause",
    [
        ([layer()], {"tileset": EXTERNAL}, "tiles 1, 2 are walls.*--wall"),
        ([layer()], {"wall": 7}, "no tile 7"),
        ([layer()], {"wall": "#"}, "numbers"),
        ([layer()], {"marks": "hero,exit"}, "no tile or object hero"),
        ([layer()], {"more": 'orientation="hexagonal"'}, "hexagonal"),
        ([layer()], {"more": 'orientation="orthogonal" width="99999" height="99999"'}, "limit"),
        ([layer(TILES[:3])], {}, "damaged"),
        ([layer(np.where(TILES == 2, 0, 1))], {}, "empty places"),
        ([layer(), layer(more='visible="0"')], {}, "hidden"),
        ([layer(), layer(more='offsetx="10"')], {}, "offsets"),
        (['<layer><data encoding="base64" compression="zstd">AA==</data></layer>'], {}, "zstd"),
        ([objects()], {}, "no tile layer"),
        ([layer(), objects('name="start" x="5" y="5"')], {}, "0,0, which is not floor"),
        ([layer(), objects('name="start" x="nan"')], {}, "damaged"),
        ([layer(), objects('name="goal" type="start"')], {}, "both"),
        ([layer(), objects('name="start" template="a.tx"')], {}, "template"),
        ([layer(), objects('name="start" gid="1"')], {"tileset": EXTERNAL, "wall": 2}, "alignment"),
    ],
)
def test_what_the_map_leaves_open_is_refused(parts, options, cause):
    with pytest.raises(SpanmazeError, match=cause):
        tmx(*parts, **options)
