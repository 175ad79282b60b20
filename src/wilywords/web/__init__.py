"""The web app: its routes, and its pages in `static/`."""
