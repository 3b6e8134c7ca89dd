"""From a maze to bytes. The format called NAME in the table is written by a function `as_NAME(maze, style)`.

A module may also offer:

- `check(board, style)`, which refuses a board that its formats cannot hold, and otherwise gives about how many bytes
  of memory writing it takes. A format of tiles needs none: its row in the table says how much a tile takes.
- `companions(style)`, if its formats have a tileset. It gives the files that must lie beside the written one, by name.
  Such a format's `as_NAME` also takes the folder that the file goes in.
"""
