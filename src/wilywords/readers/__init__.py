"""Readers turn a user's file or text into a grid, a word list or a book's themes."""
