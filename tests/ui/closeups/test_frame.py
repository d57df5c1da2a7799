import pytest
from PySide6.QtWidgets import QApplication

from fordwright.formats.mapfile import load_map
from fordwright.network.survey import survey
from fordwright.reading.shipped import shipped
from fordwright.ui.closeups.doors import Doors
from tests.ui.closeups.playing import choose, open_sample, shown_frame
from tests.ui.driving import press

RULE_SETS = {"sunless-deep": ("U", 15), "sump-crossing": ("N", 13), "canal-run": ("D", 16)}


@pytest.mark.parametrize("sample", RULE_SETS)
def test_every_close_up_of_a_sample_fits_a_small_screen_and_lists_its_rules(window, sample):
    open_sample(window, sample)
    letter, count = RULE_SETS[sample]
    for crossing in window.part(Doors).crossings():
        frame = window.part(Doors).open(crossing.id)
        QApplication.processEvents()
        assert (frame.width() <= 1366, frame.height() <= 720) == (True, True)
        assert all(f"{letter}{number} " in frame.tray.rules.toPlainText() for number in range(1, count + 1))
        frame.close()


@pytest.mark.parametrize("sample", RULE_SETS)
def test_a_sample_has_no_warnings_and_no_unsurveyed_sites(sample):
    loaded = load_map(shipped("maps") / f"{sample}.yaml")
    assert (loaded.warnings, survey(loaded.map).warnings, tuple(survey(loaded.map).unsurveyed)) == (
        (),
        (),
        (),
    )


def test_the_shortcut_offers_the_maps_close_ups_and_opening_one_changes_nothing(window):
    open_sample(window, "canal-run")
    press(window, "Ctrl+B")
    choose("Harbour Lift")
    frame = shown_frame(window, "lift")
    assert not window.document.modified
    press(frame, "Esc")
    assert frame.closed
