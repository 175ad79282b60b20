"""Which options each job takes, and their defaults there.

Each job has a module of its own, so that a command loads only the code that it needs.
"""
