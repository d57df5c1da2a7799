"""Qt can be given two offscreen screens only as it starts, so this runs in a process of its own."""

import json
import os
import subprocess
import sys

import pytest

_SCRIPT = """
import json
from PySide6.QtWidgets import QApplication, QDialog
from fordwright.ui.features import make_features

app = QApplication([])
features = make_features()
window = features.window
window.show()
laptop, television = app.screens()
shown, seen = features.presenter, {}

shown.toggle()
app.processEvents()
seen["opens"] = [shown.full_screen, shown.screen.screen().name()]

dialog = QDialog(window)
dialog.setGeometry(2000, 100, 200, 100)
dialog.show()
seen["dialog on the laptop"] = laptop.geometry().contains(dialog.geometry())
dialog.close()

app.screenRemoved.emit(television)
seen["television unplugged"] = [shown.is_open, window.notices.text_of("players")]

shown.toggle()
app.screenRemoved.emit(laptop)
seen["lid closed"] = [shown.is_open, window.isMinimized()]
print(json.dumps(seen))
window.close()
"""


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    folder = tmp_path_factory.mktemp("screens")
    screens = [
        {"name": "laptop", "x": 0, "y": 0, "width": 1400, "height": 800},
        {"name": "television", "x": 1400, "y": 0, "width": 1920, "height": 1080},
    ]
    (folder / "screens.json").write_text(json.dumps({"screens": screens}))
    environment = {
        **os.environ,
        "QT_QPA_PLATFORM": "offscreen:configfile=screens.json",
        "FORDWRIGHT_HOME": str(folder),
    }
    done = subprocess.run(
        [sys.executable, "-c", _SCRIPT], cwd=folder, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_the_players_window_fills_the_other_screen(seen):
    assert seen["opens"] == [True, "television"]


def test_no_dialog_of_the_gms_opens_on_it(seen):
    assert seen["dialog on the laptop"]


def test_unplugging_it_closes_the_players_window_and_tells_the_gm(seen):
    is_open, notice = seen["television unplugged"]
    assert not is_open
    assert "unplugged" in notice


def test_losing_the_gms_own_screen_keeps_their_window_off_the_television(seen):
    assert seen["lid closed"] == [True, True]
