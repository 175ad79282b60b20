"""The web app: `handlers/` answer requests, `server/` carries them, and `site.py` has the pages."""
