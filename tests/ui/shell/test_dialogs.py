import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from fordwright.ui.shell.dialogs import ask, save_path

MAPS = "Maps (*.yaml *.yml)"


@pytest.mark.parametrize(
    ("key", "chosen"),
    [(Qt.Key.Key_Return, "Save"), (Qt.Key.Key_Escape, "Cancel"), (Qt.Key.Key_D, "Don't save")],
)
def test_a_question_is_answered_by_keyboard_and_its_text_stays_text(qapp, key, chosen):
    formats = []

    def answer():
        box = QApplication.activeModalWidget()
        formats.append(box.textFormat())
        QTest.keyClick(box.defaultButton(), key)

    QTimer.singleShot(0, answer)
    assert ask(None, "Save <b>this</b>?", "", ("Save", "Don't save", "Cancel")) == chosen
    assert formats == [Qt.TextFormat.PlainText]


@pytest.mark.parametrize(
    ("typed", "saved"),
    [("vale", "vale.yaml"), ("St. Brannock", "St. Brannock.yaml"), ("vale.YML", "vale.YML")],
)
def test_a_saved_name_always_has_a_known_suffix(monkeypatch, tmp_path, typed, saved):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / typed), MAPS))
    assert save_path(None, "Save", tmp_path / "a.yaml", MAPS) == tmp_path / saved


def test_adding_the_suffix_never_replaces_a_file_unasked(monkeypatch, tmp_path, answers):
    (tmp_path / "vale.yaml").touch()
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "vale"), MAPS))
    answers.give("Cancel")
    assert save_path(None, "Save", tmp_path / "a.yaml", MAPS) is None


@pytest.mark.parametrize(("start", "chosen", "saved"), [("a.yml", 0, "b.yml"), ("a.yaml", 1, "b.fordwright")])
def test_a_name_with_no_suffix_gets_the_chosen_filter_s(tmp_path, monkeypatch, start, chosen, saved):
    filters = ["Map (*.yaml *.yml)", "Other (*.fordwright)"]
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "b"), filters[chosen]))
    assert save_path(None, "Save", tmp_path / start, ";;".join(filters)) == tmp_path / saved
