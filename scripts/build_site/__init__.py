"""Builds the static site. docs/architecture.md says how its parts fit together."""
