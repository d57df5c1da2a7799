from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from fordwright.geometry.points import Point
from fordwright.model.build import Build, BuildPart
from fordwright.model.features import Crossing
from fordwright.network.sites.build_sites import dimensions_of
from fordwright.render.crossings.table.pictures import CrossingPicture
from fordwright.ui.workspace.design_layer import BuildItem
from tests.generate.crossing.sites import site_map
from tests.ui.closeups.playing import choose, reopened, retype
from tests.ui.driving import LEFT, PLAIN, double_click, press, push, shown_text
from tests.ui.workspace.opening import built, open_site, shift

ARCHES = "kind: bridge, material: stone, build: {style: round-arch, length_ft: 80, piers_ft: [30, 50]}"


@pytest.mark.parametrize("kind", ["bridge", "ford", "ferry", "causeway"])
def test_a_double_click_opens_any_crossing_in_the_maps_place_and_esc_goes_back(window, kind):
    workspace = open_site(window, f"kind: {kind}")
    assert (workspace.plan.isVisible(), workspace.elevation.isVisible()) == (True, True)
    assert (window.canvas.isVisible(), window.panels.current_id) == (False, "design")
    assert (window.width(), window.height(), window.document.modified) == (1366, 720, False)
    press(window, "Esc")
    assert (window.canvas.isVisible(), window.panels.current_id) == (True, "inspector")
    assert window.commands["tool.select"].isEnabled()


def test_a_double_click_with_the_route_tool_opens_a_crossing_and_leaves_no_pin(window):
    window.document.open(site_map("kind: bridge"))
    press(window, "T")
    before = window.features.planner.stops
    double_click(window, (1.3, 1.2))
    assert window.features.launcher.workspace is not None
    assert window.features.planner.stops == before


@pytest.mark.parametrize("name", ["Span", "The Bridge of the Seven Drowned Aldermen of Nether Wendbury"])
def test_no_part_of_the_title_is_cut_off_in_play(window, name):
    workspace = open_site(window, "kind: bridge, material: stone, condition: dilapidated")
    crossing = replace(workspace.state.crossing, name=name)
    window.document.edit("Name", window.document.map.with_item(crossing))
    press(window, "F6")
    window.features.launcher.open(crossing.id)
    QApplication.processEvents()
    labels = [it for it in window.features.launcher.workspace.findChildren(QLabel) if it.isVisible()]
    shown = " ".join(
        it.text() for it in labels if it.fontMetrics().horizontalAdvance(it.text()) <= it.width()
    )
    assert name in shown
    assert "dilapidated" in shown.lower()


@pytest.mark.parametrize(
    ("view", "thing", "by", "field", "value"),
    [
        ("plan", BuildItem("end", 1), (5, 0), "length_ft", 90),
        ("elevation", BuildItem("end", -1), (-5, 0), "length_ft", 90),
        ("plan", BuildItem("pier", 0), (-6, 0), "piers_ft", (24, 50)),
        ("elevation", BuildItem("pier", 1), (6, 0), "piers_ft", (30, 56)),
        ("plan", BuildItem("width", 1), (0, 2), "width_ft", 14),
        ("elevation", BuildItem("height"), (0, -4), "height_ft", 16),
    ],
)
def test_a_drag_is_one_undo_step(window, view, thing, by, field, value):
    workspace = open_site(window, ARCHES.replace("80,", "80, width_ft: 10, height_ft: 12,"))
    before = window.document.campaign
    shift(getattr(workspace, view), thing, *by)
    assert getattr(built(workspace), field) == value
    assert reopened(window) == window.document.campaign
    press(window, "Ctrl+Z")
    assert window.document.campaign == before


def test_the_map_comes_back_where_it_was(window):
    open_site(window)
    viewport = window.canvas.viewport
    push(window, "Map")
    QApplication.processEvents()
    assert (window.canvas.isVisible(), window.canvas.viewport) == (True, viewport)


def test_esc_gives_up_a_drag_and_stays(window):
    plan = open_site(window, ARCHES).plan
    start = plan.pixel_of(BuildItem("pier", 0)).toPoint()
    QTest.mousePress(plan, LEFT, PLAIN, start)
    QTest.mouseMove(plan, start - QPoint(40, 0))
    assert plan.scene.layout.dimensions.piers_ft[0] < 30
    press(window, "Esc")
    QTest.mouseRelease(plan, LEFT, PLAIN, start - QPoint(40, 0))
    assert (plan.isVisible(), window.document.modified) == (True, False)


def test_a_part_is_added_dragged_faulted_beside_its_field_and_deleted(window):
    workspace = open_site(window, ARCHES)
    push(workspace.design, "Add")
    choose("Gate tower")
    shift(workspace.plan, BuildItem("part", 0), 20)
    assert built(workspace).parts[0].at_ft == 20
    retype(workspace.design.part.fields["At (ft)"], "95")
    assert "The gate tower at 95 ft is off the end." in shown_text(workspace.design.part)
    workspace.plan.setFocus()
    press(window, "Del")
    assert (built(workspace).parts, len(window.document.map.crossings)) == ((), 1)


def test_a_bridge_too_short_for_its_river_says_so_until_it_is_mended(window):
    design = open_site(window, ARCHES).design
    retype(design.river.fields["River width (ft)"], "100")
    assert "Make its length at least 100 ft" in shown_text(design.structure)
    retype(design.structure.fields["Length (ft)"], "120")
    assert "too short" not in shown_text(design)
    assert window.document.map.crossings[0].build.piers_ft == (45, 75)


def test_cover_is_moved_and_cleared(window):
    workspace = open_site(
        window, ARCHES.replace("80,", "80, bare: true, cover: [{id: a, x_ft: 55, y_ft: 15}],")
    )
    shift(workspace.plan, BuildItem("cover", "a"), 5, -30)
    (tree,) = workspace.state.scene.layout.cover
    assert (tree.x, tree.y) == pytest.approx((60, -15), abs=0.3)
    press(window, "Del")
    assert workspace.state.scene.layout.cover == ()


def test_a_design_is_copied_to_another_crossing(window):
    workspace = open_site(window, ARCHES.replace("80,", "80, parts: [{part: chapel}],"))
    document = window.document
    document.edit("Add", document.map.with_item(Crossing("y", "Other", kind="bridge", at=Point(1.3, 0))))
    push(workspace.design, "Copy to")
    choose("Other")
    other = document.map.find(Crossing, "y")
    copy = dimensions_of(document.map, document.rules, other)
    assert (copy.style, copy.spans, copy.parts[0].part, other.traits["material"]) == (
        "round-arch",
        3,
        "chapel",
        "stone",
    )


def test_zooming_keeps_the_spot_and_the_tape_measures(window):
    plan = open_site(window, ARCHES).plan
    about = plan.pixel_at(QPointF(10, 5))
    plan.zoom_by(2, about)
    assert (plan.feet_at(about).x(), plan.feet_at(about).y()) == pytest.approx((10, 5))
    press(window, "Ctrl+0")
    push(window, "Measure")
    ends = [plan.pixel_at(QPointF(x, y)).toPoint() for x, y in ((0, -20), (30, 20))]
    QTest.mousePress(plan, LEFT, PLAIN, ends[0])
    QTest.mouseMove(plan, ends[1])
    QTest.mouseRelease(plan, LEFT, PLAIN, ends[1])
    assert plan.tape.length() == pytest.approx(50, abs=0.5)


def test_a_copy_that_takes_a_castle_away_says_so(window):
    workspace = open_site(window, ARCHES)
    keep = Build(parts=(BuildPart("castle"),))
    other = Crossing("y", "Other", kind="bridge", at=Point(1.3, 0), build=keep)
    window.document.edit("Add", window.document.map.with_item(other))
    push(workspace.design, "Copy to")
    choose("Other")
    assert "Other has this design now, in place of its castle." in shown_text(window.statusBar())


def test_rapids_are_not_among_the_crossings_to_open(window):
    window.document.open(site_map())
    rapids = Crossing("y", "Race", kind="rapids", at=Point(1.3, 0))
    window.document.edit("Add", window.document.map.with_item(rapids))
    window.document.select([])
    press(window, "Ctrl+B")
    assert window.features.launcher.workspace.state.crossing.id == "x"


def test_the_plan_is_painted_a_frame_before_the_elevation(window, qtbot, monkeypatch):
    painted, paint = [], CrossingPicture.paint

    def noting(picture, *args, **options):
        painted.append(picture.name)
        paint(picture, *args, **options)

    monkeypatch.setattr(CrossingPicture, "paint", noting)
    window.document.open(site_map())
    window.features.launcher.open("x")
    qtbot.waitUntil(lambda: "elevation" in painted)
    assert painted[0] == "plan"


def test_the_export_key_offers_the_crossing_while_it_is_open(window, answers):
    offered = []

    def look(dialog):
        offered.append(dialog.form.kinds.currentText())
        assert dialog.form.crossing.aligned.isChecked()
        dialog.reject()

    open_site(window)
    for _ in range(2):
        answers.give(look)
        press(window, "Ctrl+E")
        press(window, "Esc")
    assert offered == ["Plan as JPEG", "PNG image"]
