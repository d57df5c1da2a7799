"""Where a roll is typed in from real dice, or left to the program."""

import re
import unicodedata

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from fordwright.core.errors import InputError
from fordwright.core.words import quoted
from fordwright.ui.widgets.basic import TextLabel, column, push_button, row

_SUM = re.compile(r"-?\d+(?:(?:\s*\+\s*|[\s,]+)\d+)*")
_MOST_CHARACTERS = 80
_KEYS_FOR_TEXT = (
    QKeySequence.StandardKey.Undo,
    QKeySequence.StandardKey.Redo,
    QKeySequence.StandardKey.SelectAll,
)


def read_total(text: str, dice: str, lowest: int, highest: int) -> int:
    """Parse a typed total, or faces to add up: `4+5` or `4 5`."""
    typed = unicodedata.normalize("NFKC", text).strip()
    remedy = f"Type a total from {lowest} to {highest}."
    if not _SUM.fullmatch(typed):
        raise InputError(f"{quoted(typed)} is not a total.", remedy)
    # Percentile dice show their highest as 00 and 0, and a d10 shows its own as 0.
    if (re.sub(r"[\s+,]", "", typed), lowest, highest) in (("00", 1, 100), ("000", 1, 100), ("0", 1, 10)):
        return highest
    total = sum(map(int, re.findall(r"-?\d+", typed)))
    if not lowest <= total <= highest:
        raise InputError(f"{dice} can't make {total}.", remedy)
    return total


class DieEntry(QWidget):
    rolled = Signal(object)
    """The total that was typed, or None if the program is to throw."""

    def __init__(self) -> None:
        super().__init__()
        self._asked = "d20", 1, 20
        self.box = QLineEdit(maxLength=_MOST_CHARACTERS)
        self.box.setAccessibleName("Total of the dice")
        self.box.installEventFilter(self)
        self.box.textChanged.connect(self._typed)
        self.button = push_button("Throw", self._submit, "Enter", "dice-multiple-outline")
        self.problem = TextLabel(colour="bad")
        self.line = row(self.box, self.button)
        self.setLayout(column(self.line, self.problem, spacing=2))
        self.setFocusProxy(self.box)
        self.problem.hide()

    def ask(self, dice: str, lowest: int, highest: int) -> None:
        self._asked = dice, lowest, highest
        self.box.clear()
        self.box.setPlaceholderText(f"{dice}: type {lowest}–{highest}")
        self.problem.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() == QEvent.Type.ShortcutOverride:
            return self._is_for_the_window(event)
        if event.type() == QEvent.Type.KeyPress and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._submit()
            return True
        return False

    def _is_for_the_window(self, key: QKeyEvent) -> bool:
        """Whether a key is a shortcut of the window's.

        On Linux a box would keep Ctrl+K, Ctrl+U and others.
        """
        if not key.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return key.key() == Qt.Key.Key_Space and not any(map(str.isdigit, self.box.text()))
        return not (self.box.text() and any(map(key.matches, _KEYS_FOR_TEXT)))

    def _typed(self, text: str) -> None:
        self.problem.hide()
        self.button.setText("Enter" if text.strip() else "Throw")

    def _submit(self) -> None:
        text = self.box.text()
        try:
            total = read_total(text, *self._asked) if text.strip() else None
        except InputError as error:
            self.problem.say(str(error))
            self.box.selectAll()
            return
        self.box.clear()
        self.rolled.emit(total)
