"""The PDF format: the file, and the fonts embedded in it."""
