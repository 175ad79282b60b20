"""Builds the static site. docs/site.md says how its parts fit together."""
