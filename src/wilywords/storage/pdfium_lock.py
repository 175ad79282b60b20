"""The lock around PDFium, which is used both to draw our pages and to read users' PDFs."""

import threading

# PDFium must never run in two threads at once, even on different documents.
PDFIUM_LOCK = threading.Lock()
