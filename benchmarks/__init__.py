"""Each module here has `measure()`, which checks its answers and yields figures."""
