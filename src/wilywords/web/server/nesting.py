"""How deeply a request's JSON is nested, found without the recursion that parsing it takes."""

from itertools import accumulate

from wilywords.web import limits

_STEPS = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_ALL_BUT_BRACKETS = bytes(code for code in range(256) if code not in _STEPS)


def is_too_deep(body: bytes) -> bool:
    # Once the escapes are gone, every second piece between quotes is a string, and doesn't count.
    pieces = body.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"')
    brackets = b"".join(pieces[::2]).translate(None, _ALL_BUT_BRACKETS)
    return any(depth > limits.NESTING for depth in accumulate(_STEPS[each] for each in brackets))
