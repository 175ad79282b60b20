"""Pins the names, arguments, flags, routes and formats that others build on.

Each is a line of tests/data/public-surface.txt. Add lines to it; never change or remove one.
`python -m tests.test_public_surface` adds those that are missing.
"""

import dataclasses
import enum
import inspect
import re

import click

import wilywords
from tests.support import DATA, assert_refused, run
from wilywords.cli import group
from wilywords.storage import book_json, link, puzzle_json
from wilywords.web.server.app import create_app

PINNED = set((DATA / "public-surface.txt").read_text("utf-8").splitlines())


def arguments(name, function):
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for place, parameter in enumerate(parameters):
        default = "" if parameter.default is parameter.empty else f"={parameter.default!r}"
        at = "" if parameter.kind is parameter.KEYWORD_ONLY else f" at {place}"
        yield f"{name}({parameter.name}{default}{at})"


def implied(line):
    """Weaker promises that a line keeps too: an argument with a default can still be passed."""
    if found := re.fullmatch(r"([\w.]+\(\w+)=.*?( at \d+)?\)", line):
        yield f"{found[1]}{found[2]})" if found[2] else f"{found[1]}=)"
    if found := re.fullmatch(r"(POST .*: ).*", line):
        yield f"{found[1]}required"


def members(name, kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("wilywords")]
    yield from (f"{name} is a {base.__name__}" for base in ours[1:] if issubclass(kind, Exception))
    yield from (f"{name}[{n}] is {field}" for n, field in enumerate(getattr(kind, "_fields", ())))
    names = {member for base in ours for member in vars(base)}
    if dataclasses.is_dataclass(kind):
        names |= {field.name for field in dataclasses.fields(kind)}
    if issubclass(kind, enum.Enum):
        names |= set(kind.__members__)
    for member in names:
        if not member.startswith("_"):
            yield f"{name}.{member}"
            if inspect.isfunction(method := getattr(kind, member, None)) or inspect.ismethod(
                method
            ):
                yield from arguments(f"{name}.{member}", method)


def library():
    for name in wilywords.__all__:
        thing = getattr(wilywords, name)
        yield name
        if inspect.isclass(thing):
            yield from members(name, thing)
        if inspect.isfunction(thing) or name == "Hangman":
            yield from arguments(name, thing)
    # These have no public name, but callers are handed them.
    game = wilywords.Hangman(guesses=1)
    yield from members("Turn.families[]", type(game.guess("q").families[0]))
    yield from members("Hangman.confession()[]", type(game.confession()[0]))
    made = [game, wilywords.solve(["A"], ["a"]), wilywords.DoesNotFitError("")]
    for thing in made:
        yield from (f"{type(thing).__name__}.{name}" for name in vars(thing) if name[0] != "_")


def commands():
    for name in group.COMMANDS:
        for parameter in group.wilywords.get_command(click.Context(group.wilywords), name).params:
            takes = "" if getattr(parameter, "is_flag", True) else " VALUE"
            for flag in parameter.opts + parameter.secondary_opts:
                yield f"$ {name} {flag}{takes}"


def routes():
    described = create_app().openapi()

    def fields(part):
        schema = part.get("content", {}).get("application/json", {}).get("schema")
        return described["components"]["schemas"][schema["$ref"].split("/")[-1]] if schema else {}

    def nested(schema, trail):
        """The names at every depth of an answer, such as "turns.families.pattern"."""
        if "$ref" in schema:
            schema = described["components"]["schemas"][schema["$ref"].split("/")[-1]]
        for inner in [*schema.get("anyOf", ()), *filter(None, [schema.get("items")])]:
            yield from nested(inner, trail)
        for name, inner in schema.get("properties", {}).items():
            yield trail + name
            yield from nested(inner, f"{trail}{name}.")

    for path, methods in described["paths"].items():
        body = fields(methods["post"]["requestBody"])
        for name, field in body["properties"].items():
            default = "required" if name in body.get("required", ()) else field.get("default")
            yield f"POST {path} takes {name}: {default}"
        for name in nested(fields(methods["post"]["responses"]["200"]), ""):
            yield f"POST {path} gives {name}"


def surface():
    formats = [f"format {each.FORMAT}" for each in (puzzle_json, book_json)]
    return {*library(), *commands(), *routes(), *formats}


def test_nothing_is_taken_away():
    lines = surface()
    assert sorted(PINNED - lines - {weaker for line in lines for weaker in implied(line)}) == []


def test_all_that_is_public_is_pinned():
    assert sorted(surface() - PINNED) == []


def test_every_version_of_a_format_has_a_sample():
    for pattern, newest in [
        ("puzzle-v{}.json", puzzle_json.VERSION),
        ("book-v{}.json", book_json.VERSION),
        ("link-v{}.txt", link.VERSION),
    ]:
        assert all((DATA / pattern.format(n)).exists() for n in range(1, newest + 1))


def test_the_version():
    assert run("--version").stdout == f"wilywords {wilywords.__version__}\n"


def test_shell_completion():
    words = {"COMP_WORDS": "wilywords hangman --host r", "COMP_CWORD": "3"}
    assert run(env={"_WILYWORDS_COMPLETE": "bash_complete", **words}).stdout == "plain,ruthless\n"


def test_a_misspelt_command_gets_a_suggestion():
    assert_refused(run("analyze"), 2, "try analyse.")


if __name__ == "__main__":
    (DATA / "public-surface.txt").write_text("\n".join([*sorted(PINNED | surface()), ""]), "utf-8")
