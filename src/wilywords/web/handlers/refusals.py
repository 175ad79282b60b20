"""Whatever stops a request becomes a 4xx reply: `{"message", "field", "remedies"}`."""

from wilywords.messages import DoesNotFitError, WilywordsError, message_of
from wilywords.web import limits
from wilywords.web.handlers.option_naming import Controls, as_sentence
from wilywords.web.handlers.reply import Json, Reply

NOT_A_JSON_OBJECT = "send a JSON object, with Content-Type: application/json."


def refusal(error: WilywordsError, controls: Controls) -> Reply:
    """The reply for an error in the user's input."""
    # A book's error has a summary, and a problem for each theme that can't work.
    message = message_of(getattr(error, "summary", error))
    body: Json = {
        "message": controls.sentence(message),
        "field": error.field,
        "remedies": controls.remedies(message),
    }
    if problems := getattr(error, "problems", ()):
        body["problems"] = [controls.sentence(problem) for problem in problems]
    if isinstance(error, DoesNotFitError) and error.size and max(error.size) <= limits.SIDE:
        body["size"] = "{}x{}".format(*error.size)
    return Reply(422, body)


def plain_refusal(status: int, message: str) -> Reply:
    """The reply for a fault that is in no one field."""
    return Reply(status, {"message": as_sentence(message), "field": None, "remedies": []})
