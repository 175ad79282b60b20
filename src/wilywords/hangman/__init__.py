"""The rules of evil hangman, its hosts, and perfect play."""
