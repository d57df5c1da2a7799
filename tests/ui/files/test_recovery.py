import subprocess
import sys
from datetime import datetime, timedelta

import PySide6
import pytest

from fordwright.formats.backups import back_up, backups_of
from fordwright.formats.mapfile import load_map
from fordwright.play.journal import add_note
from fordwright.ui.app import open_first_map
from tests.ui.driving import press


@pytest.fixture
def copies(private_home):
    return lambda: list((private_home / "recovery").glob("[!.]*.yaml"))


@pytest.fixture
def crashed(window, vale, retitle):
    """A window died with unsaved work: its copy is there, and nobody holds the lock."""
    retitle(window, "Unsaved")
    window.features.autosave.write_now()
    window.features.autosave._copy.release()


def test_an_edit_is_autosaved_and_the_copy_goes_with_a_save(window, vale, retitle, copies, qtbot):
    window.features.autosave.timer.setInterval(0)
    retitle(window, "Unsaved")
    qtbot.waitUntil(lambda: len(copies()) == 1)
    assert load_map(copies()[0]).campaign.first_level.title == "Unsaved"
    press(window, "Ctrl+S")
    qtbot.waitUntil(lambda: not copies())


def test_the_next_start_recovers_the_work_into_its_own_file(crashed, vale, new_window, answers):
    later = new_window()
    answers.give("Recover")
    open_first_map(later.features.files, later.features.autosave, None)
    assert (later.document.map.title, later.document.modified) == ("Unsaved", True)
    press(later, "Ctrl+S")
    assert load_map(vale).campaign.first_level.title == "Unsaved"


def test_recovered_work_does_not_silently_replace_a_newer_file(crashed, vale, new_window, answers):
    vale.write_text("fordwright: 1\ntitle: Newer\n")
    later = new_window()
    answers.give("Recover", "Cancel")
    open_first_map(later.features.files, later.features.autosave, None)
    press(later, "Ctrl+S")
    assert load_map(vale).campaign.first_level.title == "Newer"


@pytest.mark.parametrize(("answer", "kept"), [("Ask me next time", 1), ("Discard", 0)])
def test_a_copy_goes_only_when_discarded(crashed, new_window, answers, copies, answer, kept):
    answers.give(answer)
    later = new_window()
    open_first_map(later.features.files, later.features.autosave, None)
    assert len(copies()) == kept


def test_a_copy_is_offered_though_its_process_id_is_in_use_again(
    window, vale, retitle, new_window, answers, copies
):
    retitle(window, "Unsaved")
    window.features.autosave.write_now()
    lock = copies()[0].with_suffix(".lock")
    naming_this_process = lock.read_bytes()
    window.features.autosave._copy.release()
    lock.write_bytes(naming_this_process)
    answers.give("Recover")
    later = new_window()
    assert later.features.autosave.offer_recovery()
    assert later.document.map.title == "Unsaved"


def test_the_copy_of_a_running_window_is_not_offered(window, vale, retitle, new_window):
    retitle(window, "Unsaved")
    window.features.autosave.write_now()
    assert not new_window().features.autosave.offer_recovery()


def test_an_unexpected_exception_saves_a_copy_and_says_so_once(window, vale, retitle, answers, copies, qtbot):
    retitle(window, "Unsaved")
    for _ in range(2):
        try:
            raise RuntimeError("the troll got in")
        except RuntimeError:
            window.features.crash_guard.handle(*sys.exc_info())
    qtbot.waitUntil(lambda: bool(answers.errors))
    (told,) = answers.errors
    assert "the troll got in" in told
    assert str(copies()[0]) in told
    assert load_map(copies()[0]).campaign.first_level.title == "Unsaved"


def test_backups_keep_the_latest_each_day_s_first_and_last_and_those_for_good(tmp_path):
    path, start = tmp_path / "map.yaml", datetime(2026, 3, 1, 18)
    back_up(path, b"comments", start - timedelta(days=400), for_good=True)
    for day in range(2):
        for minute in range(15):
            back_up(path, f"{day}.{minute}".encode(), start + timedelta(days=day, minutes=minute))
    kept = [backup.path.read_text("utf-8") for backup in backups_of(path)]
    assert kept == [*(f"1.{minute}" for minute in range(14, 4, -1)), "1.0", "0.14", "0.0", "comments"]


def test_the_same_contents_are_backed_up_once_and_a_clock_put_back_changes_no_order(tmp_path):
    path, start = tmp_path / "map.yaml", datetime(2026, 3, 1, 18)
    back_up(path, b"first", start)
    back_up(path, b"first", start + timedelta(hours=1), for_good=True)
    for _ in range(2):
        back_up(path, b"second", start - timedelta(hours=1))
    kept = [(backup.path.read_text("utf-8"), backup.for_good) for backup in backups_of(path)]
    assert kept == [("second", False), ("first", True)]


_FAULT_INSIDE_AN_OVERRIDE = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget
from fordwright.ui.files.crashes import run_event_loop

class Faulty(QWidget):
    def event(self, event):
        return super().event(event)

    def showEvent(self, event):
        [][0]

sys.excepthook = lambda kind, *_: print(kind.__name__)
app = QApplication([])
widget = Faulty()
QTimer.singleShot(0, widget.show)
QTimer.singleShot(0, app.quit)
run_event_loop()
"""


def test_a_fault_deep_inside_qt_reaches_the_guard_and_does_not_kill_the_process():
    done = subprocess.run([sys.executable, "-c", _FAULT_INSIDE_AN_OVERRIDE], capture_output=True, text=True)
    assert done.returncode == 0
    if PySide6.__version_info__ >= (6, 10):  # Earlier versions drop a fault in a nested override.
        assert done.stdout.strip() == "IndexError"


@pytest.mark.parametrize("cure", ["the folder is back", "a save", "an undo"])
def test_the_autosave_notice_goes_with_its_cause(window, vale, retitle, private_home, copies, qtbot, cure):
    (private_home / "recovery").write_text("in the way")
    window.features.autosave.retry_timer.setInterval(10)
    retitle(window, "Unsaved")
    window.features.autosave.write_now()
    qtbot.waitUntil(lambda: "isn't working" in (window.notices.text_of("autosave") or ""))
    if cure == "the folder is back":
        (private_home / "recovery").unlink()
        qtbot.waitUntil(lambda: len(copies()) == 1)
    else:
        press(window, "Ctrl+S" if cure == "a save" else "Ctrl+Z")
    qtbot.waitUntil(lambda: window.notices.text_of("autosave") is None)


def test_a_game_comes_back_from_its_log_and_is_saved_with_the_comments(
    window, vale, new_window, answers, copies, qtbot
):
    vale.write_text("# My own words\n" + vale.read_text(encoding="utf-8"), encoding="utf-8")
    window.features.files.open(vale)
    document, autosave = window.document, window.features.autosave
    autosave.timer.setInterval(0)
    for text in ("First note", "Second note"):
        document.edit("Note", add_note(document.campaign, document.rules, text))
        qtbot.waitUntil(lambda: not autosave.timer.isActive())
    autosave._worker.submit(autosave._copy.release).result()
    assert "Second note" in copies()[0].with_suffix(".log").read_text("utf-8")
    later = new_window()
    answers.give("Recover")
    open_first_map(later.features.files, later.features.autosave, None)
    press(later, "Ctrl+S")
    assert load_map(vale).campaign == document.campaign
    assert vale.read_text(encoding="utf-8").startswith("# My own words\n")
