from pathlib import Path

import pytest
from font_source_sans_pro import font_files_otf, font_files_ttf

from tests.paper.reading import fonts_are_embedded, read_pages, structure
from wilywords.messages import InputError, OutputError
from wilywords.printing.fonts.shaping import Fonts
from wilywords.printing.fonts.typeface import Typeface
from wilywords.printing.page import Page, Text
from wilywords.printing.pdf.pdf_file import pdf_bytes
from wilywords.storage.document import Document

ITALIC = Path(font_files_ttf["SourceSansProIt"]).read_bytes()


def printed(text, font=None):
    return pdf_bytes([Page(400, 100, [Text(20, 50, text, 20)])], Fonts(font))


def font_names(data):
    fonts = structure(data).pages[0]["/Resources"]["/Font"].values()
    return [font["/BaseFont"].split("+")[1] for font in fonts]


def test_a_missing_character_is_named_with_the_way_out():
    with pytest.raises(OutputError, match=r'"क" \(U\+0915 DEVANAGARI LETTER KA\).*"कम".*`font`'):
        printed("कम")


@pytest.mark.parametrize("word", ["سلام", "שלום"])
def test_right_to_left_text_is_refused(word):
    with pytest.raises(OutputError, match="right to left"):
        printed(f"Say {word}")


def test_a_combining_mark_is_shaped_onto_its_letter():
    (run,) = Fonts().set("Q\u0301").runs
    letter, mark = run.glyphs
    left, bottom, right, _ = run.face.bounds(mark.number)
    middle = letter.advance + mark.dx + (left + right) / 2
    assert 0.3 * letter.advance < middle < 0.8 * letter.advance
    assert bottom + mark.dy > run.face.bounds(letter.number)[3]
    assert read_pages(printed("Q\u0301"))[0].text == "Q\u0301"


@pytest.mark.parametrize("file", [font_files_ttf, font_files_otf])
def test_truetype_and_opentype_fonts_are_embedded_and_draw_alike(file):
    data = printed("Wily office", Document(Path(file["SourceSansProIt"]).read_bytes(), "mine"))
    assert font_names(data) == ["SourceSansPro-It"]
    assert fonts_are_embedded(data)
    (page,) = read_pages(data)
    assert page.text == "Wily office"
    (expected,) = read_pages(printed("Wily office", Document(ITALIC, "mine")))
    assert page.margins == pytest.approx(expected.margins, abs=1)


def test_the_built_in_font_fills_in_for_what_a_users_font_lacks():
    light = Typeface(Path(font_files_ttf["SourceSansProLight"]).read_bytes())
    greek = Document(light.subset_of_text("γάτα"), "greek.ttf")
    data = printed("γάτα cat", greek)
    assert font_names(data) == ["SourceSansPro-Light", "SourceSansPro-Regular"]
    assert read_pages(data)[0].text == "γάτα cat"


@pytest.mark.parametrize("data", [b"", b"not a font", ITALIC[:2000]], ids=len)
def test_a_file_that_is_no_font_is_refused(data):
    with pytest.raises(InputError, match=r"bad\.ttf: this is not a whole font"):
        Fonts(Document(data, "bad.ttf"))


def test_lines_break_at_spaces_and_inside_a_word_only_if_they_must():
    fonts = Fonts()
    assert fonts.wrap("one two three", 10, 40) == ["one two", "three"]
    lines = fonts.wrap("a " + "m" * 20, 10, 40)
    assert "".join(lines).replace(" ", "") == "a" + "m" * 20
    assert max(fonts.width(line, 10) for line in lines) <= 40
