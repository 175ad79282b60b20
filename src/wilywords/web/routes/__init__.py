"""The routes. Each checks its body's form and the limits, and leaves the rules to `api`."""
