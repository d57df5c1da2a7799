import re

import pytest

from fordwright.core.shipped import shipped
from fordwright.ui.help.manual import Manual, contents
from fordwright.ui.help.pages import _anchor
from tests.ui.driving import press

DOCS = shipped("docs")
PAGES = sorted(path.name for path in DOCS.glob("*.md"))


def test_f1_opens_the_manual_and_its_pages_turn(window):
    press(window, "F1")
    manual = window.findChild(Manual)
    manual.titles.setFocus()
    first = manual.pages.toPlainText()
    manual.titles.setCurrentRow(2)
    assert manual.isVisible()
    assert "" != manual.pages.toPlainText() != first != ""


def test_the_list_keeps_the_guide_apart_from_the_reference(window):
    press(window, "F1")
    manual = window.findChild(Manual)
    titles = [manual.titles.item(row).text() for row in range(manual.titles.count())]
    assert [titles[titles.index(part) + 1] for part in ("Guide", "Reference")] == ["Draw a map", "Rules"]
    manual.show_page("python.md")
    assert manual.titles.currentItem().text() == "Python"


def test_the_shortcuts_come_from_the_actions(window):
    press(window, "Ctrl+/")
    assert re.search(r"River \(in Prepare\)\sR\n", window.findChild(Manual).pages.toPlainText())


def test_the_contents_list_every_page():
    assert sorted(contents().values()) == PAGES


@pytest.mark.parametrize("page", PAGES)
def test_links_and_pictures_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", (DOCS / page).read_text(encoding="utf-8"))
    assert [target for target in targets if not (DOCS / target).exists()] == []


@pytest.mark.parametrize("page", PAGES)
def test_links_to_headings_find_them(page):
    def anchors(name):
        return map(_anchor, re.findall(r"^#+ (.+)", (DOCS / name).read_text(encoding="utf-8"), re.M))

    links = re.findall(r"\]\(([\w-]+\.md)?#([^)]+)\)", (DOCS / page).read_text(encoding="utf-8"))
    assert [(name, anchor) for name, anchor in links if anchor not in anchors(name or page)] == []


def test_every_picture_is_shown():
    text = "".join(
        path.read_text(encoding="utf-8") for path in (*DOCS.glob("*.md"), DOCS.parent / "README.md")
    )
    assert [path.name for path in (DOCS / "images").iterdir() if f"images/{path.name}" not in text] == []
