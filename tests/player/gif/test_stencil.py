import numpy as np
import pytest

from spanmaze.player.gif.palette import PALETTE, Paint, nearest
from spanmaze.player.gif.stencil import Stencil


def test_every_colour_of_the_palette_is_nearest_to_itself():
    assert np.array_equal(PALETTE[nearest(PALETTE)], PALETTE) and len(PALETTE) < 256


@pytest.mark.parametrize("arc", [(50, 10, 10, 50, -40), (10, 50, 50, 10, 40)])
def test_an_arc_follows_its_circle_with_smooth_edges(arc):
    stencil = Stencil((60, 60), [])
    stencil.add_line(np.array([arc], float), 4)
    picture = stencil.painter().paint(np.array([Paint.KEPT], np.uint8))[:50, :50]
    off = abs(np.hypot(*(np.indices(picture.shape) + 0.5 - 50)) - 40)
    assert (picture[off < 1.2] == Paint.KEPT).all() and (picture[off > 2.8] == Paint.NONE).all()
    assert len(np.unique(picture)) > 5


def test_a_removed_wall_leaves_no_notch_in_one_that_it_met():
    def picture(lines, paints):
        stencil = Stencil((40, 40), [])
        for line in lines:
            stencil.add_line(np.array([line], float), 5)
        return stencil.painter().paint(np.array(paints, np.uint8))

    wall, slanted = (5, 5, 35, 5, 0), (5, 5, 20, 31, 0)
    assert np.array_equal(picture([wall, slanted], [Paint.KEPT, Paint.NONE]), picture([wall], [Paint.KEPT]))
