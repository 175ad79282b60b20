"""A user's text stays text, wherever it goes."""

from playwright.sync_api import expect

from tests.web.pages import button, click_ends, download, field, open_make, settle

TITLE = '</title></script><script>alert("title")</script> $style'
WORD = "<script>"
CLUE = "<!--<script><img src=x onerror=alert(1)> is a tag"
MESSAGE = "</script><b>"


def expect_text(page):
    shown = page.locator("main")
    for text in (TITLE, WORD, CLUE, MESSAGE):
        expect(shown).to_contain_text(text, use_inner_text=True)
    expect(shown.locator("script, img, b")).to_have_count(0)


def test_in_the_page_the_link_the_offline_file_and_its_name(page, server, tmp_path):
    open_make(page)
    field(page, "Words").fill(f"Word\tClue\n{WORD}\t{CLUE}")
    field(page, "Title").fill(TITLE)
    field(page, "Hidden message").fill(MESSAGE)
    field(page, "Show answers").check()
    settle(page)
    expect_text(page)

    name, content = download(page, "Web page")
    assert name == "title-script-script-alert-title-script-style.html"
    (tmp_path / name).write_bytes(content)
    page.keyboard.press("Escape")
    button(page, "Play").click()
    page.wait_for_url("**/play#*")
    assert not set("<>\"'") & set(page.url)
    (answer,) = server.ask("open", link=page.url)["answers"]

    for address in (page.url, (tmp_path / name).as_uri()):
        page.goto(address)
        click_ends(page, answer)
        expect_text(page)
        assert page.title().startswith(TITLE)


def test_in_a_solution(page):
    page.goto("/solve")
    field(page, "Grid").fill("SCRIPT\nABCDEF")
    field(page, "Words").fill(f"{WORD}\n<b>bold</b>")
    button(page, "Solve").click()
    expect(page.locator(".places .word")).to_have_text(["<SCRIPT>", "<B>BOLD</B>"])
