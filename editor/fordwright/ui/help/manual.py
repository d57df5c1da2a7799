"""The manual's window: its contents beside a page."""

import re

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLineEdit, QListWidget, QListWidgetItem, QVBoxLayout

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


def _parts() -> dict[str, str]:
    """Return the heading of each part of the manual, by the title of its first page."""
    first_page = (shipped("docs") / _FIRST_PAGE).read_text(encoding="utf-8")
    found = re.findall(r"^## (.+)\n(?:(?!## ).*\n)*?\| \[(.+?)\]\(", first_page, re.M)
    return {title: heading for heading, title in found}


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
        parts = _parts()
        for title in (*self._contents, _SHORTCUTS):
            if title in parts:
                self._add_heading(parts[title])
            self.titles.addItem(title)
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
        self.titles.setCurrentRow(self.titles.count() - 1)
        self._come_forward()

    def _add_heading(self, text: str) -> None:
        heading, font = QListWidgetItem(text, self.titles), self.titles.font()
        font.setBold(True)
        heading.setFont(font)
        heading.setFlags(Qt.ItemFlag.NoItemFlags)

    def _come_forward(self) -> None:
        self.show()
        self.raise_()
        self.activateWindow()

    def _turn_to(self, title: str) -> None:
        if title == _SHORTCUTS:
            self.pages.setHtml(shortcuts_html(self._window.commands))
        elif title in self._contents:
            self.pages.show_page(self._contents[title])

    def _mark_the_page(self) -> None:
        names = [self._contents.get(self.titles.item(row).text()) for row in range(self.titles.count())]
        self.titles.blockSignals(True)
        self.titles.setCurrentRow(names.index(self.pages.page) if self.pages.page in names else -1)
        self.titles.blockSignals(False)

    def _find_next(self) -> None:
        if not self.pages.find(self._sought.text()):
            self.pages.moveCursor(self.pages.textCursor().MoveOperation.Start)
            self.pages.find(self._sought.text())
        self._sought.setFocus(Qt.FocusReason.OtherFocusReason)
