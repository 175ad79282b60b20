"""A list that is played entry by entry, as a class does."""

from collections.abc import Iterable
from typing import NamedTuple

from wilywords.hangman.game import Game
from wilywords.hangman.keys import keys_for
from wilywords.hangman.letter_case import looks_turkish, lower_case, without_final_forms
from wilywords.hangman.phrases import Phrases, letters_in, letters_used, shape_of
from wilywords.letters import graphemes, normalised
from wilywords.messages import InputError, quoted

MOST_CHARACTERS = 200


class Secret(NamedTuple):
    """An entry as its author `spelled` it, and its `clue`."""

    spelled: str
    clue: str


class Round(Game):
    """One game of a list. The host may choose among the `secrets`, which have the same clue."""

    def __init__(
        self, rounds: "Rounds", secrets: dict[str, Secret], guesses: int, host: str, seed: int
    ) -> None:
        phrases = rounds.phrases(secrets)
        super().__init__(phrases, phrases.length, guesses, host, seed)
        self._secrets = secrets
        self.keys = rounds.keys
        self.list_size = len(rounds)
        self.choices = len(secrets)
        self.clue = next(iter(secrets.values())).clue

    @property
    def entry(self) -> str | None:
        """The revealed word as the list spells it, or None while the game goes on."""
        return self._secrets[self.word].spelled if self.word else None


class Rounds:
    """The distinct entries of a list, given as (word, clue). `field` is blamed for a bad one."""

    def __init__(self, entries: Iterable[tuple[str, str]], field: str, title: str = "") -> None:
        secrets = [Secret(_checked(word, field), clue.strip()) for word, clue in entries]
        self.title = title
        self._field = field
        self._turkish = looks_turkish("\n".join(each.spelled for each in secrets))
        first: dict[str, Secret] = {}
        for secret in secrets:
            key = self._key(secret.spelled)
            earlier = first.setdefault(key, secret)
            first[key] = Secret(earlier.spelled, earlier.clue or secret.clue)
        self._secrets = {self._lower(each.spelled): each for each in first.values()}
        self.keys = keys_for(letters_used(self._secrets))

    def __len__(self) -> int:
        return len(self._secrets)

    def after(self, played: Iterable[str], *, guesses: int, host: str, seed: int) -> Round:
        """The round that follows the `played` entries.

        An honest host takes the next entry. An evil one may end on any entry that is still to
        come, if it has the same shape and the same clue. Either way, each is played once.
        """
        done = set(map(self._key, played))
        left = [each for each in self._secrets if without_final_forms(each) not in done]
        if not left:
            raise InputError("no entry is left to play; start again.", field=self._field)
        shape, clue = shape_of(left[0]), self._secrets[left[0]].clue
        secrets = {
            each: self._secrets[each]
            for each in (left[:1] if host == "honest" else left)
            if self._secrets[each].clue == clue and shape_of(each) == shape
        }
        return Round(self, secrets, guesses, host, seed)

    def phrases(self, among: Iterable[str] | None = None) -> Phrases:
        """Some entries of one shape, or all, with the keys of the whole list."""
        return Phrases(list(among or self._secrets), self.keys, turkish=self._turkish)

    def _lower(self, spelled: str) -> str:
        return lower_case(spelled, turkish=self._turkish)

    def _key(self, spelled: str) -> str:
        return without_final_forms(self._lower(spelled))


def _checked(word: str, field: str) -> str:
    text = " ".join(normalised(word).split())
    letters = shape_of(text).count("")
    if not letters:
        problem = "has no letter to guess; give a word or a phrase"
    elif len(text) > MOST_CHARACTERS:
        problem = f"is too long for the board; give up to {MOST_CHARACTERS} characters"
    elif len(graphemes(letters_in(text))) != letters:
        problem = "has letters that join across a gap; give it as one word"
    else:
        return text
    raise InputError(f"{quoted(text)} {problem}.", field=field)
