"""The built-in vocabulary, alphabets and rude words."""
