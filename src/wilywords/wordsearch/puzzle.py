"""A word list, and the finished puzzle that is made from it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import repeat
from typing import Any, NamedTuple

from wilywords.emoji import is_emoji
from wilywords.messages import counted
from wilywords.wordsearch.display import as_html, as_text
from wilywords.wordsearch.grid import ALL_DIRECTIONS, Direction, Grid, Match


class Entry(NamedTuple):
    """A word or phrase as its author spelled it, and its clue and picture if it has them."""

    word: str
    clue: str = ""
    picture: str = ""

    def as_shown(self) -> "Entry":
        """The entry with a clue that is one emoji taken as its picture."""
        if is_emoji(self.clue):
            return Entry(self.word, "", self.picture or self.clue.strip())
        return self

    def merged_with(self, repeat: "Entry") -> "Entry":
        """The entry with any clue or picture that only its repeat has."""
        return Entry(self.word, self.clue or repeat.clue, self.picture or repeat.picture)


class LeftOut(NamedTuple):
    """A line or an entry that a reader skipped, and what it took it for, such as "a title"."""

    text: str
    reason: str


@dataclass(frozen=True)
class WordList:
    """Entries in their author's order. Each has at least one letter, and may be a duplicate."""

    entries: Sequence[Entry]
    title: str = ""
    notes: tuple[str, ...] = ()
    left_out: tuple[LeftOut, ...] = ()
    # The language, where it is known and need not be told from the letters.
    language: str = ""

    @property
    def words(self) -> Sequence[str]:
        if isinstance(self.entries, _WithoutClues):
            return self.entries.words
        return [entry.word for entry in self.entries]


class _WithoutClues(Sequence[Entry]):
    """Entries that are made only when asked for, as solving with a dictionary needs none."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = words

    @cached_property
    def _entries(self) -> tuple[Entry, ...]:
        # Bypasses Entry's own constructor, which would take twice as long.
        return tuple(map(tuple.__new__, repeat(Entry), zip(self.words, repeat(""), repeat(""))))

    def __len__(self) -> int:
        return len(self.words)

    def __getitem__(self, index: Any) -> Any:
        return self._entries[index]

    def __iter__(self) -> Iterator[Entry]:
        return iter(self._entries)

    def __eq__(self, other: object) -> bool:
        return self._entries == other

    def __hash__(self) -> int:
        return hash(self._entries)

    def __repr__(self) -> str:
        return repr(self._entries)


def without_clues(words: Sequence[str]) -> Sequence[Entry]:
    return _WithoutClues(words)


def clues_dropped(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    return tuple(entry._replace(clue="") for entry in entries)


def pictures_by_word(entries: Iterable[Entry]) -> dict[str, str]:
    return {entry.word: entry.picture for entry in entries if entry.picture}


class Answer(NamedTuple):
    """A puzzle's word as its author spelled it, where it is hidden, and its clue if any."""

    word: str
    match: Match
    clue: str = ""


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """A finished word search. `notes` say what was chosen or changed on the way to it."""

    grid: Grid
    answers: tuple[Answer, ...]
    title: str = ""
    directions: tuple[Direction, ...] = ALL_DIRECTIONS
    message: str = ""
    language: str = ""
    seed: int | None = None
    # These are hidden too, but a list only says how many there are.
    bonus: tuple[Answer, ...] = ()
    # The level's name, if the puzzle is one of a set that has several levels.
    level: str = ""
    # Each emoji by its word. Callers unpack an `Answer` into three, so it can't hold a picture.
    pictures: Mapping[str, str] = field(default_factory=dict, hash=False)
    notes: tuple[str, ...] = field(default=(), compare=False)

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(answer.word for answer in self.answers)

    def __repr__(self) -> str:
        title = f" {self.title!r}" if self.title else ""
        words = counted(len(self.answers), "word")
        return f"<Puzzle{title}: {words} in {self.grid.rows}x{self.grid.cols}>"

    def __str__(self) -> str:
        """The title, the grid and the words to find."""
        return as_text(self.grid, self.words, self.title)

    def _repr_html_(self) -> str:
        """What a notebook shows: the grid with the answers highlighted."""
        words = [(answer.word, [answer.match]) for answer in all_answers(self)]
        return as_html(self.grid, words, self.title)


def all_answers(puzzle: Puzzle) -> tuple[Answer, ...]:
    """All that a key marks: the listed words, and then the bonus words."""
    return (*puzzle.answers, *puzzle.bonus)


def entries_of(puzzle: Puzzle) -> tuple[Entry, ...]:
    """Each answer's word, clue and picture."""
    return tuple(
        Entry(word, clue, puzzle.pictures.get(word, "")) for word, _, clue in puzzle.answers
    )
