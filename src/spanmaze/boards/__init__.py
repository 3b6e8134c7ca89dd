"""Boards: graphs with geometry. Cells are nodes, and inner walls are edges."""
