import base64
import json
import math
import re
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QImage

from fordwright.formats.gazetteer.crossing_facts import facts_of
from fordwright.formats.mapfile import read_campaign
from fordwright.generate.crossing.layout import layout_of
from fordwright.render.exports.crossings import vignettes
from fordwright.rules.packs import standard_rules
from tests.render.exports.conftest import VALE
from tests.render.exports.test_paper import pages

BRIDGES = VALE + (
    "  - {id: Gate/1, kind: bridge, material: stone, at: [2.2, 2], upkeep: {keeper: Odo, embezzled: 30},\n"
    "     build: {parts: [{part: gate-tower}, {part: toll-house, at_ft: 95}]}}\n"
    "  - {id: smugglers, kind: ford, at: [2.2, 0], secret: true}\n"
)
SMALL = ("--squares", "8x6", "--square-px", "20")


def size(path):
    return QImage(str(path)).size().toTuple()


@pytest.mark.parametrize("suffix", ["png", "webp", "jpg"])
def test_a_bare_plan_is_whole_squares_and_a_caption_adds_one_row(export, suffix):
    assert size(export(f"a.{suffix}", "--crossing", "old", *SMALL, "--bare")) == (160, 120)
    assert size(export(f"a.{suffix}", "--crossing", "oldSPAN", *SMALL)) == (160, 140)


def test_each_option_changes_the_plan(export):
    choices = (
        [],
        ["--hide", "grid"],
        ["--no-roofs"],
        ["--theme", "ink"],
        ["--season", "winter"],
        ["--players"],
    )
    assert (
        len({export("a.png", "--crossing", "old", "--square-px", "6", *it).read_bytes() for it in choices})
        == 6
    )


def test_north_is_up_unless_the_way_is_aligned(export):
    slanting = VALE.replace("[[2.2, -1], [2.2, 4]]", "[[0.2, -1], [4.2, 3]]").replace(
        "points: [ash, bex]", "points: [[1.2, 2], [3.2, 0]]"
    )
    north, aligned = (
        export("a.png", "--crossing", "old", *SMALL, *it, text=slanting).read_bytes()
        for it in ([], ["--align"])
    )
    assert north != aligned


@pytest.mark.parametrize("view", ["plan", "elevation"])
def test_an_svg_is_well_formed_and_keeps_names_as_text(export, view):
    text = VALE.replace("name: Oldspan", "name: '<i>Old</i> & new'")
    root = ElementTree.parse(
        export("a.svg", "--crossing", "old", "--view", view, *SMALL[: 4 * (view == "plan")], text=text)
    )
    assert root.find("{*}title").text == "<i>Old</i> & new"
    # A clip that outlasts its shape hides all that follows, and Qt's own reader ignores clips.
    outlines = {f"url(#{clip.get('id')})": clip[0].get("d") for clip in root.iterfind(".//{*}clipPath")}
    in_turn = [outlines[group.get("clip-path")] for group in root.iterfind(".//{*}g[@clip-path]")]
    corners = [[round(float(n)) for n in re.findall(r"[-\d.e]+", each)] for each in (in_turn[0], in_turn[-1])]
    assert set(corners[0]) == set(corners[1])


@pytest.mark.parametrize("view", ["plan", "elevation", "sheet"])
def test_the_players_copy_of_a_dangerous_bridge_is_that_of_a_dilapidated_one(export, view):
    options = (
        "--crossing",
        "old",
        "--view",
        view,
        *(("--squares", "8x6") if view == "sheet" else ("--square-px", "10")),
    )
    truth, seen = (export("a.png", *options, *it).read_bytes() for it in ([], ["--players"]))
    assert seen != truth
    assert (
        seen
        == export("a.png", *options, "--players", text=VALE.replace("dangerous", "dilapidated")).read_bytes()
    )


@pytest.mark.parametrize(
    "hidden", [BRIDGES, BRIDGES.replace(", secret: true}\n", "}\n") + "fog: {}\n"], ids=["secret", "unseen"]
)
def test_players_are_refused_a_hidden_crossing_as_if_it_did_not_exist(export, capsys, hidden):
    def refusal(text, name):
        assert not export("a.png", "--players", "--crossing", name, text=text, status=2).exists()
        return capsys.readouterr().err

    without = re.sub(r".*smugglers.*\n", "", hidden)
    for name in ("smugglers", "smuggler"):
        assert refusal(hidden, name) == refusal(without, name)


def test_foundry_and_universal_vtt_have_the_same_walls_and_doors(export):
    options = ("--crossing", "Gate/1", "--square-px", "20")
    path = export("a.json", *options, text=BRIDGES)
    scene, vtt = (
        json.loads(path.read_text("utf-8")),
        json.loads(export("a.dd2vtt", *options, text=BRIDGES).read_text("utf-8")),
    )
    image = path.with_name(scene["background"]["src"])
    columns, rows = vtt["resolution"]["map_size"].values()
    assert size(image) == (scene["width"], scene["height"]) == (columns * 20, rows * 20)
    assert (scene["grid"]["type"], scene["grid"]["size"], scene["grid"]["distance"]) == (1, 20, 5)
    assert base64.b64decode(vtt["image"]) == image.read_bytes()
    assert (
        image.read_bytes() == export("b.png", *options, "--bare", "--hide", "grid", text=BRIDGES).read_bytes()
    )
    doors = [(wall["c"], not wall["ds"]) for wall in scene["walls"] if wall["door"]]
    assert doors == [
        ([round(n * 20) for end in it["bounds"] for n in end.values()], it["closed"]) for it in vtt["portals"]
    ]
    assert {closed for _, closed in doors} == {True, False}
    solid = sum(
        math.dist(wall["c"][:2], wall["c"][2:])
        for wall in scene["walls"]
        if wall["sight"] == 20 and not wall["door"]
    )
    lines = [[tuple(point.values()) for point in line] for line in vtt["line_of_sight"]]
    assert solid / 20 == pytest.approx(sum(sum(map(math.dist, line, line[1:])) for line in lines), rel=0.02)
    assert solid > 400


@pytest.mark.parametrize(
    ("paper", "squares", "sheets"), [("a4", "7x10", 1), ("letter", "10x7", 1), ("letter", "17x10", 3)]
)
def test_a_printed_plan_has_seven_by_ten_squares_to_a_sheet(export, paper, squares, sheets):
    assert len(pages(export("a.pdf", "--crossing", "old", "--squares", squares, "--paper", paper))) == sheets


def test_the_toll_bridges_board_is_48_inches_square(export):
    text = VALE.replace("kind: bridge", "kind: swing-bridge").replace("condition: dangerous, ", "")
    assert size(
        export("a.png", "--crossing", "old", "--view", "board", "--square-px", "5", "--bare", text=text)
    ) == (240, 240)


def test_a_sheet_gives_dimensions_keeper_toll_odds_and_rules():
    campaign, rules = read_campaign(BRIDGES), standard_rules()
    map_ = campaign.first_level
    old, gate = (
        facts_of(campaign, map_, rules, it, layout_of(map_, rules, it, "summer").dimensions)
        for it in map_.crossings[:2]
    )
    assert dict(old.rows)["Toll"] == "1 a person, 4 a cart."
    assert dict(old.rows)["Size"] == "70 ft long, 10 ft wide"
    assert "unharmed" in dict(old.rows)["Odds"]
    assert "G7" in [rule.id for rule in old.rules]
    assert "Odo" in dict(gate.rows)["Keeper"]


def test_all_crossings_get_a_file_or_a_page_each(export, tmp_path):
    export("a.png", "--all-crossings", "--players", *SMALL, text=BRIDGES)
    assert sorted(path.name for path in tmp_path.glob("*.png")) == ["a-Gate-1.png", "a-old.png"]
    assert (
        len(pages(export("a.pdf", "--all-crossings", "--view", "sheet", "--squares", "6x4", text=BRIDGES)))
        == 3
    )


def test_a_gazetteer_shows_each_crossing_that_its_reader_knows(export, monkeypatch):
    assert export("a.html", text=BRIDGES).read_text("utf-8").count('alt="Elevation"') == 3
    path = export("a.md", "--players", text=BRIDGES)
    assert [
        size(path.with_name(it)) for it in re.findall(r"!\[Elevation\]\((.*)\)", path.read_text("utf-8"))
    ] == [(1050, 375)] * 2
    assert export("a.pdf", "--gazetteer", text=BRIDGES).read_bytes().count(b"/Width 1050") == 3
    monkeypatch.setattr(vignettes, "MOST_VIGNETTES", 2)
    assert export("a.html", text=BRIDGES).read_text("utf-8").count('alt="Elevation"') == 2


@pytest.mark.parametrize(
    ("name", "options", "says"),
    [
        ("a.png", "--crossing olde", "Did you mean “old”"),
        ("a.png", "--view elevation", "--view is for a crossing"),
        ("a.uvtt", "", "Universal VTT is for a crossing"),
        ("a.uvtt", "--crossing old --view elevation", "elevation can't be exported as"),
        ("a.md", "--crossing old", "plan can't be exported as"),
        ("a.png", "--crossing old --squares 30", "like 30x20"),
        ("a.png", "--crossing old --squares 0x900", "from 1 to 200"),
        ("a.png", "--crossing old --square-px 1.5", "whole number"),
        ("a.png", "--crossing old --square-px 0", "whole number"),
        ("a.png", "--crossing old --square-px 5000", "no more than 563"),
        ("a.json", "--crossing old --square-px 10", "at least 20"),
        ("a.png", "--crossing old --hex-px 50", "--hex-px does nothing"),
        ("a.pdf", "--crossing old --view board", "not a toll bridge"),
    ],
)
def test_bad_choices_are_refused_and_write_nothing(export, capsys, tmp_path, name, options, says):
    export(name, *options.split(), status=2)
    assert says in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["map.yaml"]


def drawn(export, crossing, *options):
    text = VALE.replace("kind: bridge", crossing).replace("condition: dangerous, ", "")
    return QImage(str(export("a.png", "--crossing", "old", "--square-px", "10", *options, text=text)))


@pytest.mark.parametrize("audience", [(), ("--players",)])
def test_the_board_is_printed_with_its_barricades(export, audience):
    battle = "kind: swing-bridge, close_up: {battle: {barricades: [{kind: barricade, x: -3, y: 0}]}}"
    board = drawn(export, battle, "--view", "board", *audience)
    assert board.pixelColor(240 - 30, 240).name() == "#8c3f24"
    assert board.pixelColor(240 + 30, 240).name() != "#8c3f24"


@pytest.mark.parametrize("audience", [(), ("--players",)])
def test_a_barricade_is_an_object_on_a_virtual_tabletop(export, audience):
    def objects(barricades):
        battle = f"kind: swing-bridge, close_up: {{battle: {{barricades: [{barricades}]}}}}"
        text = VALE.replace("kind: bridge", battle).replace("condition: dangerous, ", "")
        path = export("a.dd2vtt", "--crossing", "old", "--square-px", "10", "--align", *audience, text=text)
        return json.loads(path.read_text("utf-8"))["objects_line_of_sight"]

    without = objects("")
    (outline,) = (it for it in objects("{kind: barricade, x: -3, y: 0}") if it not in without)
    xs, ys = ([point[axis] for point in outline] for axis in "xy")
    assert (max(xs) - min(xs), max(ys) - min(ys)) == pytest.approx((0.48, 1.8), abs=0.01)


def test_an_elevation_has_its_anchors_and_hides_a_loose_one_from_players(export):
    two, three, loose = (
        f"kind: suspension-bridge, anchors: {it}" for it in ("2", "3", "3, state: sabotaged")
    )
    view = ("--view", "elevation", "--players")
    assert drawn(export, two, *view) != drawn(export, three, *view) == drawn(export, loose, *view)
