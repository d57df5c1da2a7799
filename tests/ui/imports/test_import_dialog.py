from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from fordwright.model.scale import Scale
from tests.formats.imports.sources import TEXT_MAPPER, WORLDOGRAPHER_BODY, tmx, worldographer_xml
from tests.ui.driving import button, press, push, shown_text, type_text


@pytest.fixture
def start(window, answers, tmp_path):
    def start(text, *replies):
        path = tmp_path / "theirs"
        path.write_text(text, encoding="utf-8")
        answers.give(path, *replies)
        press(window, "Ctrl+I")

    return start


def import_when_ready(qtbot, dialog):
    qtbot.waitUntil(button(dialog, "Import").isEnabled)
    push(dialog, "Import")


def test_the_preview_tells_what_was_guessed_and_left_out(window, start):
    def accept(dialog):
        assert "25 hexes, 2 places, 2 rivers, 1 road" in shown_text(dialog)
        report = dialog.report.toPlainText()
        assert ("6 miles" in report, "“a<b>c</b>”" in report) == (True, True)
        assert dialog.sizeHint().width() <= dialog.width() <= 1366
        assert dialog.height() <= 700
        press(dialog, "Return")

    start(TEXT_MAPPER + "0101-0202 a<b>c</b>", accept)
    document = window.document
    assert (len(document.map.rivers), document.path, document.modified) == (2, None, True)


def test_tiles_are_matched_and_the_scale_is_typed(window, start, qtbot):
    def choose(dialog):
        dialog.scale.setFocus()
        dialog.scale.selectAll()
        type_text(dialog, "1,500 km")
        press(dialog, "Return")
        assert ("ambiguous" in shown_text(dialog), button(dialog, "Import").isEnabled()) == (True, False)
        dialog.scale.selectAll()
        type_text(dialog, "3 km")
        press(dialog, "Tab")
        row = dialog.matches.findItems("1 grass", Qt.MatchFlag.MatchExactly)[0].row()
        QTest.keyClicks(dialog.matches.cellWidget(row, 2), "Jun")
        import_when_ready(qtbot, dialog)

    start(tmx(), choose)
    assert (window.document.map.scale, window.document.map.grid.rows) == (Scale(3, "km"), ("j^-", "^jw"))


def test_joining_can_be_turned_off(window, start, qtbot):
    def choose(dialog):
        QTest.keyClick(dialog.join, Qt.Key.Key_Space)
        import_when_ready(qtbot, dialog)

    start(worldographer_xml(WORLDOGRAPHER_BODY), choose)
    assert [len(road.points) for road in window.document.map.roads] == [2, 2]


def test_the_open_map_survives_a_cancel_a_bad_file_and_second_thoughts(window, start, answers):
    window.document.edit("Title", mine := replace(window.document.map, title="Mine"))
    start(TEXT_MAPPER, lambda dialog: push(dialog, "Cancel"))
    start(tmx()[:-30])
    start(TEXT_MAPPER, lambda dialog: push(dialog, "Import"), "Cancel")
    assert window.document.map == mine
    assert ["cut off" in error for error in answers.errors] == [True]


def test_opening_a_foreign_file_imports_it(window, answers, tmp_path, qtbot):
    def second_level(dialog):
        QTest.keyClick(dialog.part, Qt.Key.Key_End)
        import_when_ready(qtbot, dialog)

    (tmp_path / "map.yaml").write_text("0101 forest\n010101 swamp\n")
    answers.give(second_level)
    window.features.files.open(tmp_path / "map.yaml")
    assert (window.document.map.grid.rows, window.document.path) == (("m",), None)
