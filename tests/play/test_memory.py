"""Roads, rivers, regions, labels and descriptions that change out of sight, and are then seen in part."""

from dataclasses import replace
from functools import cache, reduce
from random import Random

import pytest
import shapely

import fordwright
from fordwright.formats.mapfile import load_map, map_bytes
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from fordwright.model.commands import PassTime, PlaceGroup, StartFlood
from fordwright.model.features import Label, Note, Place, Region, River, Road
from fordwright.play import engine
from fordwright.play.views import fog, memory
from fordwright.play.views.clipping import known_area
from fordwright.play.views.redaction import redact
from fordwright.play.views.sight import Sight, watchers_on
from tests.play.games import RULES, reopened, road
from tests.play.histories import REDRAWN, adding, changing, deleting, journey, line, played, prepared


@cache
def started():
    return next(journey(prepared()))


def at(campaign, x, y):
    return played(campaign, PlaceGroup("p", Point(x, y)))


def known(campaign):
    return redact(campaign, RULES).first_level


def drawn(map, kind, name):
    return [map.points_of(each) for each in map.all_of(kind) if each.id.partition("~")[0] == name]


def present(campaign):
    return known(memory.brought_up_to_date(campaign, lambda _: True))


@pytest.mark.parametrize("name", REDRAWN)
def test_the_gm_can_show_each_change(name):
    changed = REDRAWN[name](started())
    assert present(changed) == known(replace(changed, game=None)) != known(started())


def test_once_they_have_walked_the_country_they_have_it_as_it_is():
    campaign = started()
    for change in REDRAWN.values():
        campaign = change(campaign)
    for cell, _ in list(campaign.first_level.fog.known()):
        campaign = at(campaign, *campaign.first_level.layout.centre(cell))
    assert all(each.until for each in campaign.game.memories)
    assert known(campaign) == present(campaign)


def test_a_new_road_is_learnt_as_far_as_they_see():
    campaign = adding(Road("cut", points=line((0, 6.5), (7, 6.5))))(started())
    assert drawn(known(campaign), Road, "cut") == []
    ((start, end),) = drawn(known(at(campaign, 0, 7)), Road, "cut")
    assert start == (0, 6.5)
    assert 1 < end.x < 2


def test_a_lost_road_is_cut_only_where_they_have_looked():
    campaign = at(deleting(Road, "lane")(started()), 3.46, 7)
    west, east = drawn(known(campaign), Road, "lane")
    assert (west[0], east[-1]) == (drawn(known(started()), Road, "lane")[0][0], (7, 7))
    assert west[-1].x < 2.5 < 4.5 < east[0].x


def test_seeing_one_end_of_a_road_tells_its_class_but_not_where_the_other_now_runs():
    campaign = REDRAWN["a road's far end redrawn"](started())
    campaign = changing(Road, "spur", road_class="highway")(campaign)
    assert known(campaign).find(Road, "spur").road_class == "road"
    seen = known(at(campaign, 6.93, 2))
    assert (seen.find(Road, "spur").road_class, drawn(seen, Road, "spur")[-1][-1]) == ("highway", (7, 7))


def test_a_river_that_has_shifted_stays_in_one_piece():
    campaign = adding(River("cut", points=line((-1, 7), (8, 7))))(prepared())
    campaign = changing(River, "cut", points=line((-1, 7.4), (8, 7.4)))(at(campaign, 0, 2))
    (points,) = drawn(known(at(campaign, 3.46, 7)), River, "cut")
    assert [point.y for point in points] == [7, 7, 7.4, 7.4, 7, 7]


def test_a_river_that_has_gone_is_not_remembered_in_a_flood_that_they_never_saw():
    campaign = deleting(River, "orme")(played(started(), StartFlood("orme", 3)))
    assert known(at(campaign, 0, 2)).find(River, "orme").flood_days == 0


def test_a_border_moves_a_hex_at_a_time_and_a_description_is_learnt_anywhere_within():
    campaign = changing(Region, "moor", hexes=(Hex(2, 8), Hex(1, 8), Hex(6, 8)), description="Burnt.")(
        started()
    )
    moor = known(at(campaign, 0, 7)).find(Region, "moor")
    assert (set(moor.hexes), moor.description) == ({Hex(1, 8), Hex(2, 8), Hex(3, 8), Hex(3, 9)}, "Burnt.")


def test_an_outline_is_redrawn_only_where_they_have_looked():
    campaign = changing(Region, "fen", points=line((2, 6.2), (7, 6.2), (7, 12), (2, 12)))(started())
    seen = known(at(campaign, 3.46, 7))
    inside = [bool(seen.regions_at(Point(x, 7))) for x in (3.5, 5, 6.7)]
    assert inside == [True, True, False]


@pytest.mark.parametrize(("kind", "name"), [(Label, "warning"), (Place, "hut")])
def test_a_thing_that_has_moved_shows_at_its_new_spot_only_once_that_is_seen(kind, name):
    old = started().first_level.points_of(started().first_level.find(kind, name))[0]
    campaign = changing(kind, name, at=Point(0, 7))(started())
    assert drawn(known(at(campaign, *old)), kind, name) == []
    assert drawn(known(at(campaign, 0, 7)), kind, name) == [((0, 7),)]


def test_a_change_in_sight_or_of_secrecy_shows_at_once():
    campaign = changing(Road, "way", name="High Street")(changing(Road, "lane", secret=True)(started()))
    assert (known(campaign).find(Road, "way").name, drawn(known(campaign), Road, "lane")) == (
        "High Street",
        [],
    )
    campaign = changing(Place, "mill", secret=True)(changing(Note, "wheel", description="Still.")(campaign))
    assert [note.description for note in known(campaign).notes] == ["A cairn."]


def test_taking_a_step_back_forgets_what_it_showed():
    changed = REDRAWN["a redrawn road"](REDRAWN["a moved label"](started()))
    seen = at(changed, 3.46, 7)
    assert known(seen).roads != known(changed).roads
    assert engine.rewound(seen, seen.game.last_step).game.memories == changed.game.memories


@pytest.mark.parametrize(
    ("change", "least", "most"),
    [
        (adding(River("cut", "The Cut", points=line((9, -6), (9, 6)))), 8.5, 9),
        (changing(Road, "way", points=line((0, 0), (7, 0), (9, 5), (12, 0))), 6.8, 7.1),
    ],
    ids=["a new river", "a redrawn road"],
)
def test_a_players_trip_walks_up_to_what_has_changed_and_sees_it(tmp_path, change, least, most):
    path = tmp_path / "map.yaml"
    campaign = change(at(fog.brush(road(), [Point(0, 0), Point(12, 0)], 1, "seen"), 0, 0))
    path.write_bytes(map_bytes(campaign))
    opened = fordwright.load(path)
    assert [each.id for each in opened.route("wick", "holt", players=True).crossings] == ["x"]
    report = opened.travel("wick", "holt", players=True, seed=1)
    assert (report.arrived, len(report.stranded)) == ((), 3)
    assert "for Holt" in report.log[0]
    assert report.log[-1].endswith("where the way is not as they remember it.")
    opened.save()
    after = load_map(path).campaign
    assert least < after.game.now.groups[0].at.x < most
    assert (known(after).rivers, known(after).roads) != (known(campaign).rivers, known(campaign).roads)


def test_a_players_trip_passes_a_side_road_that_has_gone(tmp_path):
    campaign = adding(Road("lane", points=line((8, 0), (8, 5))))(road())
    campaign = at(fog.brush(campaign, [Point(0, 0), Point(12, 0)], 1, "seen"), 0, 0)
    (tmp_path / "map.yaml").write_bytes(map_bytes(deleting(Road, "lane")(campaign)))
    report = fordwright.load(tmp_path / "map.yaml").travel("wick", "holt", players=True, seed=1)
    assert len(report.arrived) == 3


def test_neglect_out_of_sight_leaves_their_odds_as_they_were():
    campaign = road("kind: wooden-bridge, years_neglected: 2")
    campaign = at(fog.brush(campaign, [Point(0, 0), Point(12, 0)], 1, "seen"), 0, 0)
    later = played(campaign, PassTime(364 * 3))
    assert later.first_level.crossings[0].traits["years_neglected"] > 2
    assert known(later).crossings == known(campaign).crossings


@pytest.mark.parametrize("on_hexes", [True, False], ids=["hexes", "route map"])
@pytest.mark.parametrize("seed", range(4))
def test_in_sight_a_line_is_as_it_is_and_an_edit_shows_nowhere_else(seed, on_hexes):
    rng = Random(seed)

    def spot():
        return Point(round(rng.uniform(0, 7), 2), round(rng.uniform(0, 8), 2))

    def shape(map, kind):
        return shapely.MultiLineString(drawn(map, kind, "z"))

    campaign = at(fog.brush(prepared() if on_hexes else road(), [Point(3, 0), Point(3, 8)], 3, "seen"), 0, 2)
    for _ in range(8):
        kind, before = rng.choice([Road, River]), known(campaign)
        old = campaign.first_level.find(kind, "z")
        points = [rng.choice([it, it, spot()]) for it in old.points] if old else [spot() for _ in range(5)]
        campaign = (adding(kind("z", points=tuple(points))) if rng.random() < 0.85 else deleting(kind, "z"))(
            campaign
        )
        map = campaign.first_level
        sight = Sight.of(map, watchers_on(campaign, campaign.game.now.groups, ""))
        area = known_area(replace(map.fog, rows=()).painted(sight.cells, "seen"), map.layout)
        # The join between the old and the new may run on beyond what is in sight.
        far = shape(known(campaign), kind).difference(area.buffer(2 * map.fog.sight))
        assert far.difference(shape(before, kind).buffer(0.01)).length < 0.01
        true = shape(present(campaign), kind).intersection(area.buffer(-0.1))
        assert true.difference(shape(known(campaign), kind).buffer(0.01)).length < 0.15
        campaign = at(campaign, *spot())
    assert known(reopened(campaign)) == known(campaign)


def test_the_players_gazetteer_and_graph_are_as_they_were(qapp, tmp_path):
    def exported(campaign):
        (tmp_path / "map.yaml").write_bytes(map_bytes(campaign))
        opened = fordwright.load(tmp_path / "map.yaml")
        for name in ("book.md", "ways.graphml"):
            opened.export(tmp_path / name, players=True)
        return [(tmp_path / name).read_text(encoding="utf-8") for name in ("book.md", "ways.graphml")]

    before = exported(started())
    assert "A cairn." in before[0]
    assert exported(reduce(lambda campaign, change: change(campaign), REDRAWN.values(), started())) == before
