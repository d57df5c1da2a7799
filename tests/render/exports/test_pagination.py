import pytest
from PySide6.QtCore import QSizeF

from fordwright.render.exports.pagination import paginate
from fordwright.render.exports.typesetting import TextBlock

PAGE = QSizeF(400, 500)


def page_of_each_block(html):
    text = TextBlock(html, 15)
    pages = paginate(text, PAGE)
    assert all(page.height() <= PAGE.height() for page in pages)
    found, block = [], text.begin()
    while block.isValid():
        middle = text.documentLayout().blockBoundingRect(block).center()
        found.append((block.text(), next(n for n, page in enumerate(pages) if page.contains(middle))))
        block = block.next()
    return found


@pytest.mark.parametrize("lines_above", range(8, 20))
def test_a_heading_an_entry_and_its_picture_share_a_page(qapp, lines_above):
    entry = '<tr><td>1</td><td><p>Ford</p><p><img width="99" height="150" src="x"></p></td></tr>'
    blocks = page_of_each_block("<p>Above</p>" * lines_above + f"<h2>Crossings</h2><table>{entry}</table>")
    assert len({page for words, page in blocks if words not in ("Above", "")}) == 1


def test_an_entry_longer_than_a_page_runs_on(qapp):
    blocks = page_of_each_block(
        f"<p>Above</p><table><tr><td>1</td><td>{'<p>Note</p>' * 40}</td></tr></table>"
    )
    assert {page for words, page in blocks if words == "Note"} >= {0, 1}
