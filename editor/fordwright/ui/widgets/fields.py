"""Small editors of one value each. None reports an edit unless the GM changed what it showed."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QIcon, QKeyEvent, QKeySequence, QShowEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QGridLayout,
    QLineEdit,
    QPlainTextEdit,
    QSizePolicy,
    QWidget,
)

from fordwright.core.coins import in_coins
from fordwright.core.errors import InputError
from fordwright.core.units import MARCH, MONEY, USUAL_MEASURES, Measures, exact_minutes, shortened
from fordwright.core.words import capitalised, quoted
from fordwright.serialization.scalars import parse_number
from fordwright.ui.shell.appearance import plain_caption
from fordwright.ui.widgets.basic import TextLabel

_PAUSE_MS = 1000
_MEASURES = "measures"
_UNDO_KEYS = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)
_TEXT_KEYS = (
    *_UNDO_KEYS,
    QKeySequence.StandardKey.Copy,
    QKeySequence.StandardKey.Cut,
    QKeySequence.StandardKey.Paste,
    QKeySequence.StandardKey.SelectAll,
)


class FieldEditor(QWidget):
    edited = Signal(object)

    def __init__(self, *editors: QWidget, columns: int = 1) -> None:
        super().__init__()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(2)
        for index, editor in enumerate(editors):
            self._grid.addWidget(editor, *divmod(index, columns))
        self.setFocusProxy(editors[0])

    def show_value(self, value: Any) -> None:
        raise NotImplementedError

    def commit(self) -> None:
        """Report what has been typed, if anything has."""


class _Typed(FieldEditor):
    """A box that commits when the focus leaves, and before a shortcut such as Save. Esc restores it."""

    def __init__(self, editor: QWidget) -> None:
        super().__init__(editor)
        self._shown = ""
        self.problem = TextLabel(colour="bad")
        self.problem.hide()
        self._grid.addWidget(self.problem, 1, 0)
        editor.installEventFilter(self)

    def _text(self) -> str:
        raise NotImplementedError

    def _set_text(self, text: str) -> None:
        raise NotImplementedError

    def _value(self) -> Any:
        return self._text()

    def _show_text(self, text: str) -> None:
        self.problem.hide()
        if text != self._text():
            self._set_text(text)
        # Read back, because Qt's editors alter some characters, and that is no edit of the GM's.
        self._shown = self._text()

    def commit(self) -> None:
        self.problem.hide()
        if self._text() == self._shown:
            return
        try:
            value = self._value()
        except InputError as error:
            self.problem.say(str(error))
            return
        self._shown = self._text()
        self.edited.emit(value)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self.commit()
        elif isinstance(event, QKeyEvent) and self._text() != self._shown:
            return self._key_while_typing(event)
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            # With nothing typed, Undo and Redo are the map's.
            return any(map(event.matches, _UNDO_KEYS))
        return False

    def _key_while_typing(self, event: QKeyEvent) -> bool:
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if event.key() == Qt.Key.Key_Escape:
            event.accept()
            if not overriding:
                self._show_text(self._shown)
            return True
        commanding = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        lettered = Qt.Key.Key_A <= event.key() <= Qt.Key.Key_Z
        if overriding and commanding and lettered and not any(map(event.matches, _TEXT_KEYS)):
            self.commit()
        return False


class TextField(_Typed):
    """Edits one line of text. If `parse` raises InputError, its message is shown under the box."""

    def __init__(
        self,
        parse: Callable[[str], Any] = str.strip,
        spell: Callable[[Any], str] = str,
        placeholder: str = "",
    ) -> None:
        self.box = QLineEdit()
        super().__init__(self.box)
        self._parse, self._spell = parse, spell
        self.box.setPlaceholderText(placeholder)
        self.box.returnPressed.connect(self.commit)

    def show_value(self, value: Any) -> None:
        self._show_text("" if value is None else self._spell(value))

    def _text(self) -> str:
        return self.box.text()

    def _set_text(self, text: str) -> None:
        self.box.setText(text)
        self.box.setCursorPosition(0)

    def _value(self) -> Any:
        return self._parse(self._text())


class NotesField(_Typed):
    """Edits several lines, and commits at each pause too, so that autosave has a half-typed note."""

    def __init__(self, placeholder: str = "", lines: int = 4) -> None:
        self.box = QPlainTextEdit()
        super().__init__(self.box)
        self.box.setPlaceholderText(placeholder)
        self.box.setTabChangesFocus(True)
        self.box.setFixedHeight(self.box.fontMetrics().lineSpacing() * lines + 12)
        self.undo_key = object()
        """Pass it as `merge`, and all that is typed here at one go is one undo step."""
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._commit_so_far)
        self.box.textChanged.connect(self._pause.start)

    def show_value(self, value: str) -> None:
        # A record that trims its text must not take the space that was just typed.
        if not (self.box.hasFocus() and value == self._text().strip()):
            self._show_text(value)

    def _commit_so_far(self) -> None:
        if self._text().strip():
            self.commit()

    def _text(self) -> str:
        return self.box.toPlainText()

    def _set_text(self, text: str) -> None:
        self.box.setPlainText(text)


def spell_number(value: float) -> str:
    return f"{value:.12g}"


def read_number(
    text: str,
    low: float | None,
    high: float | None,
    *,
    whole: bool = False,
    unit: str = "",
    measures: Measures = USUAL_MEASURES,
) -> float:
    value = parse_number(text, unit, measures, whole=whole)
    if low is not None and value < low:
        raise InputError(f"{quoted(text)} is too small.", f"The least is {low:,.12g}.")
    if high is not None and value > high:
        raise InputError(f"{quoted(text)} is too large.", f"The most is {high:,.12g}.")
    return value


def offer_measures(window: QWidget, measures: Callable[[], Measures]) -> None:
    """Give every number field in a window, and in its dialogs, the open map's coins and units."""
    window.setProperty(_MEASURES, measures)


class NumberField(TextField):
    """A number, typed in any unit of the same kind as `unit`. A `Form` sets that from its record."""

    def __init__(self, read: Callable[..., float | None], unit: str = "", placeholder: str = "") -> None:
        super().__init__(
            lambda text: read(text, unit=self.unit, measures=self._measures()), self._spelt, placeholder
        )
        self.unit = unit
        self._number: float | None = None

    def show_value(self, value: float | None) -> None:
        self._number = value
        super().show_value(value)

    def showEvent(self, event: QShowEvent) -> None:
        # A form is filled in before it has a window, and so before the coins are known.
        if (
            self.unit == MONEY
            and self._number is not None
            and self._shown == self._text() == spell_number(self._number)
        ):
            self.show_value(self._number)
        super().showEvent(event)

    def _measures(self) -> Measures:
        widget: QWidget | None = self
        while widget and not widget.property(_MEASURES):
            widget = widget.parentWidget()
        return widget.property(_MEASURES)() if widget else USUAL_MEASURES

    def _spelt(self, value: float) -> str:
        if self.unit == MONEY and (coins := self._measures().coins):
            return in_coins(value, coins).replace(",", "")
        return (self.unit in (MARCH, "h") and exact_minutes(value)) or spell_number(
            shortened(value) if self.unit not in ("", MONEY) else value
        )


def number_field(
    low: float | None = None,
    high: float | None = None,
    *,
    whole: bool = False,
    empty: float | None = None,
    placeholder: str = "",
    unit: str = "",
) -> TextField:
    """Make a box for a number, which reports `empty` if emptied. A spin box would round what it shows."""
    return NumberField(
        lambda text, **units: read_number(text, low, high, whole=whole, **units) if text.strip() else empty,
        unit,
        placeholder,
    )


class ComboBox(QComboBox):
    """A combo box that a two-finger scroll passes over, and that long entries don't widen."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setMaxVisibleItems(20)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class ChoiceField(FieldEditor):
    """A drop-down. `choices` maps each value to its label, and a value that is none of them is shown too."""

    def __init__(self, choices: Mapping[Any, str], icon: Callable[[Any], QIcon] | None = None) -> None:
        self.box = ComboBox()
        super().__init__(self.box)
        self._icon = icon
        self.offer(choices)
        self.box.activated.connect(self._chosen)

    def offer(self, choices: Mapping[Any, str]) -> None:
        self._values, self._shown = list(choices), 0
        self.box.clear()
        for value, label in choices.items():
            self.box.addItem(self._icon(value) if self._icon else QIcon(), label)

    def show_value(self, value: Any) -> None:
        if value not in self._values:
            self._values.append(value)
            self.box.addItem("" if value is None else spell_word(str(value)))
        self._shown = self._values.index(value)
        self.box.setCurrentIndex(self._shown)

    def _chosen(self, index: int) -> None:
        if index != self._shown:
            self._shown = index
            self.edited.emit(self._values[index])


def spell_word(word: str) -> str:
    """Turn an id into a label: `log-bridge` gives `Log bridge`."""
    return capitalised(word.replace("_", " ").replace("-", " "))


def word_labels(*words: str) -> dict[str, str]:
    return {word: spell_word(word) for word in words}


class FlagField(FieldEditor):
    def __init__(self, text: str = "") -> None:
        self.box = QCheckBox(plain_caption(text))
        super().__init__(self.box)
        self.box.clicked.connect(self._clicked)

    def show_value(self, value: bool | None) -> None:
        self.box.setChecked(bool(value))

    def _clicked(self) -> None:
        self.edited.emit(self.box.isChecked())


class FlagsField(FieldEditor):
    """Ticks for any number of the choices, whose value is a tuple."""

    def __init__(self, choices: Mapping[str, str]) -> None:
        self.boxes = {value: QCheckBox(plain_caption(label)) for value, label in choices.items()}
        super().__init__(*self.boxes.values(), columns=2)
        for box in self.boxes.values():
            box.clicked.connect(self._clicked)

    def show_value(self, value: tuple[str, ...] | None) -> None:
        for choice, box in self.boxes.items():
            box.setChecked(choice in (value or ()))

    def _clicked(self) -> None:
        self.edited.emit(tuple(choice for choice, box in self.boxes.items() if box.isChecked()))
