"""Mazes and their recipes: generating, solving and measuring."""
