from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from fordwright.formats.mapfile import read_campaign
from fordwright.model.background import Background
from fordwright.ui.exports.kinds import CROSSING_KINDS, KINDS, VAULT
from tests.render.exports.conftest import VALE
from tests.ui.driving import LEFT, PLAIN, button, click, press, push


@pytest.fixture
def export(window, answers, qtbot, tmp_path):
    """Goes through the dialog, making choices with `choose(dialog, settle)`."""
    window.document.open(read_campaign(VALE))

    def run(name, choose=lambda dialog, settle: None):
        def drive(dialog):
            def settle():
                qtbot.waitUntil(lambda: not dialog.busy, timeout=60_000)

            choose(dialog, settle)
            settle()
            assert dialog.preview.thumbnail is not None
            push(dialog, "Export")

        answers.give(drive, tmp_path / name)
        press(window, "Ctrl+E")
        assert answers.errors == []
        return tmp_path / name

    return run


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.title)
def test_every_kind_has_a_preview_and_is_written(export, kind):
    name = "" if kind is VAULT else f"a{kind.suffix}"
    path = export(name, lambda dialog, _: dialog.form.kinds.setCurrentText(kind.title))
    assert (next(path.rglob("Oldspan.md")) if kind is VAULT else path).stat().st_size > 100


def test_the_export_does_not_depend_on_the_view(window, export):
    before = export("a.png").read_bytes()
    press(window, "Ctrl++", "Ctrl++", "Left")
    assert export("b.png").read_bytes() == before


def test_dragging_on_the_preview_picks_an_area(export):
    def drag_a_box(dialog, settle):
        settle()
        middle = dialog.preview.rect().center()
        QTest.mousePress(dialog.preview, LEFT, PLAIN, middle - QPoint(60, 120))
        QTest.mouseRelease(dialog.preview, LEFT, PLAIN, middle)
        assert ":" in dialog.form.area.text()

    whole = QImage(str(export("a.png")))
    assert QImage(str(export("b.png", drag_a_box))).height() < whole.height()


def test_the_planned_route_is_drawn_when_asked_for(window, export, qtbot):
    press(window, "T")
    for place in window.document.map.places[:2]:
        click(window, place.at)

    def tick_route(dialog, _):
        QTest.mouseClick(button(dialog, "Draw the route"), LEFT, PLAIN, QPoint(8, 8))

    qtbot.waitUntil(lambda: bool(window.features.planner.line), timeout=60_000)
    assert export("a.png").read_bytes() != export("b.png", tick_route).read_bytes()


def test_a_bad_area_is_explained_and_holds_the_export_back(window, answers, qtbot):
    def drive(dialog):
        QTest.keyClicks(dialog.form.area, "0101:Atlantis")
        qtbot.waitUntil(lambda: "Atlantis" in dialog.summary.text())
        assert not button(dialog, "Export").isEnabled()
        push(dialog, "Cancel")

    answers.give(drive)
    press(window, "Ctrl+E")


def test_a_tabletop_scene_is_webp_with_no_tokens_until_they_are_ticked(window, export):
    window.document.open(read_campaign(VALE + "parties: [{id: band, at: '0303', members: [{name: Ada}]}]\n"))

    def tabletop(dialog, _):
        QTest.keyClicks(dialog.form.kinds, "Virtual")

    def tick_tokens(dialog, _):
        QTest.mouseClick(dialog.form.with_tokens, LEFT, PLAIN, QPoint(8, 8))

    without = export("a.json", tabletop).with_name("a-scene.webp").read_bytes()
    assert export("b.json", tick_tokens).with_name("b-scene.webp").read_bytes() != without


@pytest.mark.parametrize("kind", CROSSING_KINDS[:-1], ids=lambda kind: kind.title)
def test_every_kind_of_a_crossing_has_a_preview_and_is_written(export, kind):
    def choose(dialog, _):
        fields = dialog.form.crossing
        QTest.keyClicks(fields.what, "Oldspan")
        for _ in range(CROSSING_KINDS.index(kind)):
            QTest.keyClick(dialog.form.kinds, Qt.Key.Key_Down)
        assert dialog.form.kind == kind
        assert not dialog.form.area.isVisible()
        fields.fitted.setChecked(False)
        for spin in (fields.columns, fields.rows):
            spin.setValue(4)

    path = export(f"a{kind.suffix}", choose)
    assert path.stat().st_size > 100
    if kind.title == "Plan as PNG":
        assert QImage(str(path)).size().toTuple() == (400, 500)


def test_the_dialog_opens_on_a_crossing_and_keeps_a_secret_one_from_players(window, answers, qtbot):
    window.document.open(read_campaign(VALE.replace("condition: dangerous", "secret: true")))
    seen = []

    def look(dialog):
        QTest.mouseClick(dialog.form.for_players, LEFT, PLAIN, QPoint(8, 8))
        qtbot.waitUntil(lambda: not dialog.busy, timeout=60_000)
        seen.append(
            (
                dialog.form.crossing.what.currentText(),
                dialog.preview.thumbnail,
                button(dialog, "Export").isEnabled(),
            )
        )
        push(dialog, "Cancel")

    answers.give(look)
    window.commands["export.crossing"].trigger()
    assert seen == [("Oldspan", None, False)]


def test_the_notice_of_a_missing_picture_goes_with_the_next_good_export(window, export):
    plain = window.document.map
    window.document.edit("Trace", replace(plain, background=Background("gone.png")))
    export("a.png")
    assert "gone.png" in window.notices.text_of("export")
    window.document.undo()
    export("a.png")
    assert window.notices.text_of("export") is None
