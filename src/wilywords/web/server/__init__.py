"""The HTTP server around the handlers. Only this folder knows of FastAPI."""
