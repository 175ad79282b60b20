"""What is stored: puzzle.json, a book's JSON and links; and opening and writing files."""
