"""One writer for each type of file."""
