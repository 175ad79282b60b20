"""The checks of the word-search assignment: its solver and its maker."""
