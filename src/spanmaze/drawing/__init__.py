"""A maze of any shape becomes a `scene` of `layers`, which `svg`, `painting` or `pdf` draws. Its parts are walls or
`tubes`, the `signs` in cells, and the captions of `floors`; `sheet` lays it on paper. The plain walls of square cells
also go by `tile_canvas` to `text` and `pixels`.
"""
