import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLineEdit

from fordwright.core.shipped import shipped
from fordwright.formats.mapfile import load_map
from fordwright.network.sites.survey import survey
from tests.ui.closeups.playing import choose, close_up, open_sample, opened_id, reopened, shown_frame
from tests.ui.driving import press

RULE_SETS = {"sunless-deep": ("U", 15), "sump-crossing": ("N", 13), "canal-run": ("D", 16)}


@pytest.mark.parametrize("sample", RULE_SETS)
def test_every_close_up_of_a_sample_fits_a_small_screen_and_lists_its_rules(window, sample):
    open_sample(window, sample)
    letter, count = RULE_SETS[sample]
    document = window.document
    crossings = [it for it in document.map.crossings if document.rules.kind(it.kind).close_up]
    assert crossings
    for crossing in crossings:
        window.features.launcher.open(crossing.id)
        frame = shown_frame(window, crossing.id)
        assert (window.width() <= 1366, window.height() <= 720) == (True, True)
        assert all(f"({letter}{number})" in frame.tray.rules.toPlainText() for number in range(1, count + 1))
        frame.window().features.launcher.close()


@pytest.mark.parametrize("sample", RULE_SETS)
def test_a_sample_has_no_warnings_and_no_unsurveyed_sites(sample):
    loaded = load_map(shipped("maps") / f"{sample}.yaml")
    assert (
        loaded.warnings,
        survey(loaded.campaign.first_level).warnings,
        tuple(survey(loaded.campaign.first_level).unsurveyed),
    ) == (
        (),
        (),
        (),
    )


@pytest.mark.parametrize(
    ("sample", "crossing"),
    [("sunless-deep", "thread"), ("sump-crossing", "turnstile"), ("canal-run", "bascule")],
)
def test_any_box_can_be_emptied_and_any_list_run_to_its_end_and_the_map_still_reopens(
    window, sample, crossing
):
    frame = close_up(window, sample, crossing)
    QTest.keyClick(frame.workspace.view, Qt.Key.Key_PageDown)
    before = window.document.campaign
    for box in frame.page.findChildren(QLineEdit):
        box.selectAll()
        QTest.keyClick(box, Qt.Key.Key_Delete)
        QTest.keyClick(box, Qt.Key.Key_Return)
    for choices in frame.page.findChildren(QComboBox):
        QTest.keyClick(choices, Qt.Key.Key_End)
    assert before != window.document.campaign == reopened(window)


def test_the_shortcut_offers_the_maps_close_ups_and_opening_one_changes_nothing(window):
    open_sample(window, "canal-run")
    press(window, "Ctrl+B")
    choose("Harbour Lift")
    frame = shown_frame(window, "lift")
    assert not window.document.modified
    press(frame, "Esc")
    assert opened_id(window) is None
