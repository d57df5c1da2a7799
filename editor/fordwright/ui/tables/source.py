"""The box in which a table is typed or pasted, with what is wrong with it by line."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor, QTextFormat
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QPlainTextEdit, QTextEdit, QWidget

from fordwright.formats.tables.drafts import TableWarning
from fordwright.ui.shell.appearance import Tone, icon, tone
from fordwright.ui.widgets.basic import column

_EXAMPLE = "d6 At the ford\n1-3 2d4 goblins, [[Mood]]\n4,5 A drowned horse\n6 A troll"
_MOST_LISTED = 100


class TableSource(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.box = QPlainTextEdit(placeholderText=_EXAMPLE, tabChangesFocus=True)
        self.box.setAccessibleName("The table")
        self.problems = QListWidget()
        self.problems.setWordWrap(True)
        self.problems.setAccessibleName("Problems")
        self.problems.setFixedHeight(self.fontMetrics().height() * 5)
        self.problems.hide()
        self.problems.itemClicked.connect(self._go_to)
        self.problems.itemActivated.connect(self._go_to)
        self.setLayout(column(self.box, self.problems))
        self.setFocusProxy(self.box)

    def show_problems(self, problems: Sequence[TableWarning], colour: Tone) -> None:
        """List a table's problems, and tint their lines."""
        self.problems.clear()
        tint, marks = tone(colour), []
        tint.setAlpha(50)
        for text, line in problems[:_MOST_LISTED]:
            item = QListWidgetItem(icon("alert-outline"), f"Line {line}: {text}" if line else text)
            item.setForeground(tone(colour))
            item.setData(Qt.ItemDataRole.UserRole, line)
            self.problems.addItem(item)
            if line:
                mark = QTextEdit.ExtraSelection()
                mark.cursor = self._cursor_at(line)
                mark.format.setBackground(tint)
                mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
                marks.append(mark)
        self.box.setExtraSelections(marks)
        self.problems.setVisible(bool(problems))

    def _cursor_at(self, line: int) -> QTextCursor:
        return QTextCursor(self.box.document().findBlockByNumber(min(line, self.box.blockCount()) - 1))

    def _go_to(self, item: QListWidgetItem) -> None:
        if line := item.data(Qt.ItemDataRole.UserRole):
            self.box.setTextCursor(self._cursor_at(line))
            self.box.setFocus()
