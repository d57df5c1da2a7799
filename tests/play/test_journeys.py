"""What happens between the crossings: events, dusk, conditions, getting lost and the planner's forecast."""

from contextlib import suppress
from fractions import Fraction
from random import Random

import pytest

from fordwright.core.errors import InputError
from fordwright.formats.mapfile import load_map, map_bytes, read_campaign
from fordwright.formats.mapfile.campaign import read_tree
from fordwright.formats.mapfile.loading import parse_map
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from fordwright.model import commands as do
from fordwright.model.commands import PlaceGroup, RollOnTable, SetLost
from fordwright.network.graph.levels import plan_campaign
from fordwright.network.graph.planner import LevelStop
from fordwright.network.graph.routes import Location
from fordwright.network.lookup import find_position
from fordwright.play import actions, corrections, rulings
from fordwright.play.changes import new_game
from fordwright.play.engine import amend, perform
from fordwright.play.free_rolls import roll_aside
from fordwright.play.groups import party_now
from fordwright.play.travel.exploring import Explorer
from fordwright.play.travel.forecast import forecast
from fordwright.play.travel.situation import situation
from fordwright.play.travel.trip import resolve_trip, travel
from fordwright.play.views.redaction import redact
from fordwright.play.views.whereabouts import read_spot
from fordwright.rules.dice import Dice, NeedsRoll
from tests.play.games import RULES, crossed, halted, log, names, road, rolls
from tests.rules.making import write_pack


class Table:
    """A game on a block of forest, played with typed dice in clear weather."""

    def __init__(self, folder, rules="", pack="", party="", more="", rows=("fffffffff",) * 5):
        if pack:
            rules = write_pack(folder, pack).name
        self.path = folder / "map.yaml"
        self.path.write_text(
            f"fordwright: 1\n{rules and f'rules: {rules}'}\n{more}\n"
            f"grid: {{layout: pointy-even, legend: {{f: forest, p: plains, m: marsh}}, rows: {list(rows)}}}\n"
            f"parties: [{{id: p, members: [{{name: Ada}}, {{name: Bo}}], {party}}}]\n",
            encoding="utf-8",
        )
        loaded = load_map(self.path)
        assert not loaded.rules_error
        self.campaign, self.rules, self.warnings = loaded.campaign, loaded.rules, loaded.warnings

    @property
    def group(self):
        return self.campaign.game.group("p")

    @property
    def hex(self):
        return self.campaign.first_level.hex_number_at(self.group.at)

    @property
    def conditions(self):
        return {(each.who, each.condition): each.level for each in self.group.conditions}

    def route(self, end, start="0103"):
        map = self.campaign.first_level
        here = Location(self.group.at) if self.campaign.game and self.group else find_position(map, start)
        stops = [LevelStop("", here), LevelStop("", find_position(map, end))]
        return plan_campaign(self.campaign, self.rules, party_now(self.campaign, "p"), stops)

    def set_out(self, end="0903", start="0103"):
        self.campaign = actions.set_out(
            self.campaign, self.rules, "p", self.route(end, start), weather="clear"
        )
        return self

    def play(self, command, *totals):
        """The game is saved and opened again while it waits for its first roll."""
        self.campaign = perform(self.campaign, self.rules, command)
        if totals:
            assert read_tree(parse_map(map_bytes(self.campaign).decode()), self.rules, []) == self.campaign
        for total in totals:
            self.campaign = corrections.answer(self.campaign, self.rules, total)
        assert self.campaign.game.pending is None
        return self


def quiet_by_enumeration(table, route, totals=()):
    """Play the trip down every total of every roll."""
    try:
        trip = travel(table.campaign, table.rules, "p", route, "clear", Dice(totals))
    except NeedsRoll as need:
        if need.request.purpose.startswith("the table"):
            return Fraction(0)
        chances = need.request.dice.chances().items()
        return sum(share * quiet_by_enumeration(table, route, (*totals, total)) for total, share in chances)
    return Fraction(all(entry.kind != "encounter" for entry in trip.campaign.game.journal))


_MEET = "{roll: d2, at_most: 1, pass: {encounter: true}}"
_ONE_TABLE = "\ntables: {all: {encounters: {}, results: [a, b]}}"
_HAZARD = "{roll: d4, at_most: 1, pass: {roll: d2, at_most: 1, pass: {halt: true}, fail: {spend: 150}}}"
_FERRY = """
rivers: [{id: r, points: [[1.7, -1], [1.7, 6]]}]
crossings: [{id: x, kind: bridge, at: [1.7, 1.732], minutes: 200}]
"""


@pytest.mark.parametrize(
    "setup",
    [
        {"rules": "old-school", "party": "guide: true", "rows": ["ppmmf"] * 5},
        {"pack": f"events: {{a: {{on: watch, steps: {{when: night or marched > 3, then: {_MEET}}}}}}}"},
        {"pack": f"events: {{a: {{on: hex, steps: {{when: hour < 14, then: {_MEET}}}}}}}", "more": _FERRY},
        {
            "pack": f"events: {{a: {{on: crossing, steps: {_MEET}}}, b: {{on: arrive, steps: {_MEET}}}}}",
            "more": _FERRY,
        },
        {
            "pack": "counters: {noise: 0}\nevents:\n"
            "  a: {on: day, steps: {roll: d2, then: {set: {noise: noise + total}}}}\n"
            "  b: {on: camp, steps: {each: {roll: d2, at_most: 1, pass: {give: soaked}}}}\n"
            f"  c: {{on: day, steps: {{when: noise > 2 and has(soaked), then: {_MEET}}}}}"
        },
    ],
)
def test_J5_the_chance_of_a_quiet_trip_equals_enumeration(tmp_path, setup):
    table = Table(tmp_path, **{**setup, **({"pack": setup["pack"] + _ONE_TABLE} if "pack" in setup else {})})
    route = table.route("0503")
    ahead = forecast(table.campaign, table.rules, table.campaign.first_party, route)
    assert 0 < ahead.p_quiet == quiet_by_enumeration(table, route) < 1
    played = travel(table.campaign, table.rules, "p", route, "clear", Dice.seeded(1)).campaign
    assert (ahead.arrives, ahead.days) == (played.game.now.time, played.game.now.time.day)
    assert len(ahead.nights) == log(played).count("camp for the night")


def test_J5_weather_that_is_still_to_be_rolled_is_mixed_in(tmp_path):
    table = Table(
        tmp_path, pack="events: {a: {on: day, steps: {when: weather == heavy-rain, encounter: true}}}"
    )
    ahead = forecast(table.campaign, table.rules, table.campaign.first_party, table.route("0503"))
    assert (ahead.days, ahead.rations, ahead.p_quiet) == (2, 4, Fraction(17, 20) ** 2)
    assert [night.distance for night in ahead.nights] == [pytest.approx(12)]


def test_an_encounter_halts_the_march_and_can_be_corrected_or_overruled(tmp_path):
    own = "tables: [{name: Mine, encounters: {terrain: forest}, results: {1-2: 1d4 elves}}]"
    table = Table(tmp_path, "old-school", more=own).set_out().play(do.MoveDay("p"), 6, 1, 2, 3, 120)
    assert (table.hex, table.group.time.hour) == ("0103", 8)
    assert "Encounter: 3 elves." in log(table.campaign)
    assert "elves" not in log(redact(table.campaign, table.rules))
    check = rolls(table.campaign)[1]
    assert rulings.results_of(rulings.request_of(table.campaign, table.rules, check)) == {
        "something is met": 1,
        "none": 3,
    }
    for spared in (
        corrections.correct(table.campaign, table.rules, check, 5),
        rulings.rule_on_roll(table.campaign, table.rules, "none", check),
    ):
        assert ("elves" in log(spared), spared.game.now.time.hour) == (False, 16)
    assert table.play(do.MoveDay("p")).group.time.hour == 16


def test_resolving_a_whole_trip_stops_at_an_encounter(tmp_path):
    table = Table(
        tmp_path, pack="events: {a: {on: day, steps: {when: day == 2, encounter: true, halt: true}}}"
    )
    assert resolve_trip(table.set_out().campaign, table.rules, "p", Random(1)).game.now.time == (2, 8)


def test_J4_a_lost_party_veers_and_players_see_where_it_believes_it_is(tmp_path):
    table = (
        Table(tmp_path, "old-school", more="fog: {}").set_out("0905", "0105").play(do.MoveDay("p"), 1, 2, 6)
    )
    known = redact(table.campaign, table.rules)
    assert (table.hex, known.first_level.hex_number_at(known.game.group("p").at)) == ("0202", "0405")
    assert "on to hex 0405" in log(known)
    assert not any(word in log(known) for word in ("lost", "veer", "0202"))
    table.play(do.MoveDay("p"), 6, 6)
    assert (table.hex, table.group.believed_at, table.group.course) == ("0202", None, None)
    assert "They are in hex 0202, not 0405." in log(redact(table.campaign, table.rules))


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ("rivers: [{id: r, points: [[-2, 2.4], [12, 2.4]]}]", "come to a river"),
        ("roads: [{id: r, points: [[0, 2.7], [8, 2.7]]}]", "a way that they know"),
        ("places: [{id: mill, name: Mill, at: '0104'}]", "come upon Mill"),
    ],
)
def test_J4_a_landmark_ends_it(tmp_path, more, words):
    table = Table(tmp_path, "old-school", more=more).set_out("0303").play(do.MoveDay("p"), 1, 5, 6)
    assert (table.group.believed_at, table.hex) == (None, "0104")
    assert words in log(table.campaign)


def test_J4_a_party_stays_lost_from_one_short_route_to_the_next(tmp_path):
    table = Table(tmp_path, "old-school").set_out("0203").play(do.MoveOn("p"), 1, 2, 6)
    table.set_out("0202").play(do.MoveOn("p"))
    told = log(redact(table.campaign, table.rules))
    assert (table.hex, told.splitlines()[-1]) == ("0201", "p: arrived at hex 0303.")
    assert "from hex 0203 for hex 0303" in told


def test_dusk_asks_and_a_forced_march_must_be_paid_for(tmp_path):
    table = (
        Table(tmp_path, "old-school", party="guide: true, rations: 5")
        .set_out()
        .play(do.MoveOn("p", ask=True), 6)
    )
    now = situation(table.campaign, table.rules, "p")
    assert (now.dusk, "push-on" in now.activities, table.group.time) == (True, True, (1, 16))
    with pytest.raises(InputError, match="dusk"):
        table.play(do.MoveOn("p", ask=True))
    table.play(do.PushOn("p", 9))
    assert (table.hex, table.group.time, len(table.conditions)) == ("0503", (1, 20), 2)
    with pytest.raises(InputError, match="no further"):
        table.play(do.PushOn("p"))
    table.play(do.Camp("p")).play(do.MoveOn("p", ask=True))
    assert (table.hex, table.group.time, table.group.rations) == ("0503", (2, 16), 3)
    now = situation(read_campaign(map_bytes(table.campaign).decode()), table.rules, "p")
    assert (now.dusk, "push-on" in now.activities) == (True, False)
    with pytest.raises(InputError, match="no further"):
        table.play(do.PushOn("p"))
    assert table.play(do.Camp("p")).conditions == {}


def test_O3_O4_weariness_rest_foraging_and_hunting(tmp_path):
    table = Table(tmp_path, "old-school", party="guide: true, rations: 20", more="scale: 24 miles").set_out()
    for _ in range(7):
        assert table.conditions == {}
        table.play(do.MoveDay("p"), 6).play(do.Camp("p"))
    assert table.conditions == {("Ada", "weary"): 1, ("Bo", "weary"): 1}
    assert (table.play(do.Rest("p")).conditions, table.group.time) == ({}, (9, 8))
    assert table.play(do.Forage("p"), 1, 3).group.rations == 20 - 16 + 3
    with pytest.raises(InputError, match="too late"):
        table.play(do.Forage("p"))
    assert table.play(do.Hunt("p"), 1, 2).group.time == (9, 16)
    assert "Game: A wild boar." in log(table.campaign)


def test_F1_F2_a_change_of_pace_counts_at_once_and_each_forced_hour_is_saved_for(tmp_path):
    table = Table(tmp_path, "5e", party="guide: true", rows=["ppppppppp"] * 5).set_out()
    table.play(do.SetPace("p", "Fast")).play(do.MoveDay("p"), 1)
    assert table.group.at.x == pytest.approx(5, abs=0.01)
    table.play(do.PushOn("p", 2), 10, 11, 13, 12)
    assert table.conditions == {("Ada", "exhaustion"): 2}
    assert table.play(do.Camp("p")).conditions == {("Ada", "exhaustion"): 1}
    assert table.play(do.PassTime(3)).conditions == {}


def test_F1_a_road_is_limited_by_each_terrain_that_it_passes(tmp_path):
    road_ = "roads: [{id: w, points: ['0101', '0501']}]"
    table = Table(tmp_path, "5e", party="pace: fast", more=road_, rows=["ppmpp"])
    assert table.route("0501", "0101").hours == pytest.approx(18 / 30 * 8 + 6 / 24 * 8, abs=1e-4)


def test_F4_hunger_kills(tmp_path):
    table = Table(tmp_path, "5e", party="rations: 0").set_out().play(do.Wait("p", 24 * 5))
    assert table.conditions == {("Ada", "exhaustion"): 1, ("Bo", "exhaustion"): 1}
    assert table.play(do.Wait("p", 24 * 5)).conditions == {("Ada", "dead"): 1, ("Bo", "dead"): 1}
    with pytest.raises(InputError, match="Nobody"):
        table.play(do.MoveOn("p"))


def test_a_step_that_changes_a_traveller_is_undone_with_the_game(tmp_path):
    pack = "events: {a: {on: day, steps: {each: {roll: d2, then: {set: {reflexes: reflexes + total}}}}}}"
    table = Table(tmp_path, pack=pack)
    prepared = table.campaign
    table.set_out().play(do.MoveHour("p"), 1, 2)
    assert [member.traits["reflexes"] for member in table.campaign.first_party.members] == [11, 12]
    assert new_game(table.campaign) == prepared


def test_steps_that_never_let_a_party_march_are_refused(tmp_path):
    table = Table(tmp_path, pack="events: {a: {on: day, steps: {spend: 600}}}")
    with pytest.raises(InputError, match="not been able to march"):
        table.set_out().play(do.MoveOn("p"))


def sunk():
    campaign = crossed(road("kind: ford", more="season: spring"), 1, 20, 1)
    assert situation(campaign, RULES, "p").questions == (("Bo", "came to harm at Lode Bridge", "missing"),)
    return campaign


def test_J2_harm_asks_and_the_missing_stay_behind_unless_pulled_out():
    with pytest.raises(InputError, match="become of Bo"):
        perform(sunk(), RULES, do.MoveOn("p", ask=True))
    missing = perform(sunk(), RULES, do.SetCondition("p", ("Bo",), "missing"))
    gone = perform(missing, RULES, do.MoveOn("p", ask=True))
    assert names(gone) == ["Ada", "Cy"]
    with pytest.raises(InputError, match="not here"):
        perform(gone, RULES, do.Rescue("p", ("Bo",)))
    saved = perform(missing, RULES, do.Rescue("p", ("Bo",)))
    assert (names(saved), saved.game.group("p").conditions[0].condition) == (["Ada", "Bo", "Cy"], "soaked")
    dry = perform(saved, RULES, do.Camp("p")).game.group("p")
    assert (dry.conditions, dry.harm) == ((), {})


def test_J2_the_hurt_slow_the_party_and_heal_but_the_dead_do_not():
    hurt = perform(sunk(), RULES, do.SetCondition("p", ("Bo",), "hurt"))
    assert perform(hurt, RULES, do.MoveOn("p")).game.now.time.hour == pytest.approx(
        9.5 + 2.5 / 0.75, abs=1e-3
    )
    dead = perform(sunk(), RULES, do.SetCondition("p", ("Bo",), "dead"))
    later = [perform(each, RULES, do.PassTime(8)).game.group("p") for each in (sunk(), hurt, dead)]
    assert [(len(each.harm), len(each.conditions)) for each in later] == [(0, 0), (0, 0), (1, 1)]


def test_a_split_party_takes_its_conditions_and_its_share_of_the_rations():
    fed = perform(perform(sunk(), RULES, do.SetRations("p", 9)), RULES, do.SetCondition("p", ("Bo",), "hurt"))
    apart = perform(fed, RULES, do.Split("p", ("Bo",)))
    assert [(each.rations, len(each.conditions)) for each in apart.game.now.groups] == [(6, 0), (3, 1)]
    assert perform(apart, RULES, do.Rejoin("p", "p-2")).game.group("p") == fed.game.group("p")


def test_rolls_that_can_change_nothing_are_skipped_and_no_others():
    for condition, left in (("dilapidated", False), ("dangerous", True)):
        waiting = perform(halted(road(f"kind: bridge, condition: {condition}")), RULES, do.Cross("p"))
        assert bool(rulings.skip_idle_rolls(waiting, RULES, Random(1)).game.pending) == left


def test_any_dice_or_table_can_be_rolled_into_the_journal(tmp_path):
    table = (
        Table(tmp_path, "5e")
        .play(do.ThrowDice("2d6+1d4-1", "morale"), 7, 2)
        .play(do.RollOnTable("game"), 1, 4)
    )
    assert all(words in log(table.campaign) for words in ("2d6+1d4-1 comes to 9.", "Game: 4 deer."))
    assert ["Morale" in (told := log(redact(table.campaign, table.rules))), "deer" in told] == [True, False]
    waiting = perform(table.set_out().campaign, table.rules, do.MoveOn("p"))
    aside = roll_aside(waiting, table.rules, do.ThrowDice("d1"), Random(1))
    assert (aside.game.pending, aside.game.journal[-1].total) == (waiting.game.pending, 1)


def test_a_kind_that_is_like_a_ford_is_a_ford_to_a_search(tmp_path):
    pack = "kinds: {stones: {like: ford}}"
    river = (
        "rivers: [{id: r, points: [[1.7, -1], [1.7, 6]]}]\ncrossings: [{id: x, kind: stones, at: [1.7, 1.732]"
    )
    open_ = Table(tmp_path, pack=pack, more=river + "}]").set_out().play(do.MoveOn("p"))
    assert "search" not in situation(open_.campaign, open_.rules, "p").choices
    hidden = Table(tmp_path, pack=pack, more=river + ", secret: true}]").set_out().play(do.MoveOn("p"))
    found = hidden.play(do.SearchForFord("p"), 1, 1).campaign.first_level.crossings
    assert [(each.kind, each.secret) for each in found] == [("stones", False)]


def test_a_maps_tables_and_its_packs_idle_procedures_get_warnings(tmp_path):
    table = Table(
        tmp_path,
        pack="procedures: {idle: {say: x}}\nevents: {a: {on: day, steps: {table: omens}}}",
        more="tables: [{name: Moor, dice: d4, results: {1: Fog}}]",
    )
    for words, warning in zip(("“idle”", "no result for 2-4", "“omens”"), table.warnings, strict=True):
        assert words in warning


def test_a_loop_in_a_maps_tables_is_refused_with_its_line():
    with pytest.raises(InputError, match="never stop") as caught:
        read_campaign("fordwright: 1\ntables:\n  - name: A\n    results:\n      1: x\n      2: '[[a]]'\n")
    assert caught.value.line == 6


@pytest.mark.parametrize("seed", range(4))
def test_any_evening_can_be_played_again_from_its_first_roll_and_saved(tmp_path, seed):
    rng, rows = Random(seed), ["ffmmffppf", "fmmfffppf", "fffffmmff", "ppffmmfff", "ppffffffm"]
    pack = f"extends: {('old-school', '5e')[seed % 2]}\nevents: {{a: {{on: watch, steps: {_HAZARD}}}}}"
    table = Table(tmp_path, pack=pack, party="rations: 9", more=f"fog: {{}}\n{_FERRY}", rows=rows).set_out()
    commands = [do.MoveHex("p"), do.MoveDay("p", ask=True), do.MoveHour("p"), do.MoveOn("p", ask=True)]
    commands += [do.PushOn("p", 2), do.Camp("p"), do.Rest("p"), do.Forage("p"), do.Hunt("p"), do.Cross("p")]
    commands += [do.Wait("p", 5), do.SetLost("p", lost=False), do.SetCondition("p", ("Bo",), "hurt")]
    for _ in range(45):
        before = table.group.time
        with suppress(InputError):
            table.campaign = perform(table.campaign, table.rules, rng.choice(commands), Dice(rng=rng))
        assert table.group.time >= before
        if situation(table.campaign, table.rules, "p").state == "idle" and names(table.campaign):
            table.set_out(f"0{rng.randint(1, 9)}0{rng.randint(1, 5)}")
    game = table.campaign.game
    assert game.now.time.day > 3
    assert amend(table.campaign, table.rules, game.steps[0]).game.journal == game.journal
    assert read_tree(parse_map(map_bytes(table.campaign).decode()), table.rules, []) == table.campaign


def test_dice_in_a_result_are_asked_for_with_their_words(tmp_path):
    more = "tables: [{name: Boats, results: {1-2: 'At dusk, a raft with a crew of 1d4+1. They wave'}}]"
    table = Table(tmp_path, more=more)
    campaign = corrections.answer(perform(table.campaign, table.rules, RollOnTable("Boats")), table.rules, 1)
    assert campaign.game.pending.purpose == "the number in “a raft with a crew of 1d4+1”"


def test_a_party_on_the_side_of_a_hex_is_in_the_same_hex_in_the_log_and_the_panel(tmp_path):
    table = Table(tmp_path)
    map = table.campaign.first_level
    middle = map.layout.centre(Hex(3, 3))
    for near in map.layout.neighbours(Hex(3, 3)):
        side = Point(*((a + b) / 2 for a, b in zip(middle, map.layout.centre(near), strict=True)))
        placed = perform(table.campaign, table.rules, PlaceGroup("p", side))
        assert f"hex {read_spot(map, side).headline[:4]}" in placed.game.journal[-1].text


@pytest.mark.parametrize("pack", ["old-school", "5e"])
def test_a_party_that_follows_a_river_on_foot_makes_no_check_for_getting_lost(tmp_path, pack):
    more = "rivers: [{id: lea, points: [[0, 2.1], [8, 2.1]]}]"
    table = Table(tmp_path, pack, party="at: '0203'", more=more)
    explorer = Explorer(table.campaign, table.rules, "p")
    down = next(lead for lead in explorer.leads() if lead.words.startswith("down"))

    def first_check(campaign):
        while (purpose := campaign.game.pending.purpose) == "the weather":
            campaign = corrections.answer(campaign, table.rules, 1)
        return purpose

    assert first_check(explorer.follow(down)) == "the check for an encounter"
    assert first_check(explorer.go("east")) != "the check for an encounter"


def test_only_the_gm_reads_of_a_party_that_is_found_before_it_strays(tmp_path):
    table = Table(tmp_path, "old-school").set_out().play(SetLost("p", True), 1).play(SetLost("p", False))
    last = table.campaign.game.journal[-1]
    assert ("no longer lost" in last.text, last.secret) == (True, True)
