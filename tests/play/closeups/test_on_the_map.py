"""Close-ups as steps of the game: what reaches the map, and corrections."""

from dataclasses import replace
from random import Random

import pytest

from fordwright.core.errors import InputError
from fordwright.formats.mapfile import map_bytes, read_campaign
from fordwright.geometry.points import Point
from fordwright.model import closeup_commands as do
from fordwright.model.closeups import CloseUp, DrawbridgeTraffic, Vehicle
from fordwright.model.commands import Cross, MoveOn, PassTime, Wait
from fordwright.model.features import Crossing
from fordwright.model.positions import AtPlace
from fordwright.network.graph.planner import plan
from fordwright.play import actions, corrections
from fordwright.play.changes import new_game
from fordwright.play.closeups.opening import subject_of
from fordwright.play.closeups.playing import perform_or_set_up
from fordwright.play.closeups.toll_bridge.setup import battle_of
from fordwright.play.closeups.underground.spans import people
from fordwright.play.engine import perform
from fordwright.play.groups import group_of
from fordwright.play.travel.banks import bank_of
from fordwright.play.travel.situation import passages_of, situation
from fordwright.play.views.crossing_pieces import travellers_at
from fordwright.play.views.players_frame import picture_of
from fordwright.play.views.redaction import redact
from fordwright.render.glyphs import glyph_set
from fordwright.render.map.crossing_glyphs import carries_the_way, symbol_of
from fordwright.rules.crossing import Conditions, barred
from fordwright.rules.packs import standard_rules

RULES = standard_rules()
MAP = """
fordwright: 1
places: [{id: west, at: [0, 0]}, {id: east, at: [4, 0]}]
rivers: [{id: r, points: [[2, -5], [2, 5]]}]
roads: [{id: w, points: [west, east]}]
crossings: [{id: x, name: The Bridge, at: [2, 0], kind: KIND}]
parties:
  - {id: p, name: Reds, at: west, purse: 80, members: [MEMBERS]}
  - {id: q, name: Blues, at: east, members: [{name: Di}, {name: Ed}]}
"""
CARS = "{name: Van, kind: vehicle, speed_mph: 20}, {name: Car, kind: vehicle, speed_mph: 80}, {name: Ada}"


class Bridge:
    def __init__(self, kind, members="{name: Ada}, {name: Bo}", start="west", goal="east", halted=True):
        text = MAP.replace("KIND", kind).replace("MEMBERS", members).replace("at: west", f"at: {start}")
        self.campaign = read_campaign(text)
        if halted:
            stops = [AtPlace(start), AtPlace(goal)]
            route = plan(self.campaign.first_level, "summer", RULES, self.campaign.first_party, stops)
            self.campaign = actions.set_out(self.campaign, RULES, "p", route, weather="clear")
            self.order(MoveOn("p"))

    def order(self, command):
        self.campaign = perform(self.campaign, RULES, command)
        return self

    def do(self, command, *totals):
        self.campaign = perform_or_set_up(self.campaign, RULES, replace(command, crossing="x"))
        return self.roll(*totals)

    def roll(self, *totals):
        for total in totals:
            self.campaign = corrections.answer(self.campaign, RULES, total)
        return self

    def correct(self, total):
        entry = next(entry for entry in self.campaign.game.journal if entry.dice)
        self.campaign = corrections.correct(self.campaign, RULES, entry, total)

    @property
    def crossing(self):
        return self.campaign.first_level.find(Crossing, "x")

    @property
    def subject(self):
        return subject_of(self.campaign, RULES, "", "x")

    def group(self, name):
        return group_of(self.campaign, "p", name)

    def bank(self, name):
        return bank_of(self.campaign.first_level, self.crossing, self.group(name))

    @property
    def barred(self):
        return barred(RULES, self.crossing, self.campaign.find_party("q"), Conditions())


def left_behind(bridge):
    conditions = (each for group in bridge.campaign.game.now.groups for each in group.conditions)
    return [(each.who, each.condition, each.left_at) for each in conditions if each.left_at]


@pytest.mark.parametrize(("start", "goal"), [("west", "east"), ("east", "west")])
def test_those_who_cross_in_the_side_view_split_off_rejoin_and_travel_on(start, goal):
    bridge = Bridge("rope-bridge", start=start, goal=goal)
    near = bridge.bank("Ada")
    bridge.do(do.TryToCross(0), 1)
    assert bridge.bank("Ada") != bridge.bank("Bo") == near
    assert situation(bridge.campaign, RULES, bridge.group("Bo").id).state == "halted"
    bridge.do(do.TryToCross(1), 1)
    assert [group.id for group in bridge.campaign.game.now.groups] == ["p"]
    bridge.order(MoveOn("p"))
    assert bridge.group("Bo").at == ((4, 0) if goal == "east" else (0, 0))


def test_a_party_that_crossed_on_the_map_is_on_the_far_bank_of_the_side_view_and_can_walk_back():
    bridge = Bridge("stone-bridge")
    near, before = bridge.bank("Ada"), people(bridge.subject)[0].figure.at_ft
    bridge.order(Cross("p"))
    assert {before, people(bridge.subject)[0].figure.at_ft} == {0, 40}
    bridge.do(do.TryToCross(0))
    assert bridge.bank("Bo") != bridge.bank("Ada") == near


def test_a_correction_replays_the_moves_that_came_after_and_a_half_typed_step_reopens():
    bridge = Bridge("rope-bridge").do(do.TryToCross(0), 1).do(do.PlaceFigure(1, 10))
    bridge.do(do.CutRope("foot-rope", "left"))
    bridge.campaign = read_campaign(map_bytes(bridge.campaign).decode())
    bridge.roll(1).correct(100)
    assert [each.figure.posture for each in people(bridge.subject)] == ["fallen", "clinging"]
    assert dict(bridge.group("Ada").harm) == {"Ada": "fell from The Bridge"}
    assert bridge.barred == "The Bridge is destroyed."


def test_setting_up_starts_no_game():
    side = Bridge("rope-bridge", halted=False).do(do.SpreadOut()).do(do.BringParty("q"))
    board = Bridge("swing-bridge", halted=False).do(do.MoveFighter(0, Point(-9, 9)))
    road = Bridge("drawbridge", halted=False).do(do.SetVehicle(0, Vehicle("Bus", speed_mph=9)))
    for each in (side, board, road):
        assert (each.campaign.game, each.crossing.close_up is None) == (None, False)


@pytest.mark.parametrize("command", [Wait("p", 0.05), PassTime(1)])
def test_U17_an_arch_falls_when_the_clock_runs_on(command):
    bridge = Bridge("stone-bridge").do(do.PlaceFigure(0, 10)).do(do.BreakArch(1), 4)
    start = bridge.group("Ada").time
    bridge.do(do.NextRound())
    assert bridge.group("Ada").time.since(start) == pytest.approx(1 / 60, abs=1e-5)
    assert bridge.crossing.close_up.span.falls_in == 3
    assert bridge.order(command).crossing.destroyed
    assert list(bridge.group("Ada").harm) == ["Ada"]


def test_winnings_reach_the_purse_once_and_the_dead_stay_behind():
    bridge = Bridge("swing-bridge").do(do.BeginBattle()).do(do.TakeOut(1, "Di", killed=True))
    bridge.do(do.EndBattle("left")).do(do.RollRewards())
    bridge.campaign = corrections.throw_all(bridge.campaign, RULES, Random(1))
    won = battle_of(bridge.subject).spoils.credits
    assert bridge.group("Ada").purse == 80 + won > 80
    with pytest.raises(InputError, match="already"):
        bridge.do(do.RollRewards())
    bridge.do(do.SetUpAgain()).order(Cross("p")).order(MoveOn("p"))
    assert (bridge.group("Ada").at, left_behind(bridge)) == ((4, 0), [("Bo", "dead", (2, 0))])
    assert new_game(bridge.campaign).find_party("p").purse == 80


def test_a_bridge_left_turned_bars_routes_until_it_is_turned_back():
    bridge = Bridge("swing-bridge").do(do.BeginBattle()).do(do.TurnBridge(90)).do(do.EndBattle())
    assert bridge.barred == "The Bridge is turned away from the banks."
    assert situation(bridge.campaign, RULES, "p").state == "blocked"
    assert bridge.do(do.TurnBridge(-90)).barred is None


def as_players_have_it(bridge):
    crossing = redact(bridge.campaign, RULES).first_level.crossings[0]
    return crossing, barred(RULES, crossing, bridge.campaign.first_party, Conditions())


def test_players_and_the_symbol_show_a_bridge_left_turned():
    bridge = Bridge("swing-bridge").do(do.BeginBattle())
    assert (as_players_have_it(bridge)[0].close_up, symbol_of(bridge.crossing, RULES)) == (
        None,
        "swing-bridge",
    )
    seen, why = as_players_have_it(bridge.do(do.TurnBridge(90)).do(do.EndBattle()))
    assert (why, seen.close_up.battle.fighters) == ("The Bridge is turned away from the banks.", ())
    glyph = symbol_of(seen, RULES)
    assert (glyph in glyph_set("crossings"), carries_the_way(glyph)) == (True, False)


def test_players_routes_know_of_a_drawbridge_left_open():
    seen, why = as_players_have_it(run_the_drawbridge()[0])
    assert "left open" in why
    assert seen.close_up.traffic.vehicles == ()


def run_the_drawbridge():
    bridge = Bridge("drawbridge, leaf_ft: 30", CARS)
    near = bridge.bank("Car")
    bridge.do(do.PullLever())
    for _ in range(6):
        bridge.do(do.PlayTurn())
    return bridge, near


def test_a_van_in_the_canal_stays_and_the_drawbridge_is_left_open():
    bridge, near = run_the_drawbridge()
    assert bridge.bank("Car") != bridge.bank("Ada") == near
    assert "left open" in bridge.barred
    bridge.order(MoveOn(bridge.group("Car").id))
    assert (bridge.group("Car").at, left_behind(bridge)) == ((4, 0), [("Van", "missing", (2, 0))])
    bridge.do(do.StartAgain())
    assert (bridge.barred, list(bridge.group("Van").harm)) == (None, ["Van"])


def test_the_result_of_the_crossing_counts_a_van_that_fell_before_the_car_was_over():
    bridge = Bridge("drawbridge, leaf_ft: 30", CARS)
    van = Vehicle("Van", size="van", length_ft=18, distance_ft=75, speed_mph=15)
    traffic = DrawbridgeTraffic(vehicles=(van, Vehicle("Car", distance_ft=360, speed_mph=50)))
    crossing = replace(bridge.crossing, close_up=CloseUp(traffic=traffic))
    bridge.campaign = bridge.campaign.with_level(bridge.campaign.first_level.with_item(crossing))
    bridge.do(do.PullLever())
    for _ in range(6):
        bridge.do(do.PlayTurn())
    (passage,) = bridge.campaign.game.passages
    assert dict(passage.fates) == {"Van": "harmed", "Car": "across", "Ada": "across"}


@pytest.mark.parametrize(("kind", "others"), [("drawbridge", ["Ada"]), ("swing-bridge", ["Van", "Car"])])
def test_nobody_is_drawn_both_as_a_traveller_and_by_the_close_up(kind, others):
    subject = Bridge(kind, CARS).subject
    assert [piece.name for piece in travellers_at(subject)] == others
    assert len(travellers_at(subject, with_side_view=False)) == 3


def test_starting_a_run_again_at_once_takes_it_back():
    bridge, near = run_the_drawbridge()
    bridge.do(do.StartAgain())
    assert [(group.id, dict(group.harm)) for group in bridge.campaign.game.now.groups] == [("p", {})]
    assert bridge.bank("Ada") == near


def test_the_card_counts_a_van_that_falls_after_the_car_is_over():
    bridge = Bridge("drawbridge, leaf_ft: 30", CARS).do(do.PullLever())
    seen = []
    for _ in range(6):
        campaign = bridge.do(do.PlayTurn()).campaign
        seen += [dict(passage.fates) for passage in passages_of(campaign, bridge.group("Car").id)[-1:]]
    assert (seen[0], seen[-1]) == ({"Car": "across"}, {"Car": "across", "Van": "harmed"})


def test_a_death_is_told_once_in_the_log_and_once_to_players():
    bridge = Bridge("swing-bridge").do(do.BeginBattle()).do(do.TakeOut(1, "Di", killed=True))
    assert [entry.text for entry in bridge.campaign.game.journal if "Bo" in entry.text] == ["Di kills Bo."]
    assert picture_of(bridge.campaign, RULES, "p").harms == ("Bo: dead (killed at The Bridge).",)
