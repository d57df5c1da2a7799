import json

import pytest

from fordwright.cli import main
from fordwright.formats.mapfile import load_map, map_bytes, read_campaign
from fordwright.model.build import Build, BuildPart
from fordwright.model.edits import builds
from fordwright.network.sites.build_sites import build_warnings, dimensions_of
from fordwright.play.views.redaction import redact
from fordwright.rules.build_problems import build_problems
from fordwright.rules.packs import standard_rules
from tests.campaigns import with_items
from tests.generate.crossing.sites import site_map

RULES = standard_rules()
TOWN_BRIDGE = """kind: bridge, build: {style: town-arch, length_ft: 120, width_ft: 15, height_ft: 20,
  spans: 3,
  parts: [{part: gate-tower, at_ft: 0}, {part: chapel, at_ft: 60}], cover: [{id: added-1, x_ft: 3}]}"""


def built(campaign, crossing=None):
    return dimensions_of(campaign.first_level, RULES, crossing or campaign.first_level.crossings[0])


@pytest.mark.parametrize(
    ("river", "width", "depth", "height"),
    [
        ("size: stream", 10, 1, 12),
        ("", 60, 6, 12),
        ("size: great", 300, 20, 30),
        ("kind: chasm", 40, 100, 100),
    ],
)
def test_B1_defaults(river, width, depth, height):
    bridge = built(site_map(river=river))
    assert (bridge.channel.width_ft, bridge.channel.depth_ft, bridge.height_ft) == (width, depth, height)
    assert bridge.length_ft >= width


def test_B1_a_ford_is_two_feet_deep():
    assert built(site_map("kind: ford")).depth_ft == 2


def test_older_keys_mean_the_same():
    assert built(site_map("kind: stone-bridge, foundations: 3, span_ft: 120")).piers_ft == (30, 60, 90)
    assert built(site_map("kind: stone-bridge")).piers_ft == (20,)
    assert built(site_map("kind: bridge, upkeep: {castle: both-ends}")).castles == (True, True)
    assert built(site_map("kind: bridge, upkeep: {castle: one-end}")).castles == (True, False)
    assert built(site_map("kind: drawbridge, leaf_ft: 25")).moving_ft == 50
    assert built(site_map("kind: log-bridge, diameter_ft: 2")).width_ft == 2
    assert built(site_map("kind: debris, width_in: 6")).channel.width_ft == 30


def test_a_build_is_saved_and_reaches_the_players():
    campaign = site_map(TOWN_BRIDGE, "width_ft: 90, depth_ft: 8, current_mph: 2")
    assert read_campaign(map_bytes(campaign).decode()) == campaign
    assert built(redact(campaign, RULES)) == built(campaign)
    assert (
        built(campaign).spans,
        built(campaign).channel.current_mph,
        build_warnings(campaign.first_level, RULES),
    ) == (3, 2, [])


def test_a_pack_keeps_its_own_trait_called_build_and_its_kinds_get_a_fitting_style(tmp_path):
    (tmp_path / "house.yaml").write_text(
        "fordwright_pack: 1\nkinds: {wath: {like: ford, traits: {build: {choices: [rough, sound]}}}}"
    )
    path = tmp_path / "map.yaml"
    path.write_text(
        "fordwright: 1\nrules: house.yaml\ncrossings: [{id: x, kind: wath, at: [0, 0], build: sound}]"
    )
    loaded = load_map(path)
    crossing = loaded.campaign.first_level.crossings[0]
    assert (loaded.rules.trait(crossing, "build"), crossing.build) == ("sound", None)
    assert dimensions_of(loaded.campaign.first_level, loaded.rules, crossing).style == "gravel-ford"
    both = with_items(loaded.campaign, builds.with_build(crossing, width_ft=20))
    path.write_bytes(map_bytes(both, loaded))
    assert load_map(path).campaign == both


@pytest.mark.parametrize(
    ("build", "says"),
    [
        ("spans: 0", "no spans. Set its spans to 1"),
        ("length_ft: 40", "Make its length at least 60 ft"),
        ("length_ft: 80, parts: [{part: gate-tower, at_ft: 95}]", "between 0 and 80 ft"),
        ("piers_ft: [20, 300]", "pier at 300 ft is off the end"),
        ("piers_ft: [20], spans: 4", "Set its spans to 2"),
        ("spans: 30, pier_width_ft: 5", "fewer spans"),
        ("style: cable-ferry", "Change its kind"),
        ("parts: [{part: cable}]", "Remove that part"),
        ("parts: [{part: castle, at_ft: 30}]", "Move it to an end"),
    ],
)
def test_check_says_what_to_change_in_a_build_that_cannot_stand(build, says, tmp_path, capsys):
    path = tmp_path / "map.yaml"
    path.write_bytes(map_bytes(site_map(f"kind: bridge, build: {{{build}}}")))
    assert main(["check", str(path), "--json"]) == 0
    (warning,) = json.loads(capsys.readouterr().out)["warnings"]
    assert says in warning


def test_a_removed_castle_stays_away():
    campaign = site_map("kind: bridge, upkeep: {castle: one-end}")
    razed = builds.without_part(campaign.first_level.crossings[0], built(campaign).parts, 0)
    assert (built(campaign, razed).parts, razed.upkeep.castle) == ((), "none")


def test_piers_stop_short_of_their_neighbours_and_follow_the_length():
    crossing = site_map(TOWN_BRIDGE).first_level.crossings[0]
    moved = builds.with_pier_moved(crossing, (40, 80), 0, 100, 120)
    assert moved.build.piers_ft == (77, 80)
    longer = builds.with_length(builds.with_parts(moved, [BuildPart("toll-house", 130)]), 240, 120).build
    assert (longer.piers_ft, longer.parts[0].at_ft) == ((154, 160), 250)


def test_a_copied_design_fits_its_new_site():
    design, target = site_map(TOWN_BRIDGE).first_level.crossings[0].build, site_map().first_level.crossings[0]
    parts = (BuildPart("gate-tower", 0), BuildPart("chapel", 40))
    expected = Build("town-arch", width_ft=15, height_ft=20, spans=3, parts=parts)
    assert builds.with_design(target, design, 120, 80).build == expected
    assert builds.with_style(target, "clapper", ("wood", "stone")).traits["material"] == "stone"
    assert builds.with_build(builds.with_spans(target, 2), spans=None) == target


@pytest.mark.parametrize(
    ("parts", "stations"),
    [
        (("toll-house", "toll-bar", "gate-tower"), [-14, -6, 80]),
        (("castle", "toll-house", "toll-bar"), [0, 94, 86]),
        (("gate-tower", "castle"), [0, 80]),
        (("gate-tower", "gate-tower"), [0, 80]),
    ],
)
def test_a_new_building_goes_to_the_end_that_is_free(parts, stations):
    campaign = site_map("kind: bridge, material: stone, build: {length_ft: 80}")
    crossing = builds.with_parts(campaign.first_level.crossings[0], [BuildPart(it) for it in parts])
    assert [part.at_ft for part in built(campaign, crossing).parts] == stations


def test_an_arch_with_no_height_is_told_what_it_needs():
    campaign = site_map("kind: bridge, build: {style: round-arch, height_ft: 0}")
    (problem,) = build_problems(RULES, campaign.first_level.crossings[0], built(campaign))
    assert (problem.field, problem.remedy) == ("height_ft", "Make its height at least 2 ft.")


def test_stone_bridges_over_like_rivers_differ_in_looks_alone():
    maps = [site_map("kind: bridge, material: stone", name=f"bridge-{n}") for n in range(12)]
    bridges = [built(each) for each in maps]
    assert len({it.piers_ft for it in bridges}) == len(bridges)
    for field in ("style", "length_ft", "spans", "deck", "parapet_ft"):
        assert len({getattr(it, field) for it in bridges}) > 1, field
    for campaign, bridge in zip(maps, bridges, strict=True):
        assert (bridge.height_ft, bridge.channel.width_ft) == (12, 60)
        assert 2 <= bridge.parapet_ft <= 3
        assert all(abs(at - bridge.length_ft / 2) > bridge.pier_width_ft / 2 for at in bridge.piers_ft)
        assert built(redact(campaign, RULES)) == bridge


@pytest.mark.parametrize("kind", ["stone-bridge", "drawbridge", "swing-bridge"])
def test_what_a_close_ups_rules_measure_does_not_vary(kind):
    bridges = [built(site_map(f"kind: {kind}", name=f"bridge-{n}")) for n in range(5)]
    assert len({(it.length_ft, it.piers_ft, it.leaf_ft, it.height_ft) for it in bridges}) == 1
