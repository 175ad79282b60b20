"""Text is cut into characters as the `regex` package's \\X cuts it."""

import random

import pytest
import regex

from wilywords.letters import graphemes, normalised

BLOCKS = {
    "accents": range(0x2F0, 0x380),
    "Arabic": range(0x600, 0x700),
    "Devanagari": range(0x900, 0x980),
    "Bengali": range(0x980, 0xA00),
    "Tamil": range(0xB80, 0xC00),
    "Malayalam": range(0xD00, 0xD80),
    "Thai": range(0xE00, 0xE80),
    "Hangul": range(0x1100, 0x1200),
    "Khmer": range(0x1780, 0x1800),
    "flags": range(0x1F1E6, 0x1F200),
    "emoji": range(0x1F3F0, 0x1F480),
}


@pytest.mark.parametrize("block", BLOCKS)
def test_random_text_is_cut_as_regex_cuts_it(block):
    text = "".join(map(chr, random.Random(1).choices([*BLOCKS[block], 32, 65], k=5000)))
    assert graphemes(text) == regex.findall(r"\X", normalised(text))


def test_a_hindi_conjunct_is_one_letter():
    assert graphemes("क्षत्रिय") == ["क्ष", "त्रि", "य"]
