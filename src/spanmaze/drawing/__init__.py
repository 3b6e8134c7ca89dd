"""Pictures of a maze.

A maze of any shape becomes a `scene` of `layers`, which `svg`, `painting` or `pdf` draws. The layers are its walls or
`tubes`, the `signs` in its cells, and the captions of its `floors`. A `sheet` lays them on paper.

Plain square cells have a shorter way too: `tile_canvas` gives a byte a tile, which becomes `text` or `pixels`.
"""
