"""A short list that is edited as a table."""

from collections.abc import Iterable, Mapping, Sequence

from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from fordwright.ui.widgets.fields import ComboBox


class ListTable(QTableWidget):
    """A table with an empty row always free to type in. A row whose first cell is emptied is dropped."""

    def __init__(self, name: str, headings: Sequence[str], choices: Mapping[str, str] | None = None) -> None:
        """With `choices`, the last column offers them."""
        super().__init__(0, len(headings))
        self._choices = choices or {}
        self.setAccessibleName(name)
        self.setHorizontalHeaderLabels(headings)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 10)
        self.setEditTriggers(QTableWidget.EditTrigger.AllEditTriggers)
        self.itemChanged.connect(self._keep_a_row_free)

    def fill(self, rows: Iterable[Sequence[str]]) -> None:
        self.blockSignals(True)
        self.setRowCount(0)
        for cells in (*rows, ()):
            self._add(cells)
        self.blockSignals(False)

    def rows(self) -> list[list[str]]:
        rows = ([self._text(row, at) for at in range(self.columnCount())] for row in range(self.rowCount()))
        return [cells for cells in rows if cells[0]]

    def _add(self, cells: Sequence[str]) -> None:
        self.insertRow(row := self.rowCount())
        for column, text in enumerate(cells[: self.columnCount() - bool(self._choices)]):
            self.setItem(row, column, QTableWidgetItem(text))
        if self._choices:
            box = ComboBox()
            for value, label in self._choices.items():
                box.addItem(label, value)
            box.setCurrentIndex(box.findData(cells[-1]) if cells else 0)
            self.setCellWidget(row, self.columnCount() - 1, box)

    def _text(self, row: int, column: int) -> str:
        if isinstance(box := self.cellWidget(row, column), ComboBox):
            return str(box.currentData())
        return item.text().strip() if (item := self.item(row, column)) else ""

    def _keep_a_row_free(self) -> None:
        if self._text(self.rowCount() - 1, 0):
            self._add(())
