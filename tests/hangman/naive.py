"""The rules and perfect play in the plainest way, on lists of words."""

from functools import cache

from hypothesis import strategies as st


def dictionaries(letters="abcde", most=14):
    """Small lists of distinct words of one length, in any order."""
    return st.integers(2, 4).flatmap(
        lambda n: st.lists(
            st.text(letters, min_size=n, max_size=n), min_size=1, max_size=most, unique=True
        )
    )


def board(word, guessed):
    return "".join(letter if letter in guessed else "-" for letter in word)


def families(words, guessed):
    groups = {}
    for word in words:
        groups.setdefault(board(word, guessed), []).append(word)
    return groups


def greedy(words, guessed, letter):
    """The pattern that is kept, and its words."""

    def rank(item):
        pattern, family = item
        places = [place for place, shown in enumerate(pattern) if shown == letter]
        return -len(family), len(places), places

    return min(families(words, {*guessed, letter}).items(), key=rank)


def cost_of(words, letter):
    """The misses that a perfect host gets out of this guess and all that follows."""
    return max(
        (letter not in pattern) + value(tuple(family))
        for pattern, family in families(words, {letter}).items()
    )


@cache
def value(words):
    telling = [letter for letter in set("".join(words)) if len(families(words, {letter})) > 1]
    return min((cost_of(words, letter) for letter in telling), default=0)
