"""Bytes to grids, lists and themes, and back."""
