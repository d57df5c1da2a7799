"""A spin box that also takes a number typed with its unit."""

from collections.abc import Callable

from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QDoubleSpinBox, QToolTip, QWidget

from fordwright.core.errors import InputError
from fordwright.ui.shell.appearance import plain_tip


class QuantityBox(QDoubleSpinBox):
    """A spin box that takes units. `read` converts text that is no plain number, or raises InputError."""

    def __init__(self, read: Callable[[str], float], parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._read = read

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        if self._is_plain(text):
            return super().validate(text, position)
        state = QValidator.State.Intermediate if self._problem(text) else QValidator.State.Acceptable
        return state, text, position

    def valueFromText(self, text: str) -> float:
        if self._is_plain(text):
            return super().valueFromText(text)
        return self.value() if self._problem(text) else round(self._read(self._bare(text)), self.decimals())

    def fixup(self, text: str) -> str:
        """Say what is wrong with the text, since Qt is about to put the last value back."""
        if not self._is_plain(text) and (problem := self._problem(text)):
            QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), plain_tip(problem), self)
        return text

    def _bare(self, text: str) -> str:
        return text.removeprefix(self.prefix()).removesuffix(self.suffix())

    def _is_plain(self, text: str) -> bool:
        return not self._bare(text).strip("0123456789" + self.locale().decimalPoint())

    def _problem(self, text: str) -> str:
        try:
            value = self._read(self._bare(text))
        except InputError as error:
            return str(error)
        inside = self.minimum() <= value <= self.maximum()
        return "" if inside else f"It must be from {self.minimum():,g} to {self.maximum():,g}{self.suffix()}."
