"""The manual's window: its contents beside a page."""

import re

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLineEdit, QListWidget, QVBoxLayout

from fordwright import __version__
from fordwright.core.shipped import shipped
from fordwright.ui.help.pages import ManualBrowser
from fordwright.ui.help.shortcuts import shortcuts_html
from fordwright.ui.shell.window import Window

_FIRST_PAGE = "index.md"
_SHORTCUTS = "Shortcuts"


def contents() -> dict[str, str]:
    """Return each page's file name by its title, in the order of the first page's table."""
    first_page = (shipped("docs") / _FIRST_PAGE).read_text(encoding="utf-8")
    return {"Start here": _FIRST_PAGE} | dict(re.findall(r"^\| \[(.+?)\]\(([\w-]+\.md)\)", first_page, re.M))


class Manual(QDialog):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._contents = contents()
        self.setWindowTitle(f"Fordwright {__version__} manual")
        self.resize(1020, 660)
        self.pages = ManualBrowser()
        self.titles = QListWidget()
        self.titles.setSpacing(2)
        self.titles.addItems([*self._contents, _SHORTCUTS])
        self.titles.currentTextChanged.connect(self._turn_to)
        self.titles.itemClicked.connect(lambda item: self._turn_to(item.text()))
        self.pages.anchorClicked.connect(self._mark_the_page)
        self._sought = QLineEdit(placeholderText="Find on this page")
        self._sought.returnPressed.connect(self._find_next)
        side = QVBoxLayout()
        for widget in (self.titles, self._sought):
            widget.setFixedWidth(200)
            side.addWidget(widget)
        row = QHBoxLayout(self)
        row.addLayout(side)
        row.addWidget(self.pages)

    def show_page(self, name: str = _FIRST_PAGE) -> None:
        self.pages.show_page(name)
        self._mark_the_page()
        self._come_forward()

    def show_shortcuts(self) -> None:
        self.titles.setCurrentRow(len(self._contents))
        self._come_forward()

    def _come_forward(self) -> None:
        self.show()
        self.raise_()
        self.activateWindow()

    def _turn_to(self, title: str) -> None:
        if title == _SHORTCUTS:
            self.pages.setHtml(shortcuts_html(self._window.commands))
        elif title:
            self.pages.show_page(self._contents[title])

    def _mark_the_page(self) -> None:
        names = list(self._contents.values())
        self.titles.blockSignals(True)
        self.titles.setCurrentRow(names.index(self.pages.page) if self.pages.page in names else -1)
        self.titles.blockSignals(False)

    def _find_next(self) -> None:
        if not self.pages.find(self._sought.text()):
            self.pages.moveCursor(self.pages.textCursor().MoveOperation.Start)
            self.pages.find(self._sought.text())
        self._sought.setFocus(Qt.FocusReason.OtherFocusReason)
