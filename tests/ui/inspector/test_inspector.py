from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from fordwright.formats.mapfile import load_map, read_campaign
from fordwright.geometry.lattice import Hex, Layout
from fordwright.model.features import Toll
from fordwright.model.positions import AtCorner
from fordwright.model.scale import Scale
from fordwright.network.sites.survey import survey
from fordwright.ui.shell import appearance
from fordwright.ui.widgets.fields import ChoiceField, NotesField, TextField
from tests.ui.driving import LEFT, click, press, push, shown_text, type_text
from tests.ui.tools.vale import BRIDGE, SITE, VALE, at, choose, field, open_vale, pick, retype, select

AWKWARD = r"""
title: "  Padded\ttitle "
scale: 1.23456789012345 km
crossings:
  - {id: old, name: "Two\nlines", kind: bridge, at: [4, 2], condition: well-kept, toll: 0.333333333333333333,
     closed_in: [winter, spring], notes: "no\u00a0break\r\nline\u2028end\n"}
  - {id: lift, kind: drawbridge, at: [4, 6], leaf_ft: 15, hinged_toward: ash}
labels: [{id: wold, text: " <b>Wold</b> ", at: [7, 6], size: 0.123456789012345}]
notes: [{id: note, at: "0202", text: "trailing\n\n"}]
"""

HOUSE_PACK = """
fordwright_pack: 1
title: House
kinds:
  plank:
    label: Plank
    traits:
      width: {type: whole, label: Width, unit: in, default: 9}
"""


def confirm_everything(window):
    for editor in window.panels["inspector"].page.form.fields.values():
        editor.setFocus()
        if isinstance(editor, ChoiceField):
            choose(editor, editor.box.currentText())
        elif isinstance(editor, TextField):
            press(window, "Return")
        elif isinstance(editor, NotesField):
            press(window, "Tab")
    window.canvas.setFocus()


def test_confirming_every_editor_untouched_changes_nothing(window):
    before = open_vale(window, AWKWARD)
    confirm_everything(window)
    for features in (*([each] for each in before.features()), list(before.features())):
        select(window, *features)
        confirm_everything(window)
    assert window.document.map is before


def test_a_crossing_is_edited_field_by_field(window):
    open_vale(window, BRIDGE)
    click(window, SITE)
    retype(field(window, "Name"), "<b>Tom</b> & Co")
    choose(field(window, "Condition"), "Perilous")
    retype(field(window, "Toll per cart"), "1,5")
    QTest.mouseClick(field(window, "Closed in").boxes["winter"], LEFT, pos=QPoint(8, 8))
    (crossing,) = window.document.map.crossings
    assert (crossing.name, crossing.traits["condition"]) == ("<b>Tom</b> & Co", "perilous")
    assert (crossing.toll, crossing.closed_in) == (Toll(person=2, cart=1.5), ("winter",))
    choose(field(window, "Kind"), "Causeway")
    assert window.document.map.crossings[0].traits == {"condition": "perilous"}


def test_a_bad_number_is_explained_and_esc_puts_the_old_one_back(window):
    before = open_vale(window, BRIDGE)
    click(window, SITE)
    retype(field(window, "Toll per person"), "-3")
    assert "The least is 0" in shown_text(window.panels["inspector"])
    field(window, "Toll per person").setFocus()
    press(window, "Esc")
    assert (field(window, "Toll per person").box.text(), window.document.map) == ("2", before)


def test_typing_is_kept_for_its_own_feature_when_another_is_selected(window):
    map_ = open_vale(window)
    click(window, at(1, 3))
    field(window, "Notes").setFocus()
    type_text(window, "Smugglers")
    select(window, map_.places[1])
    assert [place.notes for place in window.document.map.places] == ["Smugglers", ""]


def test_save_takes_what_is_being_typed_and_undo_reaches_the_map(window, answers, tmp_path):
    open_vale(window)
    field(window, "Title").setFocus()
    type_text(window, "Orme")
    answers.give(tmp_path / "vale.yaml")
    press(window, "Ctrl+S")
    assert load_map(tmp_path / "vale.yaml").campaign.first_level.title == "Orme"
    field(window, "Title").setFocus()
    press(window, "Ctrl+Z")
    assert (window.document.map.title, field(window, "Title").box.text()) == ("", "")


def test_the_maps_own_settings(window):
    open_vale(window)
    retype(field(window, "Scale"), "1,5 km")
    choose(field(window, "Season"), "Spring")
    retype(field(window, "First hex"), "0000")
    map_ = window.document.map
    assert (map_.scale, window.document.campaign.season, map_.layout) == (
        Scale(1.5, "km"),
        "spring",
        Layout.FLAT_ODD,
    )
    assert map_.places[0].at == at(0, 2)
    choose(field(window, "Layout"), "Pointy tops, odd")
    assert window.document.map.layout is Layout.POINTY_ODD


def test_a_hex_has_terrain_and_a_note(window):
    click(window, at(5, 5))
    choose(field(window, "Terrain"), "Hills")
    retype(field(window, "Notes"), "Barrow")
    map_ = window.document.map
    assert (map_.grid.terrain_at(Hex(5, 5)), map_.notes[0].at, map_.notes[0].text) == (
        "hills",
        at(5, 5),
        "Barrow",
    )
    retype(field(window, "Notes"), "")
    assert window.document.map.notes == ()


def test_G2_a_site_is_rolled_with_the_gms_own_dice(window):
    open_vale(window)
    click(window, SITE)
    window.panels["inspector"].page.dice.setFocus()
    for total in ("9", "20"):
        type_text(window, total)
        press(window, "Return")
    (crossing,) = window.document.map.crossings
    assert (crossing.kind, crossing.traits) == ("bridge", {"material": "stone", "condition": "dangerous"})


def test_D8_a_hinge_is_chosen_by_its_bank(window):
    open_vale(window)
    click(window, SITE)
    push(window.panels["inspector"], "Drawbridge")
    hinge = window.document.rules.kind("drawbridge").traits["hinged_toward"]
    choose(field(window, hinge.label), "West bank")
    assert window.document.map.crossings[0].traits["hinged_toward"].x < 4


def test_a_flagged_crossing_can_be_kept_where_it_is(window):
    open_vale(window, BRIDGE)
    click(window, (7, 2))
    press(window, "Del")
    click(window, SITE)
    push(window.panels["inspector"], "Keep it here")
    assert survey(window.document.map).warnings == ()


def test_a_place_is_named_and_moved_by_keyboard(window):
    open_vale(window)
    click(window, at(1, 3))
    press(window, "F2")
    type_text(window, "Ashford")
    press(window, "Tab", "Tab")
    type_text(window, "0204/ne")
    press(window, "Return", "R")
    place = window.document.map.places[0]
    assert (place.name, place.at, window.canvas.tool.id) == ("Ashford", AtCorner(Hex(2, 4), "NE"), "river")


def test_a_house_kind_is_in_the_palette_and_the_inspector(window, tmp_path):
    (tmp_path / "house.yaml").write_text(HOUSE_PACK)
    window.document.open(read_campaign(VALE + "rules: house.yaml"), tmp_path / "vale.yaml")
    assert window.document.rules_error is None
    press(window, "C")
    pick(window, "Plank")
    click(window, SITE)
    retype(field(window, "Width (in)"), "7")
    (crossing,) = window.document.map.crossings
    assert (crossing.kind, crossing.traits) == ("plank", {"width": 7})


def test_the_tools_and_the_inspector_turn_dark_with_the_system(window, qapp):
    open_vale(window)
    click(window, SITE)
    press(window, "R")
    qapp.setPalette(appearance.palette(dark=True))
    try:
        qapp.processEvents()
        parts = (window.tools.options_bar, window.panels["inspector"])
        shown = [each for part in parts for each in part.findChildren(QWidget) if each.isVisible()]
        lettered = [each for each in shown if isinstance(each, QLabel | QAbstractButton) and each.text()]
        assert len(lettered) > 20
        assert all(each.palette().color(each.foregroundRole()).lightness() > 128 for each in lettered)
    finally:
        qapp.setPalette(appearance.palette(dark=False))
