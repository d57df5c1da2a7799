"""Small parts of side panels. They take their colours and type from the window as it is now."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QEvent, QPoint, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QCursor, QFont, QPainter, QPaintEvent, QPalette, QPen, QShowEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLabel,
    QMenu,
    QPushButton,
    QScrollArea,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from fordwright.ui.shell.appearance import Tone, icon, plain_caption, plain_tip, tone

_LayoutT = TypeVar("_LayoutT", bound=QBoxLayout)


class TextLabel(QLabel):
    """Plain text in one of the window's tones. Unless told not to wrap, it never widens its panel."""

    def __init__(
        self, text: str = "", colour: Tone | None = None, *, bold: bool = False, wrap: bool = True
    ) -> None:
        super().__init__()
        self._tone = colour
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setForegroundRole(QPalette.ColorRole.WindowText)
        self.setWordWrap(wrap)
        self.setMinimumWidth(int(wrap))
        if bold:
            self.setFont(bold_font())
        self.setText(text)
        self._recolour()

    def say(self, text: str, colour: Tone | None = None) -> None:
        """Show some text. With none, the label takes no room."""
        self._tone = colour or self._tone
        self.setText(text)
        self.setVisible(bool(text))
        self._recolour()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._recolour()
        super().changeEvent(event)

    def _recolour(self) -> None:
        if self._tone and self.palette().color(QPalette.ColorRole.WindowText) != tone(self._tone):
            colours = QPalette()
            colours.setColor(QPalette.ColorRole.WindowText, tone(self._tone))
            self.setPalette(colours)


class Framed(QWidget):
    """A rounded card, with a heavier line when it is lit."""

    def __init__(self) -> None:
        super().__init__()
        self._lit: Tone | None = None

    def light(self, colour: Tone | None) -> None:
        self._lit = colour
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(tone(self._lit or "line"), 1.6 if self._lit else 1))
            painter.setBrush(tone("card"))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 6, 6)


class LazyView(QWidget):
    """A widget that keeps up with the map only while it can be seen."""

    def __init__(self) -> None:
        super().__init__()
        self._stale = True

    def redraw(self) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        self._stale = not self.isVisible()
        if not self._stale:
            self.redraw()

    def minimumSizeHint(self) -> QSize:
        """Ask for no room until the first draw, when all parts show and would stretch the window."""
        return QSize(0, 0) if self._stale else super().minimumSizeHint()

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self.refresh()
            self.updateGeometry()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            QTimer.singleShot(0, self, self.refresh)
        super().changeEvent(event)


def bold_font() -> QFont:
    """Return a font that sets only the weight, so that a widget still follows its panel's size of type."""
    font = QFont()
    font.setBold(True)
    return font


def push_button(caption: str, run: Callable[[], object], tip: str = "", symbol: str = "") -> QPushButton:
    """Make a button that Enter presses. A click leaves the focus alone, so dice can still be typed."""
    button = QPushButton(plain_caption(caption))
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.setAutoDefault(True)
    button.setToolTip(plain_tip(tip))
    if symbol:
        button.setIcon(icon(symbol))
    button.clicked.connect(lambda: run())
    return button


def flat_button(caption: str, symbol: str, tip: str = "", *, captioned: bool = True) -> QToolButton:
    button = QToolButton(autoRaise=True)
    button.setText(plain_caption(caption))
    button.setIcon(icon(symbol))
    button.setToolTip(plain_tip(tip or caption))
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if captioned:
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return button


def menu_button(caption: str, fill: Callable[[QMenu], object], tip: str = "") -> QPushButton:
    button = push_button(f"{caption} ▾", lambda: None, tip)
    give_menu(button, fill)
    return button


def give_menu(button: QToolButton | QPushButton, fill: Callable[[QMenu], object]) -> None:
    """Give a button a menu that is filled afresh each time that it opens."""
    button.clicked.connect(lambda: pop_up(button, fill))


def pop_up(under: QWidget, fill: Callable[[QMenu], object], *, at_pointer: bool = False) -> None:
    menu = _filled_menu(under, fill)
    menu.popup(QCursor.pos() if at_pointer else under.mapToGlobal(under.rect().bottomLeft()))


def pop_up_over(widget: QWidget, fill: Callable[[QMenu], object]) -> None:
    """Open a menu in the middle of a widget with its first choice lit, for a command that has no button."""
    menu = _filled_menu(widget, fill)
    size = menu.sizeHint()
    menu.popup(widget.mapToGlobal(widget.rect().center()) - QPoint(size.width() // 2, size.height() // 2))
    if choices := [item for item in menu.actions() if item.isEnabled() and not item.isSeparator()]:
        menu.setActiveAction(choices[0])


def _filled_menu(owner: QWidget, fill: Callable[[QMenu], object]) -> QMenu:
    # The window is its parent, as a choice may well replace the widget that it was opened from.
    menu = QMenu(owner.window())
    menu.setFont(owner.font())
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    fill(menu)
    return menu


def offer(menu: QMenu, caption: str, run: Callable[[], object], *, checked: bool | None = None) -> None:
    item = menu.addAction(plain_caption(caption))
    item.setCheckable(checked is not None)
    item.setChecked(bool(checked))
    item.triggered.connect(lambda: run())


def row(*parts: QWidget | QBoxLayout | None, spacing: int = 4) -> QHBoxLayout:
    """Lay parts out in a row. A part of None is a gap that takes up the slack."""
    return _filled(QHBoxLayout(), parts, spacing)


def column(*parts: QWidget | QBoxLayout | None, spacing: int = 4) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing)


def holding(layout: QBoxLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def folded(caption: str, content: QWidget) -> QWidget:
    """A heading that shows its content when it is clicked, and hides it again."""
    heading = flat_button(caption, "chevron-right")
    heading.setFont(bold_font())

    def toggle() -> None:
        opening = content.isHidden()
        content.setVisible(opening)
        heading.setIcon(icon("chevron-down" if opening else "chevron-right"))

    heading.clicked.connect(toggle)
    section = holding(column(heading, content))
    content.hide()
    return section


def scrolling(layout: QBoxLayout) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QScrollArea.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(holding(layout))
    return area


def discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()


def _filled(layout: _LayoutT, parts: tuple[QWidget | QBoxLayout | None, ...], spacing: int) -> _LayoutT:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QWidget):
            layout.addWidget(part)
        else:
            layout.addLayout(part)
    return layout


def discard_page(scroll: QScrollArea, next_focus: QWidget) -> None:
    """Delete a scroll area's page. If the page holds the keyboard focus, `next_focus` takes it."""
    if page := scroll.widget():
        if page.isAncestorOf(next_focus.window().focusWidget() or scroll):
            next_focus.setFocus()
        scroll.takeWidget()
        page.setParent(scroll.parentWidget())
        discard(page)
