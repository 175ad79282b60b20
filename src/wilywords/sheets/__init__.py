"""Page layout, drawn once for PDF, SVG and PNG; and the playable page."""
