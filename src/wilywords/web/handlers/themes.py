"""Finding ready-made themes."""

from wilywords.jobs.find_themes import SearchOptions, find_themes
from wilywords.lexicon.ready_themes import theme_to_dict
from wilywords.web.handlers.fields import Field
from wilywords.web.handlers.reply import Json
from wilywords.web.handlers.request import Handler, Request

_QUERY = Field(
    name="query",
    kind=str,
    default="",
    help="Words to look for in each theme's name, title and tags.",
    example="animals",
)


def _themes(request: Request) -> Json:
    return {
        "themes": [theme_to_dict(theme) for theme in find_themes(request["query"], request.options)]
    }


THEMES = Handler(_themes, "The ready-made `themes` that match.", [_QUERY], SearchOptions)
