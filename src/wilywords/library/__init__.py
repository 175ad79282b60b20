"""The public functions for word searches: each checks its keywords and calls its job."""
