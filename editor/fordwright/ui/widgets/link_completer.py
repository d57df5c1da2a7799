"""Offers the things on the map while a `[[link]]` is being typed."""

import re

from PySide6.QtCore import QEvent, QObject, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QCompleter, QListView, QPlainTextEdit

from fordwright.model.key import Key, Keyed
from fordwright.ui.shell.document import Document

_OPEN_LINK = re.compile(r"\[\[([^\[\]|]{0,60})\Z")
_REST_OF_LINK = re.compile(r"[^\[\]]*\]\]")
_TAKING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab)
_MOST_OFFERED = 50
_WIDTH = 300


class LinkCompleter(QCompleter):
    def __init__(self, box: QPlainTextEdit, document: Document) -> None:
        super().__init__(box)
        self._box, self._document = box, document
        self._offered: list[Keyed] = []
        self._captions = QStringListModel(self)
        self.setModel(self._captions)
        self.setWidget(box)
        self.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.setMaxVisibleItems(9)
        self.list = QListView()
        self.setPopup(self.list)
        self.list.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.clicked.connect(self._take)
        box.textChanged.connect(self._offer)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key()
        if pressed in _TAKING_KEYS and self.list.isVisible():
            self._take()
            return True
        return super().eventFilter(watched, event)

    def _typed(self) -> str | None:
        """What stands between an open `[[` and the cursor."""
        cursor = self._box.textCursor()
        after = QTextCursor(cursor)
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock, QTextCursor.MoveMode.KeepAnchor)
        after.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        link = _OPEN_LINK.search(cursor.selectedText())
        return link[1] if link and not _REST_OF_LINK.match(after.selectedText()) else None

    def _offer(self) -> None:
        typed = self._typed() if self._box.hasFocus() else None
        key, level = Key(self._document.campaign), self._document.level
        self._offered = [] if typed is None else key.completions(typed, level)[:_MOST_OFFERED]
        self._captions.setStringList([f"{it.title}  ({key.about(it, level)})" for it in self._offered])
        if not self._offered:
            self.list.hide()
            return
        spot = self._box.cursorRect()
        spot.setWidth(_WIDTH)
        self.complete(spot.translated(0, 4))
        self.list.setCurrentIndex(self.completionModel().index(0, 0))

    def _take(self) -> None:
        typed, keyed = self._typed() or "", self._offered[max(0, self.list.currentIndex().row())]
        self.list.hide()
        cursor = self._box.textCursor()
        # Qt counts in UTF-16.
        start = cursor.position() - len(typed.encode("utf-16-le", "surrogatepass")) // 2
        cursor.setPosition(start, QTextCursor.MoveMode.KeepAnchor)
        cursor.insertText(f"{Key(self._document.campaign).target_for(keyed, self._document.level)}]]")
