"""A journey by water, and a boat's comings and goings in play."""

from random import Random

import pytest

from fordwright.core.errors import InputError
from fordwright.formats.mapfile import map_bytes, read_campaign
from fordwright.geometry.points import Point
from fordwright.model import commands as do
from fordwright.model.positions import AtPlace
from fordwright.network.graph.planner import plan
from fordwright.network.graph.routes import NoRoute
from fordwright.play import actions, corrections
from fordwright.play.changes import new_game
from fordwright.play.engine import perform
from fordwright.play.groups import party_now
from fordwright.play.travel.courses import course_along, location_of
from fordwright.play.travel.ground import ground_on
from fordwright.play.travel.situation import situation
from fordwright.play.travel.trip import resolve_trip
from fordwright.play.views.card_facts import course_facts, in_full
from fordwright.play.views.redaction import redact
from fordwright.play.views.tokens import tokens_on
from fordwright.rules.dice import Dice
from tests.network.test_boats import RIVER, ROAD, at_lane, route, world
from tests.play.games import RULES


def under_way(campaign, goal="quay"):
    group = campaign.game and campaign.game.group("p")
    start = location_of(group) if group else AtPlace("weir")
    found = plan(campaign.first_level, "summer", RULES, party_now(campaign, "p"), (start, AtPlace(goal)))
    if isinstance(found, NoRoute):
        raise found
    return actions.set_out(campaign, RULES, "p", found, weather="clear")


def after(campaign, *commands):
    for command in commands:
        campaign = perform(campaign, RULES, command)
    return campaign


def halted(campaign):
    return after(under_way(campaign), do.MoveOn("p"))


def told(campaign):
    return " ".join(entry.text for entry in campaign.game.journal)


def boats_shown(campaign):
    return [
        tuple(round(each) for each in boat.at)
        for boat in tokens_on(campaign, campaign.first_level, RULES).boats
    ]


def test_a_barge_is_launched_pays_under_a_bridge_and_is_left_where_it_lands():
    at_bridge = halted(at_lane("kind: bridge, toll: {person: 9, boat: 2}", "barge"))
    now = situation(at_bridge, RULES, "p")
    assert (now.state, now.toll, now.group.afloat, boats_shown(at_bridge)) == ("halted", 2, True, [])
    end = resolve_trip(at_bridge, RULES, "p", Random(1))
    for words in ("launched the barge", "Toll paid: 2.", "passed under Gate", "landed, leaving the barge"):
        assert words in told(end)
    assert (end.game.now.time.clock, boats_shown(end)) == ("10:00", [(6, 0)])
    assert boats_shown(redact(end, RULES)) == [(6, 0)]
    assert read_campaign(map_bytes(end).decode()) == end
    assert resolve_trip(under_way(end, "weir"), RULES, "p", Random(1)).game.now.time.clock == "13:30"
    assert new_game(end).first_party.boat.at is None


def test_a_capsize_waits_for_typed_dice_and_can_be_corrected():
    campaign = halted(at_lane("kind: rapids"))
    (card,) = course_facts(campaign, RULES, party_now(campaign, "p"), campaign.game.group("p"))
    assert str(in_full(RULES, card).odds.p_clear) == "19/20"
    campaign = after(campaign, do.Cross("p"))
    for total in (1, 20):
        campaign = corrections.answer(campaign, RULES, total)
    assert dict(campaign.game.group("p").harm) == {"Ann": "swept away at Gate"}
    assert situation(campaign, RULES, "p").questions[0].suggested == "missing"
    first = next(entry for entry in campaign.game.journal if entry.total == 1)
    mended = corrections.correct(campaign, RULES, first, 12)
    assert not mended.game.group("p").harm
    assert "Ann is through." in told(mended)


def test_they_can_carry_round_what_they_meant_to_shoot():
    campaign = halted(at_lane("kind: rapids"))
    assert situation(campaign, RULES, "p").way_past.other == "portage"
    end = after(campaign, do.Cross("p", by="portage"), do.MoveOn("p"))
    assert (end.game.now.time.clock, end.game.pending) == ("11:30", None)


def test_a_site_is_rolled_when_a_boat_passes_and_a_ford_found_there_stops_a_barge():
    campaign = under_way(world(RIVER + ROAD, "barge"))
    assert not campaign.first_level.crossings
    tries = (perform(campaign, RULES, do.MoveOn("p"), Dice.seeded(seed)) for seed in range(60))
    stuck = next(each for each in tries if each.first_level.crossings[0].kind == "ford")
    assert situation(stuck, RULES, "p").state == "blocked"
    with pytest.raises(InputError, match="draws"):
        after(stuck, do.Cross("p"))
    home = resolve_trip(actions.turn_back(stuck, RULES, "p"), RULES, "p", Random(1))
    assert (home.game.now.time.clock, boats_shown(home)) == ("10:45", [(0, 0)])


def test_a_boat_is_bought_left_picked_up_and_lost():
    campaign = after(world(RIVER, "~"), do.PlaceGroup("p", Point(0, 0)), do.SetPurse("p", 50))
    with pytest.raises(NoRoute):
        under_way(campaign)
    bought = after(campaign, do.GetBoat("p", "canoe", price=30))
    assert (bought.game.group("p").purse, boats_shown(bought)) == (20, [])
    left = after(bought, do.LeaveBoat("p"))
    away = after(left, do.PlaceGroup("p", Point(6, 0)))
    assert boats_shown(away) == [(0, 0)]
    with pytest.raises(NoRoute):
        under_way(away, "mouth")
    with pytest.raises(InputError):
        after(away, do.TakeBoat("p"))
    lost = after(under_way(after(left, do.TakeBoat("p"))), do.MoveHour("p"), do.LoseBoat("p"))
    group = lost.game.group("p")
    assert (party_now(lost, "p").boat, group.afloat, group.course) == (None, False, None)


def test_building_takes_time_and_those_who_split_off_leave_the_boat_behind():
    campaign = after(world(RIVER, "~", "{name: Ann}, {name: Bo}"), do.PlaceGroup("p", Point(0, 0)))
    campaign = perform(campaign, RULES, do.GetBoat("p", "raft", hours=3), Dice.seeded(1))
    assert (campaign.game.now.time.clock, boats_shown(campaign)) == ("11:00", [(0, 0)])
    assert party_now(after(campaign, do.Split("p", ("Bo",))), "p-2").boat is None


def test_players_see_no_boat_of_the_gms():
    campaign = world(RIVER, "{kind: barge, at: quay}, side: gm, at: weir")
    assert (boats_shown(campaign), boats_shown(redact(campaign, RULES))) == ([(6, 0)], [])


def test_steps_can_tell_that_they_are_afloat():
    campaign = world(RIVER)
    course = course_along(route(campaign, "weir", "quay"))
    grounds = [ground_on(campaign.first_level, RULES, course, hours) for hours in (0, 1, 2.5)]
    assert [(each.afloat, each.way) for each in grounds] == [
        (False, "none"),
        (True, "river"),
        (False, "none"),
    ]
