"""The words of one length, indexed so that any set of them is the bits of one integer.

With the words cat, cot and dog, 0b011 is {cat, cot}, and `places("o")` is [0, 0b110, 0]. So the
words of that set with an O in the middle are 0b011 & 0b110: one AND, however many words there are.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property, reduce
from itertools import compress
from operator import or_

from wilywords.hangman.letter_case import without_final_forms
from wilywords.letters import graphemes

# A set of an index's words: bit i stands for `index.words[i]`.
WordSet = int

_DIGITS_TO_FLAGS = bytes.maketrans(b"01", b"\0\1")
_RHYMES_KEPT = 200
_LARGE_INDEX = 5_000


class WordIndex:
    """Words, and for each letter and place the set of those that have the letter there.

    It never changes, apart from its caches, so games and threads can share one.
    """

    def __init__(self, words: Sequence[str], length: int) -> None:
        self.words = words
        self.length = length
        self.everything: WordSet = (1 << len(words)) - 1
        text = "".join(words)
        self._text = without_final_forms(text)
        # Whether some word writes a letter in another form than the one guessed, as ς for σ.
        self.has_final_forms = self._text != text
        self._as_guessed = list(map(without_final_forms, words)) if self.has_final_forms else words
        self._places = {} if self._text.isascii() else self._index_any_script()

    @cached_property
    def alphabet(self) -> list[str]:
        """The letters that occur in the words, sorted."""
        if self._text.isascii():
            return [letter for letter in map(chr, range(97, 123)) if letter in self._text]
        return sorted(self._places)

    def places(self, letter: str) -> list[WordSet]:
        """For each place in a word, the words that have this letter there."""
        if letter not in self._places:
            if not letter.isascii() or letter not in self.alphabet:
                return [0] * self.length
            # Write the joined words as 1 for this letter and 0 for any other. Every `length`th
            # digit then belongs to one place. Reversing puts the first word in the lowest bit.
            digits = bytearray(b"0" * 256)
            digits[ord(letter)] = ord("1")
            marks = self._text.encode().translate(digits)[::-1]
            columns = reversed(range(self.length))
            self._places[letter] = [int(marks[place :: self.length], 2) for place in columns]
        return self._places[letter]

    def holding(self, letter: str) -> WordSet:
        """The words that have this letter anywhere."""
        return reduce(or_, self.places(letter))

    @cached_property
    def rhymes(self) -> list[tuple[int, WordSet]]:
        """(size, set) for the largest sets of words that differ in one place: bill, fill, hill.

        A guess can rule out only one of them, so n such words force n - 1 misses.
        """
        words = self._as_guessed
        if len(self._text) > self.length * len(words):
            # Some letters take several code points. Give each just one, so that slicing works.
            codes = {letter: chr(256 + code) for code, letter in enumerate(self.alphabet)}
            words = ["".join(codes[letter] for letter in graphemes(word)) for word in words]
        groups: defaultdict[tuple[int, str], list[int]] = defaultdict(list)
        for place in range(self.length):
            stems = [word[:place] + word[place + 1 :] for word in words]
            shared = {stem for stem, count in Counter(stems).items() if count > 2}
            for number in compress(range(len(words)), map(shared.__contains__, stems)):
                # LILL would not count: guessing L, which every -ILL word has, finds it for free.
                if words[number][place] not in stems[number]:
                    groups[place, stems[number]].append(number)
        kept = _RHYMES_KEPT if len(words) < _LARGE_INDEX else _RHYMES_KEPT // 4
        largest = sorted(groups.values(), key=len, reverse=True)[:kept]
        return [(len(group), word_set(group)) for group in largest]

    def split(self, words: WordSet, letter: str) -> list[WordSet]:
        """The words, grouped by where they have the letter."""
        return split(words, self.places(letter))

    def members(self, words: WordSet) -> list[str]:
        return list(compress(self.words, f"{words:b}".encode()[::-1].translate(_DIGITS_TO_FLAGS)))

    def letters_of(self, number: int) -> Sequence[str]:
        """The letters of a word, as they are guessed."""
        word = self._as_guessed[number]
        return word if len(word) == self.length else graphemes(word)

    def first(self, words: WordSet) -> str:
        return self.words[(words & -words).bit_length() - 1]

    def only(self, word: str) -> WordSet:
        """The set that holds just this word, or the empty set if it is not one of the words."""
        try:
            return 1 << self._as_guessed.index(without_final_forms(word))
        except ValueError:
            return 0

    def _index_any_script(self) -> dict[str, list[WordSet]]:
        numbers: defaultdict[str, list[list[int]]]
        numbers = defaultdict(lambda: [[] for _ in range(self.length)])
        for number in range(len(self.words)):
            for place, letter in enumerate(self.letters_of(number)):
                numbers[letter][place].append(number)
        return {letter: list(map(word_set, places)) for letter, places in numbers.items()}


def word_set(numbers: Iterable[int]) -> WordSet:
    """The set of the words that have these numbers."""
    numbers = list(numbers)
    octets = bytearray(max(numbers, default=0) // 8 + 1)
    for number in numbers:
        octets[number >> 3] |= 1 << (number & 7)
    return int.from_bytes(octets, "little")


def numbers_in(words: WordSet) -> list[int]:
    """The numbers of the words in a set, in order. Quick where they are few among many."""
    digits = f"{words:b}"
    numbers = []
    index = len(digits)
    while (index := digits.rfind("1", 0, index)) >= 0:
        numbers.append(len(digits) - 1 - index)
    return numbers


def split(words: WordSet, places: Iterable[WordSet]) -> list[WordSet]:
    """Group the words by where they have a letter, given the `WordIndex.places` of that letter."""
    groups = [words] if words else []
    for place in places:
        if words & place:
            for index in range(len(groups)):
                inside = groups[index] & place
                if inside and inside != groups[index]:
                    groups[index] ^= inside
                    groups.append(inside)
    return groups
