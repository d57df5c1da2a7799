import os
from fractions import Fraction

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from fordwright.formats.mapfile import load_map
from fordwright.rules.odds import p_clear
from tests.rules.making import SUMMER, write_pack
from tests.ui.driving import button, press, push, shown_text, type_text

MAP = """\
fordwright: 1
places: [{id: a, at: [0, 0]}, {id: b, at: [9, 0]}]
rivers: [{id: orme, points: [[4.5, -5], [4.5, 5]]}]
roads: [{id: high, points: [a, b]}]
crossings: [{id: wade, name: <b>Wade</b>, kind: ford, at: [4.5, 0]}]
"""


@pytest.fixture
def open_map(window, tmp_path):
    def opened(extra="", text=MAP, **options):
        (tmp_path / "vale.yaml").write_text(text + extra)
        assert window.features.files.open(tmp_path / "vale.yaml", **options)
        return window.document

    return opened


def ford_odds(document):
    campaign = document.campaign
    return p_clear(document.rules, campaign.first_level.crossings[0], campaign.first_party, SUMMER)


def in_dialog(window, answers, drive, *later):
    driven = []
    answers.give(lambda dialog: driven.append(drive(dialog)), *later)
    press(window, "F4")
    assert driven


def retype(dialog, text, box=0):
    dialog.page.boxes[box].entry.setFocus()
    press(dialog, "Ctrl+A")
    type_text(dialog, text)
    press(dialog, "Return")


def pick(dialog, caption):
    for _ in range(abs(steps := dialog.pack.findText(caption) - dialog.pack.currentIndex())):
        QTest.keyClick(dialog.pack, Qt.Key.Key_Down if steps > 0 else Qt.Key.Key_Up)


def test_a_changed_figure_moves_the_odds_at_once_and_is_saved_beside_the_map(
    window, answers, open_map, tmp_path
):
    document = open_map()

    def drive(dialog):
        type_text(dialog, "g4")
        assert "difficulty 8" in shown_text(dialog)
        press(dialog, "Tab", "Tab")
        type_text(dialog, "11")
        press(dialog, "Return")
        assert ford_odds(document) == Fraction(1, 2)
        assert "difficulty 11" in shown_text(dialog)
        row = dialog.effects.topLevelItem(0)
        assert [row.text(column) for column in range(3)] == ["<b>Wade</b>", "100%", "50%"]
        push(dialog, "Save as a house pack")
        push(dialog, "Close")

    in_dialog(window, answers, drive)
    assert document.campaign.rules == "vale-rules.yaml"
    assert (document.rules.rules["G4"].mark, document.rules.rules["G7"].mark) == ("H", "S")
    press(window, "Ctrl+S")
    assert ford_odds(load_map(tmp_path / "vale.yaml")) == Fraction(1, 2)
    press(window, "Ctrl+Z")
    assert ford_odds(document) == 1


def test_a_second_change_goes_into_the_same_pack_and_a_figure_can_be_put_back(
    window, answers, open_map, tmp_path
):
    document = open_map()

    def drive(dialog):
        retype(dialog, "11")
        push(dialog, "Save")
        retype(dialog, "15", box=1)
        push(dialog, "Back to 8")
        push(dialog, "Save")
        push(dialog, "Close")

    in_dialog(window, answers, drive)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["vale-rules.yaml", "vale.yaml"]
    assert [document.rules.whole(f"G4.{name}") for name in ("difficulty", "high_water_difficulty")] == [8, 15]


def test_a_bad_figure_says_why_and_changes_nothing(window, answers, open_map):
    document = open_map()

    def drive(dialog):
        retype(dialog, "hard")
        assert "“hard” is not a number" in shown_text(dialog)
        assert not button(dialog, "Save").isEnabled()
        press(dialog, "Esc")

    in_dialog(window, answers, drive)
    assert ford_odds(document) == 1


def test_leaving_without_saving_asks_and_then_restores_the_rules(window, answers, open_map):
    document = open_map()

    def drive(dialog):
        retype(dialog, "11")
        push(dialog, "Close")
        assert dialog.isVisible()
        push(dialog, "Close")

    in_dialog(window, answers, drive, "Cancel", "Don't save")
    assert (ford_odds(document), document.modified) == (1, False)


def test_a_map_with_no_file_is_saved_first(window, answers, open_map, tmp_path):
    document = open_map(as_copy=True)
    (tmp_path / "mine").mkdir()

    def drive(dialog):
        retype(dialog, "11")
        push(dialog, "Close")

    in_dialog(window, answers, drive, "Save", "Save the map…", tmp_path / "mine" / "new.yaml")
    assert document.rules.files == (tmp_path / "mine" / "new-rules.yaml",)
    assert ford_odds(document) == Fraction(1, 2)


def test_a_pack_that_the_gm_wrote_is_extended_and_never_rewritten(window, answers, open_map, tmp_path):
    own = write_pack(tmp_path, "# Mine.\nattributes: {intelligence: 5}\n")
    before, document = own.read_bytes(), open_map("rules: house\n")

    def drive(dialog):
        retype(dialog, "5")
        push(dialog, "Save")
        push(dialog, "Close")

    in_dialog(window, answers, drive)
    assert own.read_bytes() == before
    assert document.rules.files == (own, tmp_path / "vale-rules.yaml")
    assert ford_odds(document) == 1


def test_choosing_a_pack_and_leaving_it_takes_off_what_the_file_could_not_hold(
    window, answers, open_map, tmp_path
):
    document = open_map("rules: d20\nparties: [{id: p, members: [{name: Ada, wisdom: -1, reflexes: 3}]}]\n")
    assert ford_odds(document) == Fraction(17, 20)

    def drive(dialog):
        assert "Wisdom check against DC 3" in shown_text(dialog)
        pick(dialog, "Standard rules")
        assert dialog.pack.currentText() == "d20"
        pick(dialog, "Standard rules")
        assert "Intelligence check" in shown_text(dialog)
        push(dialog, "Close")

    in_dialog(window, answers, drive, "Cancel", "Change")
    assert "wisdom" in answers.questions[0]
    press(window, "Ctrl+S")
    assert load_map(tmp_path / "vale.yaml").campaign.first_party.members[0].traits == {"reflexes": 3}


def test_a_pack_whose_kind_is_on_the_map_cannot_be_dropped(window, answers, open_map, tmp_path):
    write_pack(tmp_path, "kinds: {ice: {like: ford}}")
    document = open_map("rules: house.yaml\n", MAP.replace("kind: ford", "kind: ice"))
    in_dialog(window, answers, lambda dialog: (pick(dialog, "d20"), push(dialog, "Close")))
    assert "“ice”, which those rules lack" in answers.errors[0]
    assert document.campaign.rules == "house.yaml"


def test_a_missing_or_broken_pack_is_reported_and_is_read_again_once_mended(
    window, answers, open_map, tmp_path
):
    document, watcher = open_map("rules: house.yaml\n"), window.features.pack_watcher
    assert "“house.yaml” is missing" in window.notices.text_of("rules")
    write_pack(tmp_path, "rules: {G4: {numbers: {difficulty: hard}}}")
    os.utime(tmp_path, (0, 0))
    watcher.look()
    assert "house.yaml, line 2" in window.notices.text_of("rules")

    def drive(dialog):
        assert "until the pack is mended" in shown_text(dialog)
        assert not dialog.page.boxes
        push(dialog, "Close")

    in_dialog(window, answers, drive)
    write_pack(tmp_path, "rules: {G4: {numbers: {difficulty: 11}}}")
    watcher.look()
    assert window.notices.text_of("rules") is None
    assert ford_odds(document) == Fraction(1, 2)


def test_a_pack_whose_odds_pass_the_limits_can_still_be_read(window, answers, open_map, tmp_path):
    step = "{roll: d100, then: {set: {load: load * 100 + total}}}"
    write_pack(tmp_path, f"kinds: {{ice: {{traits: {{load: {{default: 0}}}}, each: [{step}, {step}]}}}}")
    open_map("rules: house.yaml\n", MAP.replace("kind: ford", "kind: ice"))

    def drive(dialog):
        assert dialog.effects.topLevelItem(0).text(2) == "?"
        assert "The odds for the kind “ice” can't be worked out." in shown_text(dialog)
        push(dialog, "Close")

    in_dialog(window, answers, drive)
