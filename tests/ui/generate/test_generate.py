from PySide6.QtTest import QTest

from fordwright.generate.region.builder import make_region
from fordwright.generate.region.options import RegionOptions
from tests.ui.driving import press, push


def test_the_region_in_the_preview_becomes_the_map(qtbot, window, answers):
    def wish(dialog):
        for box, text in ((dialog.columns, "12"), (dialog.rows, "9"), (dialog.seed, "42")):
            box.selectAll()
            QTest.keyClicks(box, text)
        QTest.keyClicks(dialog.land, "F")
        qtbot.waitUntil(lambda: dialog.region is not None, timeout=20_000)
        push(dialog, "Use this region")

    answers.give(wish)
    press(window, "Ctrl+G")
    assert window.document.campaign == make_region(RegionOptions(42, 12, 9, land="fens"))
    assert window.document.modified


def test_cancelling_keeps_the_open_map(window, answers):
    before = window.document.map
    answers.give(lambda dialog: push(dialog, "Cancel"))
    press(window, "Ctrl+G")
    assert window.document.map is before
