"""Opens a file that is dropped on the window."""

from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QDropEvent

from fordwright.ui.files.files import Files
from fordwright.ui.shell.window import Window


class Drops(QObject):
    def __init__(self, window: Window, files: Files) -> None:
        super().__init__(window)
        self._files = files
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):
            return False
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if not paths:
            return False
        event.acceptProposedAction()
        if event.type() == QEvent.Type.Drop:
            # Later, so that the file manager isn't held up by our dialogs.
            QTimer.singleShot(0, self, lambda: self._files.open(paths[0]))
        return True
