"""A maze of any shape becomes a `scene`, which `svg` or `pdf` draws. Square cells also go by `tile_canvas` to `text`
and `pixels`.
"""
