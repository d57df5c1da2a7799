"""Opening a picture in the window."""

import math
from dataclasses import replace

import pytest
import shapely
from PIL import Image
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from tests.formats.imports.picture.drawn import FILLS, ROAD, draw_map
from tests.ui.driving import LEFT, PLAIN, button, click, hover, pixel, press, push, shown_text, type_text


@pytest.fixture
def start(window, answers, tmp_path):
    def start(image, *replies):
        image.save(tmp_path / "orme.png")
        answers.give(tmp_path / "orme.png", *replies)
        press(window, "Ctrl+O")

    return start


def accept(dialog):
    push(dialog, "Make the map")


def choose_at(dialog, point, caption):
    QTest.mouseClick(dialog.view.viewport(), LEFT, pos=dialog.view.mapFromScene(QPointF(*point)))
    menu = QApplication.activePopupWidget()
    item = next(item for item in menu.actions() if item.text() == caption)
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(item).center())


def test_a_click_on_a_wrong_hex_corrects_those_like_it(window, start):
    drawn = draw_map()
    forest = {cell for cell, name in drawn.terrain.items() if name == "forest"}

    def correct(dialog):
        assert "108 hexes" in shown_text(dialog)
        assert dialog.sizeHint().width() <= 1366
        choose_at(dialog, drawn.layout.centre(min(forest)), "Jungle")
        assert f"Changed {len(forest)} hexes." in shown_text(dialog)
        accept(dialog)

    start(drawn.image, correct)
    grid = window.document.map.grid
    assert {cell for cell in grid.hexes() if grid.terrain_at(cell) == "jungle"} == forest


def test_a_group_is_named_a_river_dropped_and_the_hexes_renumbered(window, start):
    def review(dialog):
        QTest.keyClicks(dialog.matches.cellWidget(0, 2), "Tun")
        choose_at(dialog, (5.5, 5.95), "Drop river 2")
        dialog.first.setText("nine")
        accept(dialog)
        assert "not a hex number" in shown_text(dialog)
        dialog.first.setText("0000")
        accept(dialog)

    start(draw_map(lines=True).image, review)
    map_ = window.document.map
    assert (map_.grid.first, map_.grid.terrain_at(Hex(9, 0)), len(map_.rivers)) == (Hex(0, 0), "tundra", 1)


def test_the_road_tool_follows_the_drawn_road_unless_told_not_to(window, start):
    start(draw_map(lines=True).image, accept)
    press(window, "D")
    for _ in range(2):
        click(window, Point(*ROAD[0]))
        click(window, Point(*ROAD[-1]))
        press(window, "Return")
        QTest.keyClick(button(window, "Follow the picture"), Qt.Key.Key_Space)
    followed, straight = map(window.document.map.points_of, window.document.map.roads)
    assert shapely.hausdorff_distance(shapely.LineString(followed), shapely.LineString(ROAD)) < 0.1
    assert len(straight) == 2


def test_the_line_that_a_click_would_follow_shows_while_hovering(window, start, qtbot):
    start(draw_map(lines=True).image, accept)
    press(window, "D")
    click(window, Point(*ROAD[0]))
    hover(window, Point(*ROAD[-1]))
    qtbot.waitUntil(lambda: len(window.document.map.roads[0].points) > 2)
    shown = window.document.map.points_of(window.document.map.roads[0])
    assert shapely.hausdorff_distance(shapely.LineString(shown), shapely.LineString(ROAD)) < 0.1
    press(window, "Escape")
    assert not window.document.map.roads


def test_painted_terrain_shows_over_the_picture_while_the_brush_is_in_hand(window, start, qtbot):
    drawn = draw_map(lines=True)
    start(drawn.image, accept)
    spot = drawn.layout.centre(Hex(10, 8))

    def seen():
        window.canvas.grab()
        qtbot.waitUntil(lambda: window.canvas.view.is_finished)
        return window.canvas.grab().toImage().pixelColor(pixel(window, (spot.x - 0.26, spot.y - 0.14))).name()

    press(window, "B")
    as_plains = seen()
    click(window, spot)
    assert seen() not in (as_plains, FILLS["plains"])
    press(window, "D")
    hover(window, Point(3, 3))
    assert seen() == FILLS["plains"]


# Older Qt takes only a QPoint here, and newer Qt would rather have a QPointF.
@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")
def test_a_dropped_webp_becomes_a_map(window, answers, qtbot, tmp_path):
    draw_map().image.save(tmp_path / "orme.webp")
    answers.give(accept)
    dragged = QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(tmp_path / "orme.webp")])
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPoint(300, 300), Qt.DropAction.CopyAction, dragged, LEFT, PLAIN)
        QApplication.sendEvent(window.canvas, event)
    qtbot.waitUntil(lambda: window.document.map.background is not None)
    assert (window.document.map.background.image, window.document.map.grid.hex_count) == ("orme.webp", 108)


def test_a_picture_with_no_grid_gets_its_scale_by_two_clicks(window, start, answers):
    start(Image.new("RGB", (300, 200), "tan"), "Set its scale")
    assert "No hex grid" in answers.questions[0]
    shares = Point(0.2, 0.5), Point(0.8, 0.5)
    for share in shares:
        click(window, window.document.map.background.spot_of(share))
    type_text(window, "120")
    press(window, "Return")
    map_ = window.document.map
    assert math.dist(*map(map_.background.spot_of, shares)) * map_.scale.amount == pytest.approx(
        120, rel=0.01
    )


def test_the_gm_chooses_what_players_see(window, start, answers, tmp_path):
    image = draw_map().image
    start(image, accept)
    push(window, "Choose what they see")
    box = next(box for box in window.findChildren(QComboBox) if box.accessibleName() == "What players see")

    def next_choice(*replies):
        answers.give(*replies)
        QTest.keyClick(box, Qt.Key.Key_Down)
        return window.document.map.background

    assert not next_choice("Cancel").players_see_image
    assert next_choice("Show it").players_see_image
    image.crop((0, 0, 300, 100)).save(tmp_path / "strip.png")
    assert next_choice(tmp_path / "strip.png").players_image is None
    assert len(answers.errors) == 1
    answers.errors.clear()
    image.reduce(2).save(tmp_path / "plain.png")
    background = next_choice(tmp_path / "plain.png")
    assert (background.players_image, background.players_see_image) == ("plain.png", False)


def test_the_players_screen_shows_their_picture_and_not_the_gms(window, start, qtbot, tmp_path):
    image = draw_map().image
    Image.new("RGB", image.size, "#ff00ff").save(tmp_path / "plain.png")
    start(image, accept)
    press(window, "F7")
    screen, map_ = window.features.presenter.screen, window.document.map

    def shows(colour):
        frame = screen.grab().toImage()
        spots = ((x, y) for x in range(0, frame.width(), 9) for y in range(0, frame.height(), 9))
        return any(frame.pixelColor(x, y).name() == colour for x, y in spots)

    qtbot.waitUntil(lambda: not window.features.presenter.busy and screen.view.is_finished)
    assert not shows(FILLS["forest"])
    theirs = replace(map_.background, players_image="plain.png")
    window.document.edit("Give a picture", replace(map_, background=theirs))
    qtbot.waitUntil(lambda: shows("#ff00ff"))
    assert not shows(FILLS["forest"])
