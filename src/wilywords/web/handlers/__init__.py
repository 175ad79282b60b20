"""What each route does: JSON in, and JSON or a file out.

Nothing here needs a server or a framework, so the same code can run inside a browser.
"""

from wilywords.web.handlers.reply import Download, Reply
from wilywords.web.handlers.routes import ROUTES, handle, handler_for

__all__ = ["ROUTES", "Download", "Reply", "handle", "handler_for"]
