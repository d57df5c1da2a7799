"""A side view draws the map's first party, and keeps those who were once there, wherever they are now."""

from dataclasses import replace

import pytest

from fordwright.formats.mapfile import map_bytes, read_campaign
from fordwright.geometry.points import Point
from fordwright.model.closeup_commands import (
    BeginBattle,
    BreakArch,
    BringParty,
    DestroyFoundation,
    EndRound,
    Examine,
    Pin,
    PlaceFigure,
    PlayTurn,
    PullLever,
    SetStatus,
    SetUpAgain,
    TakeOut,
    TryToCross,
    TurnBridge,
    Weaken,
)
from fordwright.model.commands import PlaceGroup
from fordwright.network.graph.planner import plan
from fordwright.network.graph.routes import NoRoute
from fordwright.network.lookup import find_position
from fordwright.play.groups import party_now
from fordwright.play.views import fog
from fordwright.play.views.redaction import redact
from tests.play.histories import played, rules_of

MAP = """
fordwright: 1
scale: 5 miles
places: [{id: wick, name: Wick, at: [0, 0]}, {id: holt, name: Holt, at: [12, 0]}]
rivers: [{id: orme, name: Orme, points: [[9, -3], [9, 3]]}]
roads: [{id: way, points: [wick, holt]}]
crossings: [{id: arches, name: The Arches, kind: stone-bridge, at: [9, 0], foundations: 2}]
parties:
  - {id: p, name: The Pair, at: wick, members: [{name: Ada}, {name: Bo}]}
  - {id: foes, name: Goblins, side: gm, at: holt, members: [{name: Snag}]}
"""
DAMAGE = [BreakArch(number=1), DestroyFoundation(number=1), Weaken(), Examine()]


def fogged(text=MAP):
    return fog.brush(read_campaign(text), [Point(0, 0), Point(12, 0)], 1, "seen")


def told_of(campaign, command):
    """The lines that a command at the bridge adds to the players' journal."""
    after = redact(played(campaign, replace(command, crossing="arches")), rules_of(campaign)).game
    before = redact(campaign, rules_of(campaign)).game
    return [entry.text for entry in after.journal[len(before.journal) if before else 0 :]] if after else []


def at_the_bridge():
    return played(fogged(), PlaceGroup("p", Point(8.95, 0)))


@pytest.mark.parametrize("command", DAMAGE, ids=lambda command: type(command).__name__)
def test_a_party_that_is_only_drawn_by_default_sees_nothing(command):
    assert told_of(fogged(), command) == []


@pytest.mark.parametrize("command", DAMAGE, ids=lambda command: type(command).__name__)
def test_a_party_that_has_left_does_not_see_what_the_foe_does_there(command):
    campaign = played(at_the_bridge(), BringParty(party="foes", crossing="arches"))
    assert told_of(played(campaign, PlaceGroup("p", Point(0, 0))), command) == []


def test_a_party_at_the_bridge_sees_it():
    assert "The crown of arch 1 is destroyed." in told_of(at_the_bridge(), BreakArch(number=1))


def test_a_party_with_no_place_on_the_map_is_where_the_side_view_has_it():
    campaign = fogged(MAP.replace("at: wick, ", ""))
    assert "The crown of arch 1 is destroyed." in told_of(campaign, BreakArch(number=1))


def test_a_party_is_there_if_one_of_it_acts_or_stands_on_the_bridge():
    assert any("Ada" in line for line in told_of(fogged(), TryToCross(index=0)))
    on_it = played(fogged(), PlaceFigure(index=0, at_ft=10, crossing="arches"))
    assert "The crown of arch 1 is destroyed." in told_of(on_it, BreakArch(number=1))


def test_a_bridge_that_is_turned_out_of_sight_is_joined_until_they_see_it():
    campaign = fogged(MAP.replace("stone-bridge", "swing-bridge").replace(", foundations: 2", ""))
    for command in (BeginBattle(), TurnBridge(90)):
        campaign = played(campaign, replace(command, crossing="arches"))

    def deck(campaign):
        reopened = read_campaign(map_bytes(campaign).decode())
        return redact(reopened, rules_of(campaign)).first_level.crossings[0].close_up

    assert deck(campaign) is None
    campaign = played(played(campaign, PlaceGroup("p", Point(8.95, 0))), PlaceGroup("p", Point(0, 0)))
    assert deck(played(campaign, TurnBridge(-90, crossing="arches"))).turned_away


def test_players_routes_avoid_an_arch_only_once_they_have_seen_it_breaking():
    def known(campaign):
        return redact(read_campaign(map_bytes(campaign).decode()), rules_of(campaign))

    def has_a_way(campaign):
        map = campaign.first_level
        stops = find_position(map, "wick"), find_position(map, "holt")
        answer = plan(map, campaign.season, rules_of(campaign), party_now(campaign, "p"), stops)
        return not isinstance(answer, NoRoute)

    unseen, seen = (played(it, BreakArch(1, crossing="arches")) for it in (fogged(), at_the_bridge()))
    assert seen.first_level.crossings[0].close_up.span.falls_in > 1
    assert known(seen).first_level.crossings[0].close_up.span.falls_in == 1
    assert [has_a_way(it) for it in (unseen, known(unseen), known(seen))] == [False, True, False]


def battlefield():
    swing = MAP.replace("stone-bridge", "swing-bridge").replace(", foundations: 2", "")
    return played(played(fogged(swing), PlaceGroup("p", Point(0, 0))), BeginBattle(crossing="arches"))


@pytest.mark.parametrize("command", [TurnBridge(90), EndRound(), Pin(2), SetUpAgain()], ids=str)
def test_a_gang_that_is_only_named_in_a_battle_sees_nothing_and_spends_no_time(command):
    campaign = battlefield()
    assert told_of(campaign, command) == []
    assert played(campaign, replace(command, crossing="arches")).game.group("p") == campaign.game.group("p")


def test_a_gang_is_in_the_battle_from_its_first_deed_until_it_goes_on_its_way():
    campaign = battlefield()
    assert "Snag kills Bo." in told_of(campaign, TakeOut(1, "Snag", killed=True))
    fighting = played(campaign, SetStatus(0, "prone", crossing="arches"))
    assert told_of(fighting, TurnBridge(90))
    later = played(fighting, EndRound(crossing="arches")).game.group("p").time
    assert later.since(fighting.game.group("p").time) == pytest.approx(1 / 60, abs=1e-4)
    assert told_of(played(fighting, PlaceGroup("p", Point(0, 1))), TurnBridge(90)) == []


def test_a_party_is_at_a_drawbridge_only_once_its_vehicle_drives():
    text = MAP.replace("stone-bridge", "drawbridge").replace(", foundations: 2", "")
    campaign = fogged(text.replace("{name: Bo}", "{name: Van, kind: vehicle}"))
    assert told_of(campaign, PullLever()) == []
    for command in (PullLever(), PlayTurn(), PlayTurn()):
        campaign = played(campaign, replace(command, crossing="arches"))
    assert any("End of turn" in line for line in told_of(campaign, PlayTurn()))
