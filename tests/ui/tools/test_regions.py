from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from fordwright.model.feature_types import FEATURE_TYPES
from fordwright.model.features import Region
from fordwright.model.map import Ref
from fordwright.render.map.layers import Layer
from fordwright.ui.inspector.page_table import PAGES
from tests.ui.driving import click, drag, press, push, type_text
from tests.ui.tools.vale import SHIFT, at, field, open_vale, select

KARN = 'regions: [{id: karn, name: Karn, hexes: ["0705", "0706", "0805", "0806", "0905", "0906"]}]\n'


def test_every_type_of_feature_has_a_page_and_a_layer():
    assert set(PAGES) == set(FEATURE_TYPES)
    assert {entry.list_name for entry in FEATURE_TYPES.values()} <= set(Layer)


def test_paint_name_extend_erase_and_undo(window):
    open_vale(window)
    press(window, "G", "[")
    drag(window, at(8, 4), at(8, 6))
    type_text(window, "Karn")
    press(window, "Return")
    click(window, at(9, 5))
    push(window.tools.options_bar, "Erase")
    click(window, at(8, 4))
    (region,) = window.document.map.regions
    assert (region.name, region.hexes) == ("Karn", (Hex(8, 5), Hex(8, 6), Hex(9, 5)))
    press(window, "Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert window.document.map.regions == ()


def test_a_fill_takes_one_bank(window):
    open_vale(window)
    press(window, "G")
    click(window, at(2, 2), SHIFT)
    assert {cell.column for cell in window.document.map.regions[0].hexes} == {1, 2, 3, 4, 5}


def test_an_outline_follows_the_river_between_two_clicks_on_it(window):
    open_vale(window)
    press(window, "G")
    push(window.tools.options_bar, "Outline")
    for point in (Point(4, 0.3), Point(4, 6), Point(8, 3), Point(4, 0.3)):
        click(window, point)
    (region,) = window.document.map.regions
    assert (len(region.points), region.points[1:3]) == (5, (Point(4, 1), Point(4, 4)))


def test_taking_another_tool_closes_the_outline_and_leaves_no_box(window):
    open_vale(window)
    press(window, "G")
    tool = window.canvas.tool
    push(window.tools.options_bar, "Outline")
    for point in (Point(6, 4), Point(8, 4), Point(8, 6)):
        click(window, point)
    press(window, "V")
    assert (len(window.document.map.regions), tool.box.asking) == (1, False)


def test_it_is_moved_by_its_border_and_deleted(window):
    map_ = open_vale(window, KARN)
    x, y = map_.locate(at(8, 6))
    drag(window, Point(x, y + 0.5), Point(x, y + 1.5))
    assert window.document.map.regions[0].hexes[0] == Hex(7, 6)
    assert window.document.selection == (Ref(Region, "karn"),)
    press(window, "Del")
    assert window.document.map.regions == ()


def test_encounters_typed_in_the_inspector_are_the_regions_table(window):
    select(window, *open_vale(window, KARN).regions)
    window.panels.bring_up("inspector")
    field(window, "Encounters").setFocus()
    field(window, "Encounters").box.setPlainText("1-3 2d6 wolves\n4 A pedlar")
    press(window, "Tab")
    (table,) = window.document.campaign.tables
    assert (table.encounters.region, dict(table.results)) == (
        ("karn",),
        {"1-3": "2d6 wolves", "4": "A pedlar"},
    )
