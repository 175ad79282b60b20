"""Tries other people's programs against the assignments."""
