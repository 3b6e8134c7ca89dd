"""Tuned paths for the full square board. Each gives exactly the result of its twin in `graphs`.

Cell (row, column) is node `row * width + column`. The walls below cells are numbered first, row by row,
then the walls to the right of cells.
"""
