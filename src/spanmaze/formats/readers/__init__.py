"""Mazes that other people made: one module a kind of file."""
