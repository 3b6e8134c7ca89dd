"""Tuned twins. Each gives exactly the result of a plain algorithm in `graphs`, and a test says so.

| Twin | Of | For |
|---|---|---|
| `kruskal`, `chunk`, `peeling`, `stitch`, on an `area` | Kruskal | a large rectangle of squares |
| `boruvka` | Kruskal | any board |
| `filtered_kruskal`, `order` | Kruskal and its sort | a graph with many edges |
| `nearest`, `nearest_at_once`, `boxes` | Kruskal on every pair | points |
| `prim`, `wilson`, `backtracker`, on the `byte_grid` | their namesakes | a rectangle of squares |
| `whole_arrays`, `lists` | the generators | a job too small to wait for the compiler, or a machine without it |
| `search`, on the table of `ways` | the search | any board, compiled or not |
| `grid_search`, `counting` | the search, and counting trees | a rectangle of squares |
| `many_trees`, `lanes`, `many_routes` | the generators and the search | a dataset's small mazes |

In a rectangle, cell (row, column) is node `row * width + column`. The walls below cells are numbered first, row by
row, then the walls to the right of cells.
"""
