"""Kinds of file that wrap their text in markup or in an archive, and how to get it out."""
