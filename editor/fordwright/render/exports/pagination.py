"""Cuts a text into pages. Qt's own breaks can't keep a table's row whole, or a heading with its text."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QTextDocument, QTextTable

_TALLEST_KEPT_WHOLE = 0.5
"""As a share of a page."""
_CELL_EDGE = 4.0
"""Pixels from a table's top border to its first line."""
_SLACK = 1.0
"""Lines that overlap by no more pixels than this can be parted."""

_Span = tuple[float, float]


def paginate(text: QTextDocument, page: QSizeF) -> list[QRectF]:
    """Set a text to a page's width, and return the part of it that is on each page."""
    text.setTextWidth(page.width())
    bottom_of_text = text.size().height()
    kept = [it for it in _groups(text) if it[1] - it[0] <= page.height() * _TALLEST_KEPT_WHOLE]
    cuts = [0.0]
    for top, bottom in _merged([*_lines(text), *kept]):
        if bottom > cuts[-1] + page.height() and top > cuts[-1]:
            cuts.append(top)
        while bottom > cuts[-1] + page.height():
            cuts.append(cuts[-1] + page.height())
    return [
        QRectF(0, top, page.width(), min(bottom - top, page.height()))
        for top, bottom in zip(cuts, [*cuts[1:], bottom_of_text], strict=True)
    ]


def _lines(text: QTextDocument) -> Iterator[_Span]:
    block, layout = text.begin(), text.documentLayout()
    while block.isValid():
        top, lines = layout.blockBoundingRect(block).top(), block.layout()
        for line in map(lines.lineAt, range(lines.lineCount())):
            yield top + line.y(), top + line.y() + line.height()
        block = block.next()


def _groups(text: QTextDocument) -> Iterator[_Span]:
    """Yield what reads best on one page: each row of a table, and each heading with what follows."""
    box = text.documentLayout().blockBoundingRect
    for table in text.rootFrame().childFrames():
        if not isinstance(table, QTextTable):
            continue
        if table.format().headerRowCount():
            yield (
                box(text.findBlock(table.firstPosition())).top() - _CELL_EDGE,
                box(text.findBlock(table.lastPosition())).bottom(),
            )
        for row in range(table.rows()):
            first, last = table.cellAt(row, 0), table.cellAt(row, table.columns() - 1)
            yield (
                box(text.findBlock(first.firstPosition())).top(),
                box(text.findBlock(last.lastPosition())).bottom(),
            )
    block = text.begin()
    while block.isValid():
        # The second block after it, as the first may be a caption.
        if block.blockFormat().headingLevel() and (following := block.next().next()).isValid():
            yield box(block).top(), box(following).top() + 2 * _SLACK
        block = block.next()


def _merged(spans: list[_Span]) -> list[_Span]:
    merged: list[_Span] = []
    for top, bottom in sorted(spans):
        if merged and top < merged[-1][1] - _SLACK:
            merged[-1] = merged[-1][0], max(merged[-1][1], bottom)
        else:
            merged.append((top, bottom))
    return merged
