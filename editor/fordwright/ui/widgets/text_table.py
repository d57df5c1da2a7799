"""A table of plain text, for reading only."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from fordwright.ui.shell.appearance import plain_tip, tone


class TextRow(NamedTuple):
    cells: Sequence[str]
    grave: bool = False


class TextTable(QTreeWidget):
    def __init__(self, headings: Sequence[str], figures: range = range(0)) -> None:
        """`figures` are the columns to align on the right."""
        super().__init__()
        self._figures = figures
        self.setHeaderLabels(headings)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAlternatingRowColors(True)
        self.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.setStyleSheet("QTreeView::item {padding: 2px 6px}")
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self._align(self.headerItem())

    def fill(self, rows: Iterable[TextRow]) -> None:
        self.clear()
        self.addTopLevelItems([self._item(row) for row in rows])

    def _item(self, row: TextRow) -> QTreeWidgetItem:
        item = QTreeWidgetItem(list(row.cells))
        self._align(item)
        for column, text in enumerate(row.cells):
            item.setToolTip(column, plain_tip(text))
            if row.grave:
                item.setForeground(column, tone("bad"))
        return item

    def _align(self, item: QTreeWidgetItem) -> None:
        for column in self._figures:
            item.setTextAlignment(column, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
