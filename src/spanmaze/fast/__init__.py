"""Tuned twins. Each gives exactly the result of a plain algorithm in `graphs`, and a test says so.

| Twin | Of | For |
|---|---|---|
| `kruskal`, `chunk`, `stitch`, `boruvka` | Kruskal | a large rectangle of squares |
| `whole_arrays` | Kruskal | a machine without Numba |
| `filtered_kruskal`, `order` | Kruskal and its sort | a graph with many edges |
| `nearest` | Kruskal on every pair | points |
| `prim`, `search`, `route`, `counting` | their namesakes | a rectangle of squares |
| `many_trees`, `lanes`, `many_routes` | the generators and the search | a dataset's small mazes |

In a rectangle, cell (row, column) is node `row * width + column`. The walls below cells are numbered first, row by
row, then the walls to the right of cells.
"""
