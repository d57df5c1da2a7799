"""The list that shows lines of the journal: a die or the time, and the sentence. Its rule is in a tooltip."""

from typing import TypeAlias

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from fordwright.model.game import EntryKind, JournalEntry
from fordwright.rules.specs import RuleText
from fordwright.ui.shell.appearance import Tone, plain_tip, tone
from fordwright.ui.shell.document import Document
from fordwright.ui.travel.card_text import FATE_TONES, rule_label

Line: TypeAlias = JournalEntry | str
"""An entry, or the heading of a day."""

_Index: TypeAlias = QModelIndex | QPersistentModelIndex

_TONES: dict[EntryKind, Tone] = {"ruling": "warning", "note": "accent", "move": "muted", "encounter": "bad"}
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignTop
_PADDING = 2
_SMALL = 0.82
_MOST_REMEMBERED = 5000


class _Model(QAbstractListModel):
    def __init__(self, view: "LineList") -> None:
        super().__init__(view)
        self._view = view

    def rowCount(self, parent: _Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self._view.lines)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        line = self._view.lines[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return line if isinstance(line, str) else line.text
        if role != Qt.ItemDataRole.ToolTipRole or isinstance(line, str):
            return None
        rule = self._view.rule_of(line)
        parts = (
            f"Day {line.time.day}, {line.time.clock}." + " Players don't see this line." * line.secret,
            f"{rule_label(rule, line.mark)}\n{rule.full_text}" if rule else "",
        )
        return plain_tip("\n".join(filter(None, parts)))


class _Painter(QStyledItemDelegate):
    def __init__(self, view: "LineList") -> None:
        super().__init__(view)
        self._view = view
        self._sizes: dict[tuple[object, ...], QSize] = {}

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        line, width = self._view.lines[index.row()], self._view.viewport().width()
        words = line if isinstance(line, str) else (line.text, line.kind)
        key = words, width, self._view.font().key()
        if key not in self._sizes:
            self._sizes = self._sizes if len(self._sizes) < _MOST_REMEMBERED else {}
            self._sizes[key] = QSize(width, self._height(line, width))
        return self._sizes[key]

    def _height(self, line: Line, width: int) -> int:
        metrics = QFontMetrics(self._font(line))
        if isinstance(line, str):
            return metrics.height() + 4 * _PADDING
        space = self._text_box(QRect(0, 0, width, 100_000))
        return metrics.boundingRect(space, _WRAPPED, line.text).height() + 2 * _PADDING

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        line, box = self._view.lines[index.row()], option.rect
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(self._font(line))
        ink = self._view.palette().text().color()
        if isinstance(line, str):
            painter.fillRect(box, self._view.palette().window())
            painter.setPen(ink)
            painter.drawText(box.adjusted(6, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, line)
        else:
            if option.state & QStyle.StateFlag.State_Selected:
                painter.fillRect(box, _faint(tone("accent")))
            colour = FATE_TONES[line.fate] if line.fate else _TONES.get(line.kind)
            painter.setPen(tone(colour) if colour else ink)
            painter.drawText(self._text_box(box), _WRAPPED, line.text)
            self._paint_margins(painter, QRectF(box), line, ink)
        painter.restore()

    def _paint_margins(self, painter: QPainter, box: QRectF, entry: JournalEntry, ink: QColor) -> None:
        unit = self._view.fontMetrics().height()
        left = QRectF(box.left() + 3, box.top() + _PADDING, self._gutter() - 7, unit)
        font = QFont(self._view.font())
        if entry.total is not None:
            font.setBold(True)
            painter.setFont(font)
            painter.setPen(QPen(tone("muted"), 1))
            painter.drawRoundedRect(left.adjusted(1.5, 0.5, -1.5, -0.5), 4, 4)
            painter.setPen(ink)
            painter.drawText(left, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, str(entry.total))
            font.setBold(False)
        font.setPointSizeF(font.pointSizeF() * _SMALL)
        painter.setFont(font)
        painter.setPen(tone("muted"))
        if entry.total is None and entry.kind in ("heading", "move", "note"):
            painter.drawText(left, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, entry.time.clock)
        if entry.secret:
            painter.fillRect(QRectF(box.left(), box.top(), 2, box.height()), tone("warning"))

    def _font(self, line: Line) -> QFont:
        font = QFont(self._view.font())
        font.setBold(isinstance(line, str) or line.kind in ("heading", "encounter"))
        font.setItalic(not isinstance(line, str) and line.kind == "note")
        return font

    def _gutter(self) -> int:
        return self._view.fontMetrics().horizontalAdvance("00:00") + 3

    def _text_box(self, box: QRect) -> QRect:
        return box.adjusted(self._gutter(), _PADDING, -4, 0)


class LineList(QListView):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._model = _Model(self)
        self.lines: tuple[Line, ...] = ()
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self))
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setAccessibleName("Log")
        self.setMinimumHeight(48)

    @property
    def selected(self) -> JournalEntry | None:
        lines = (self.lines[index.row()] for index in self.selectedIndexes())
        return next((line for line in lines if isinstance(line, JournalEntry)), None)

    def rule_of(self, entry: JournalEntry) -> RuleText | None:
        """Return a line's rule, or None for plain steps and results, where it would only be clutter."""
        routine = entry.kind == "move" or (entry.kind, entry.rule) == ("outcome", "C3")
        return None if routine else self._document.rules.rules.get(entry.rule)

    def select(self, entry: JournalEntry) -> None:
        self.setCurrentIndex(self._model.index(self.lines.index(entry)))

    def show_lines(self, lines: tuple[Line, ...]) -> None:
        if lines != self.lines:
            self._model.beginResetModel()
            self.lines = lines
            self._model.endResetModel()
            self.scrollToBottom()

    def resizeEvent(self, event: QResizeEvent) -> None:
        at_end = self.verticalScrollBar().value() == self.verticalScrollBar().maximum()
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.doItemsLayout()
        if at_end:
            self.scrollToBottom()


def _faint(colour: QColor) -> QColor:
    colour.setAlpha(45)
    return colour
