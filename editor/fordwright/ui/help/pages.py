"""Shows the manual's Markdown pages."""

import re
from collections.abc import Iterator
from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QImage, QTextBlock, QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QTextBrowser

from fordwright.core.shipped import shipped
from fordwright.ui.shell.appearance import tone

_PICTURE_WIDTH = 720


class ManualBrowser(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.page = ""
        self.setOpenLinks(False)
        self.anchorClicked.connect(self._follow)

    def show_page(self, name: str, heading: str = "") -> None:
        self.page = name
        self.setMarkdown((shipped("docs") / name).read_text(encoding="utf-8"))
        self._space_out()
        for block in self._blocks():
            if block.blockFormat().headingLevel() and _anchor(block.text()) == heading:
                top = self.document().documentLayout().blockBoundingRect(block).top()
                self.verticalScrollBar().setValue(round(top))

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return None
        image = QImage(str(shipped("docs") / QUrl(name).path()))
        ratio = self.devicePixelRatioF()
        if image.width() > _PICTURE_WIDTH:
            image = image.scaledToWidth(
                round(_PICTURE_WIDTH * ratio), Qt.TransformationMode.SmoothTransformation
            )
            image.setDevicePixelRatio(ratio)
        return image

    def _follow(self, link: QUrl) -> None:
        name = link.path() or self.page
        if link.scheme() in ("http", "https"):
            QDesktopServices.openUrl(link)
        elif name.endswith(".md") and (shipped("docs") / name).is_file():
            self.show_page(name, link.fragment())

    def _blocks(self) -> Iterator[QTextBlock]:
        block = self.document().begin()
        while block.isValid():
            yield block
            block = block.next()

    def _space_out(self) -> None:
        """Add room round headings and inside tables, which Qt's Markdown lacks."""
        document = self.document()
        document.setDocumentMargin(20)
        editing = QTextCursor(document)
        editing.beginEditBlock()
        for block in self._blocks():
            if block.blockFormat().headingLevel():
                spacing = block.blockFormat()
                spacing.setTopMargin(18)
                spacing.setBottomMargin(8)
                QTextCursor(block).setBlockFormat(spacing)
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                layout = frame.format().toTableFormat()
                layout.setCellPadding(5)
                layout.setCellSpacing(0)
                layout.setBorderCollapse(True)
                layout.setBorderBrush(tone("line"))
                frame.setFormat(layout)
        editing.endEditBlock()


def _anchor(heading: str) -> str:
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
