import pytest
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest

from fordwright.play.views.redaction import redact
from fordwright.render.crossings.table.traffic import VehicleKey
from tests.ui.closeups.playing import (
    carry,
    choose,
    close_up,
    journal,
    reopened,
    retype,
    roll,
    rows,
)
from tests.ui.driving import LEFT, button, press, push

SAMPLE = "canal-run"


def outcomes(frame):
    return [row[2] for row in rows(frame.page.listing)]


def next_second(frame):
    """Paints it at each stage of its animation, too."""
    push(frame, "Next second")
    motion = frame.page.road.motion
    for tenth in (2, 6, 9, 10):
        motion.setCurrentTime(motion.duration() * tenth // 10)
        frame.workspace.elevation.repaint()


def test_D1_to_D6_D13_the_forecasts_come_true_second_by_second(window):
    frame = close_up(window, SAMPLE, "bascule")
    foreseen = [text.partition(": ")[2] for text in outcomes(frame)]
    assert foreseen == [
        "jumps 45 ft (gap 14 ft)",
        "drives over, hazard 2",
        "falls 8 ft short",
        "hits the leaf",
        "grounds out",
    ]
    press(frame, "Ctrl+L", "Ctrl+Return")
    roll(frame, 1, 2, 3, 4)
    press(frame, "Ctrl+Return")
    push(frame, "Throw the rest")
    assert "End of turn 1: at 10°" in frame.page.clock.text()
    assert reopened(window) == window.document.campaign
    for _ in range(5):
        next_second(frame)
    assert [text.lower() for text in outcomes(frame)] == foreseen
    assert "Big Sal hits the 50° leaf" in journal(window.document.campaign)
    press(frame, "Ctrl+Z")
    assert outcomes(frame)[3] == "In turn 6: hits the leaf"
    push(frame, "Start again")
    assert frame.page.clock.text().strip() == "Turn 0: joined"


def test_the_chart_answers_which_speeds_get_over_and_a_click_tries_one(window, qtbot):
    page = close_up(window, SAMPLE, "bascule").page
    qtbot.waitUntil(lambda: bool(page.chart.cells), timeout=30_000)
    QTest.mouseClick(page.chart, LEFT, pos=page.chart.pixel_at(35, 300).toPoint())
    assert (page.traffic.vehicles[0].speed_mph, page.traffic.vehicles[0].distance_ft) == (35, 300)
    assert page.answer.text() == "Lever pulled at 300 ft: 40 mph or more gets Red Comet over."
    assert [page.chart.cells[speed, 300].fate for speed in (30, 35, 40)] == [
        "hits-leaf",
        "falls-short",
        "jumps",
    ]


def test_D9_D16_a_vehicle_dragged_to_the_wrong_end_of_a_stuck_leaf(window):
    frame = close_up(window, SAMPLE, "ramp")
    view = frame.workspace.elevation
    assert not button(frame, "Pull").isEnabled()
    carry(view, VehicleKey(0), view.pixel_at(QPointF(frame.page.road.road.x_at(30 + 60 + 7.5), 0)))
    vehicle = frame.page.traffic.vehicles[0]
    assert (vehicle.side, vehicle.distance_ft) == ("right", 60)
    next_second(frame)
    assert outcomes(frame)[0] == "Drops through"
    assert "dry bed" in frame.page.figures.text()
    push(frame, "Rulings")
    choose("Overrule")
    assert outcomes(frame)[0] == "Drives over"


@pytest.mark.parametrize(
    ("crossing", "ends"),
    [
        ("lift", ["Drops through", "Drops through", "Hangs on the edge"]),
        ("slider", ["Drops through", "Drops through", "Drives over, hazard 8"]),
    ],
)
def test_D10_D11_play_runs_until_every_fate_is_known(window, qtbot, crossing, ends):
    frame = close_up(window, SAMPLE, crossing, typed=False)
    frame.page.timer.setInterval(1)
    push(frame, "Pull the lever")
    push(frame, "Play")
    qtbot.waitUntil(lambda: not frame.page.timer.isActive())
    assert outcomes(frame) == ends


def test_D7_D12_D14_D15_a_parked_car_is_scraped_and_the_booth_stays_hidden(window):
    frame = close_up(window, SAMPLE, "gap")
    retype(frame.page.motion.fields["Speed (mph)"], "0")
    retype(frame.page.motion.fields["Distance (ft)"], "-20")
    press(frame, "Ctrl+L", "Ctrl+Return", "Ctrl+Return")
    roll(frame, 5)
    assert "Underbody: 5 damage." in frame.page.figures.text()
    for ruling in ("Fire the ejection seat", "Drop flaming oil"):
        push(frame, "Rulings")
        choose(ruling)
    told = journal(redact(window.document.campaign, window.document.rules))
    assert ("straight up" in told, "doesn't light" in told, "booth" in told) == (True, True, False)


def test_vehicles_can_all_be_removed_and_others_added(window):
    frame = close_up(window, SAMPLE, "stuck")
    for _ in range(3):
        push(frame, "Remove")
    assert outcomes(frame) == []
    push(frame, "Add")
    choose("Big Sal")
    assert outcomes(frame) == ["In turn 3: falls 6.5 ft short"]


def test_cancelling_a_roll_pauses_the_play(window):
    frame = close_up(window, SAMPLE, "bascule")
    push(frame, "Play")
    assert frame.page.timer.isActive()
    press(frame, "Esc")
    assert not frame.page.timer.isActive()
    assert button(frame, "Play").isEnabled()
