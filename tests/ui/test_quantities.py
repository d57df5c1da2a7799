import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from fordwright.core.errors import InputError
from fordwright.formats.mapfile import read_campaign
from fordwright.model.features import Road
from fordwright.model.map import Ref
from fordwright.model.scale import Scale
from fordwright.ui.exports.form import ExportForm
from fordwright.ui.files.new_map import NewMapDialog
from fordwright.ui.upkeep.passing import PassingDialog
from fordwright.ui.widgets.quantity_box import QuantityBox
from tests.formats.mapfile.test_quantities import CRAWL
from tests.ui.driving import click, press, shown_text

HEXES = "fordwright: 1\nscale: 6 miles\ngrid: {layout: flat-even, legend: {.: plains}, rows: .....}\n"


def typed(box, text):
    box.selectAll()
    QTest.keyClicks(box, text)
    box.interpretText()
    return box.value()


@pytest.mark.parametrize(("text", "mm"), [("1 in", 25.4), ("3 cm", 30), ("40", 40), ("2 h", 9), ("5 km", 9)])
def test_a_posters_hex_takes_any_length_in_range(window, text, mm):
    document = window.document
    form = ExportForm(document.campaign, document.map, document.rules, None, frozenset())
    form.poster_mm.setValue(9)
    form.poster_mm.setKeyboardTracking(False)
    assert typed(form.poster_mm, text) == mm


def test_a_new_maps_scale_takes_its_unit(window):
    dialog = NewMapDialog(window)
    typed(dialog.amount, "200 ft")
    assert dialog.new_map().scale == Scale(200, "feet")


@pytest.mark.parametrize(
    ("text", "span"), [("2 weeks", (14, "days")), ("1 year", (1, "years")), ("3", (3, "seasons"))]
)
def test_time_to_pass_takes_its_unit(window, text, span):
    window.document.open(read_campaign(HEXES))
    dialog = PassingDialog(window)
    assert (typed(dialog.amount, text), dialog.unit.currentText()) == span
    dialog.reject()


def test_sight_takes_miles_or_hexes_in_the_file_and_the_window(window):
    for text, hexes in (("12 miles", 2), ("3 hexes", 3), ("1.5", 1.5)):
        assert read_campaign(f"{HEXES}fog: {{sight: {text}}}").first_level.fog.sight == hexes
    with pytest.raises(InputError, match="is a time"):
        read_campaign(HEXES + "fog: {sight: 2 h}")
    window.document.open(read_campaign(HEXES + "fog: {}"))
    window.canvas.setFocus()
    press(window, "F")
    box = next(it for it in window.findChildren(QuantityBox) if it.prefix())
    box.selectAll()
    QTest.keyClicks(box, "18 miles")
    QTest.keyClick(box, Qt.Key.Key_Return)
    assert (window.document.map.fog.sight, box.text()) == (3, "Sight 3 hexes")


def test_a_point_crawl_shows_no_drawn_distance(window):
    window.document.open(read_campaign(CRAWL))
    window.panels.bring_up("inspector")
    window.document.select([Ref(Road, "ab")])
    QTest.qWait(1)
    assert ", 20 min" in shown_text(window)
    assert "as drawn" not in shown_text(window)
    window.canvas.setFocus()
    press(window, "M")
    click(window, window.document.map.points_of(window.document.map.roads[0])[0])
    assert window.canvas.tool.hint().startswith("Not to scale")
