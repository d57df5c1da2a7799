"""Links between levels that change out of the players' sight."""

from dataclasses import replace

import pytest

import fordwright
from fordwright.formats.mapfile import map_bytes
from fordwright.geometry.points import Point
from fordwright.model.commands import PlaceGroup
from fordwright.model.edits.levels import with_link, without_level, without_link
from fordwright.model.features import Place
from fordwright.model.links import Address, Link
from fordwright.model.map import Ref
from fordwright.play import engine
from fordwright.play.views import fog
from fordwright.play.views.link_memory import links_out_of_date
from fordwright.play.views.memory import after_edit
from fordwright.play.views.redaction import redact
from tests.play.games import RULES, reopened, road
from tests.play.histories import played

CAVE = """
levels:
  - id: cave
    scale: 1 mile
    places: [{id: pool, name: Pool, at: [0, 0]}, {id: hall, name: Hall, at: [6, 0]}]
    roads: [{id: adit, points: [pool, hall]}]
    fog: {}
links: [{id: rope, name: The Rope, from: holt, to: cave/pool, hours: 1}]
"""


def at(campaign, x, level=""):
    return played(campaign, PlaceGroup("p", Point(x, 0), level=level))


def explored():
    """The party knows both levels, and is at Wick."""
    campaign = fog.brush(road(more=CAVE), [Point(0, 0), Point(12, 0)], 1, "seen")
    campaign = fog.brush(campaign, [Point(0, 0), Point(6, 0)], 1, "seen", "cave")
    return at(campaign, 0)


def known(campaign):
    return redact(campaign, RULES).links


def rope(**changes):
    return lambda campaign: with_link(campaign, replace(campaign.links[0], **changes))


def by_hand(campaign, change):
    return after_edit(campaign, change(campaign), RULES)


CHANGES = {
    "deleted": lambda campaign: without_link(campaign, "rope"),
    "slower": rope(hours=5, name="The Ladder"),
    "redirected": rope(end=Address("cave", "hall")),
    "added": lambda campaign: with_link(
        campaign, Link("stair", start=Address("", "holt"), end=Address("cave", "hall"))
    ),
    "gone with its place": lambda it: it.with_level(it.first_level.without(Ref(Place, "holt"))),
}


@pytest.mark.parametrize("name", CHANGES)
def test_players_keep_a_link_until_they_are_at_an_end_of_it(name):
    before = explored()
    changed = by_hand(before, CHANGES[name])
    assert known(changed) == known(before) != changed.links
    assert reopened(changed) == changed
    assert known(at(changed, 3)) == known(before)
    assert [len(links_out_of_date(changed, level)) for level in ("", "cave")] == [1, 1]
    seen = at(changed, 12)
    assert known(seen) == seen.links
    assert known(engine.rewound(seen, seen.game.last_step)) == known(before)


@pytest.mark.parametrize("name", CHANGES)
def test_a_change_in_sight_shows_at_once(name):
    changed = by_hand(at(explored(), 12), CHANGES[name])
    assert known(changed) == changed.links
    assert not links_out_of_date(changed, "")


def test_at_its_old_end_they_see_that_it_has_gone_but_not_where_to():
    changed = at(by_hand(explored(), CHANGES["redirected"]), 0, "cave")
    assert known(changed) == ()
    assert known(at(changed, 6, "cave")) == changed.links


def test_making_it_secret_takes_effect_at_once():
    hidden = by_hand(by_hand(explored(), CHANGES["slower"]), rope(secret=True))
    assert known(hidden) == ()
    assert known(by_hand(hidden, rope(secret=False)))[0].hours == 5


def test_a_deleted_level_takes_the_memory_with_it():
    assert without_level(by_hand(explored(), CHANGES["deleted"]), "cave").game.memories == ()


@pytest.mark.parametrize(("name", "arrived"), [("deleted", 0), ("redirected", 0), ("slower", 3)])
def test_a_players_trip_goes_as_far_as_the_link(tmp_path, name, arrived):
    (tmp_path / "map.yaml").write_bytes(map_bytes(by_hand(explored(), CHANGES[name])))
    report = fordwright.load(tmp_path / "map.yaml").travel("wick", "cave/hall", players=True, seed=1)
    assert (len(report.arrived), len(report.stranded)) == (arrived, 3 - arrived)
    assert ("halted at Holt" if not arrived else "arrived at Hall") in report.log[-1]
