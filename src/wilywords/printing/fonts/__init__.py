"""Font files, and turning text into their glyphs."""
