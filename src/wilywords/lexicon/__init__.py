"""The built-in vocabulary, alphabets, rude words and ready-made themes."""
