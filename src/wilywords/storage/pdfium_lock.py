"""PDFium both draws our pages and reads other people's."""

import threading

# It must never run in two threads at once, even on different documents.
PDFIUM_LOCK = threading.Lock()
