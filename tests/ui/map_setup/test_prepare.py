import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from fordwright.formats.mapfile import map_bytes, read_map
from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.points import Point
from fordwright.model.campaign import Campaign
from fordwright.model.map import Map
from fordwright.model.terrain import CustomTerrain
from tests.ui.driving import click, drag, press, push, shown_text, type_text
from tests.ui.tools.vale import at, choose, choose_in_menu, open_vale, retype, sites


@pytest.fixture
def scan(tmp_path):
    image = QImage(600, 400, QImage.Format.Format_RGB32)
    image.fill(0x88AA66)
    image.save(str(tmp_path / "scan.png"))
    return tmp_path / "scan.png"


def share(cell, layout=Layout.FLAT_EVEN, height=26):
    """Where a hex is on the scan, whose hexes are 26 pixels apart."""
    x, y = layout.centre(cell)
    return Point((40 + 26 * x) / 600, (40 + height * y) / 400)


def mark(window, *cells, **how):
    """Click hexes of the scan, and number the first two."""
    for index, cell in enumerate(cells):
        click(window, window.document.map.background.spot_of(share(cell, **how)))
        if index < 2:
            type_text(window, str(cell))
            press(window, "Return")


def test_growing_and_cropping_keeps_numbers_and_sites(window, answers):
    before = open_vale(window)

    def drive(dialog):
        retype(dialog.sides["right"], "-12")
        assert "no hexes" in shown_text(dialog)
        retype(dialog.sides["left"], "3")
        retype(dialog.sides["right"], "-1")
        choose(dialog, "Water")
        push(dialog, "OK")

    answers.give(drive)
    push(window.panels["inspector"], "Grow or crop")
    grid = window.document.map.grid
    assert (grid.first, grid.width) == (Hex(-2, 1), 14)
    assert (grid.terrain_at(Hex(0, 7)), grid.terrain_at(Hex(1, 7))) == ("water", "forest")
    assert (window.document.map.places, len(sites(window))) == (before.places, 1)


def test_a_custom_terrain_is_made_and_painted(window, answers):
    def drive(dialog):
        for label, text in (("Name", "Black Moor"), ("Colour", "olive"), ("Speed", "1/4")):
            retype(dialog.form.fields[label], text)
        choose(dialog.form.fields["Is like"], "Hills")
        push(dialog, "OK")

    press(window, "B")
    answers.give(drive)
    push(window.tools.options_bar, "All")
    choose_in_menu("Custom")
    click(window, at(3, 3))
    map_ = window.document.map
    assert map_.terrains == (CustomTerrain("black-moor", "Black Moor", "hills", "#808000", speed=0.25),)
    assert map_.grid.terrain_at(Hex(3, 3)) == "black-moor"


@pytest.mark.parametrize("caption", ["Grow or crop", "Custom terrain"])
def test_a_dialog_confirmed_untouched_changes_nothing(window, answers, caption):
    before = window.document.map
    answers.give(lambda dialog: push(dialog, "OK"))
    push(window.panels["inspector"], caption)
    assert window.document.map is before


def test_a_picture_is_fitted_by_two_hexes_and_does_not_drift(window, answers, scan):
    answers.give(scan)
    push(window.panels["inspector"], "Trace a picture")
    marks = {"0101": share(Hex(1, 1)), "2012": share(Hex(20, 12))}
    mark(window, Hex(1, 1), Hex(20, 12))
    map_ = window.document.map
    assert map_.background.spot_of(marks["2012"]) == pytest.approx(map_.layout.centre(Hex(20, 12)), abs=0.05)
    assert map_.background.spot_of(marks["0101"]) == pytest.approx((0, 0), abs=0.05)
    assert read_map(map_bytes(Campaign.of(map_)).decode()).background == map_.background
    QApplication.processEvents()
    push(window.notices, "Grow the grid")
    assert (window.document.map.grid.width, window.document.map.grid.height) == (20, 12)
    assert not window.canvas.view.hidden


def test_a_picture_is_fitted_to_a_route_maps_scale_and_dragged(window, answers, scan):
    window.document.open(Map())
    answers.give(scan)
    push(window.panels["inspector"], "Trace a picture")
    for end in (Point(0.25, 0.5), Point(0.75, 0.5)):
        click(window, window.document.map.background.spot_of(end))
    type_text(window, "60")
    press(window, "Return")
    fitted = window.document.map.background
    assert fitted.size.x == pytest.approx(20, abs=0.1)
    drag(window, (5, 4), (7, 4))
    assert window.document.map.background.top_left.x == pytest.approx(fitted.top_left.x + 2, abs=0.05)


def test_a_file_that_is_no_picture_is_refused(window, answers, tmp_path):
    (tmp_path / "notes.png").write_text("not a picture")
    answers.give(tmp_path / "notes.png")
    push(window.panels["inspector"], "Trace a picture")
    assert "can't be read as a picture" in answers.errors[0]
    assert window.document.map.background is None


def test_a_terrains_image_must_be_there(window, answers, scan):
    def drive(dialog):
        retype(dialog.form.fields["Image"], str(scan.with_name("gone.png")))
        push(dialog, "OK")
        assert "gone.png" in shown_text(dialog)
        retype(dialog.form.fields["Image"], str(scan))
        push(dialog, "OK")

    answers.give(drive)
    push(window.panels["inspector"], "Custom terrain")
    assert [custom.image for custom in window.document.map.terrains] == [scan.as_posix()]


@pytest.fixture
def tracing(window, answers, scan):
    answers.give(scan)
    push(window.panels["inspector"], "Trace a picture")
    return window


@pytest.mark.parametrize("far", [Hex(20, 12), Hex(19, 11)], ids=str)
@pytest.mark.parametrize("layout", [Layout.FLAT_ODD, Layout.POINTY_EVEN, Layout.POINTY_ODD])
def test_a_picture_of_another_layout_gives_the_map_its_own(tracing, answers, layout, far):
    before = tracing.document.map
    answers.give("Use the picture's layout")
    mark(tracing, Hex(1, 1), far, Hex(2, 2), layout=layout)
    map_ = tracing.document.map
    assert map_.layout is layout
    assert map_.background.size.x / map_.background.size.y == pytest.approx(1.5, rel=0.01)
    assert map_.background.spot_of(share(Hex(8, 5), layout)) == pytest.approx(
        layout.centre(Hex(8, 5)), abs=0.06
    )
    assert "more hexes" in shown_text(tracing.notices)
    press(tracing, "Ctrl+Z")
    assert (tracing.document.map, shown_text(tracing.notices)) == (before, "")


def test_a_picture_is_not_stretched_onto_a_layout_that_the_gm_keeps(tracing, answers):
    before = tracing.document.map
    answers.give("Cancel")
    mark(tracing, Hex(1, 1), Hex(20, 12), Hex(2, 2), layout=Layout.FLAT_ODD)
    assert tracing.document.map is before
    assert "not fitted" in tracing.status.text


def test_a_scan_that_is_out_of_square_is_corrected_and_the_gm_is_told(tracing):
    mark(tracing, Hex(1, 1), Hex(20, 12), Hex(4, 4), height=28.6)
    assert "No layout" in tracing.status.text
    click(tracing, tracing.document.map.background.spot_of(share(Hex(2, 2), height=28.6)))
    assert tracing.document.map.layout is Layout.FLAT_EVEN
    assert "stretched by 10%" in tracing.status.text
