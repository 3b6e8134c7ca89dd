"""Drawing. A maze of any shape becomes a `scene`, and that `svg` or `pdf`; square cells also go by `tile_canvas` to
`text` and `pixels`. `animation` paints the frames of a replay, and `network` draws a weighted graph.
"""
