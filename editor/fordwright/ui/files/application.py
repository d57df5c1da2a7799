"""The Qt application, which is how macOS hands over a file that is double-clicked or dropped on the Dock."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication


class Application(QApplication):
    """Receives the files that macOS asks it to open. Other systems pass the file as an argument."""

    file_wanted = Signal(Path)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_wanted.emit(Path(event.file()))
            return True
        return super().event(event)

    def open_files_with(self, open_file: Callable[[Path], object]) -> None:
        """Pass on each file that the system asks for, once no dialog is waiting for an answer."""

        def open_when_free(path: Path) -> None:
            if self.activeModalWidget():
                QTimer.singleShot(200, self, lambda: open_when_free(path))
            else:
                open_file(path)

        self.file_wanted.connect(
            lambda path: QTimer.singleShot(0, self, lambda: open_when_free(path)),
        )
