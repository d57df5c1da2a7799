"""Notices when a text editor, a synced folder or another window changes the open file."""

from PySide6.QtCore import QObject, QTimer

from fordwright.ui.files.files import Files
from fordwright.ui.shell.window import Window

TOPIC = "changed on disk"
_LOOK_MS = 1000


class FileWatcher(QObject):
    """Polls the open file. File system events are lost on network drives, and when a file is replaced."""

    def __init__(self, window: Window, files: Files) -> None:
        super().__init__(window)
        self._window = window
        self._files = files
        self._last_seen: tuple[int, int, int] | None = None
        timer = QTimer(self, interval=_LOOK_MS)
        timer.timeout.connect(self.look)
        timer.start()
        window.document.file_changed.connect(self._start_over)

    def look(self) -> None:
        document = self._window.document
        if document.path is None:
            return
        try:
            status = document.path.stat()
        except OSError:
            if self._last_seen is not None:
                text = f"“{document.path.name}” is no longer on disk."
                self._window.notices.post(TOPIC, text, {"Save it again": self._files.save})
            self._last_seen = None
            return
        seen = status.st_mtime_ns, status.st_size, status.st_ino
        if seen == self._last_seen:
            return
        self._last_seen = seen
        if self._files.changed_on_disk():
            undo = " If you reload, Undo brings back your unsaved changes." if document.modified else ""
            text = f"“{document.path.name}” has changed on disk.{undo}"
            self._window.notices.post(TOPIC, text, {"Reload": self._files.reload})
        else:
            self._window.notices.dismiss(TOPIC)

    def _start_over(self) -> None:
        self._last_seen = None
        self._window.notices.dismiss(TOPIC)
