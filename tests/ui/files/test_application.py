"""A process has one Qt application, so this runs in a process of its own."""

import subprocess
import sys

_SCRIPT = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QDialog
from fordwright.ui.files.application import Application

app = Application([])
app.setQuitOnLastWindowClosed(False)
dialog = QDialog(modal=True)
dialog.show()
app.open_files_with(lambda path: (print(path.name, dialog.isVisible()), app.quit()))
app.sendEvent(app, QFileOpenEvent("vale.fordwright"))
QTimer.singleShot(50, dialog.close)
QTimer.singleShot(20_000, app.quit)
app.exec()
"""


def test_a_file_from_the_system_opens_once_the_dialog_in_front_has_closed():
    printed = subprocess.check_output([sys.executable, "-c", _SCRIPT], text=True)
    assert printed.split() == ["vale.fordwright", "False"]
