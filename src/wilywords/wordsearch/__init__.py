"""Grids and puzzles, the solver and the maker."""
