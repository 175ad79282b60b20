"""Puzzles on paper: pages are laid out once, and a writer saves them as a type of file."""
