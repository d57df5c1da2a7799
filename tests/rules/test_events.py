"""Steps on events, conditions, tables and ancestry, without a map."""

from fractions import Fraction

import pytest

from fordwright.core.errors import InputError
from fordwright.core.frozen import FrozenMap
from fordwright.model.calendar import Time
from fordwright.model.tables import EncounterArea, Table
from fordwright.rules.chance import distribution
from fordwright.rules.crossing import Conditions
from fordwright.rules.dice import Dice
from fordwright.rules.events import Ground, Occasion, changed_party, hook_chances, play_hook
from fordwright.rules.odds import certain_wait, odds
from fordwright.rules.packs import load_rules, shipped_packs
from fordwright.rules.resolve import resolve
from fordwright.rules.tables import Surroundings, Tables
from tests.rules.making import MULE, SUMMER, chance, crossing, house_rules, party, person, write_pack

NOON = Occasion(Time(1, 12))


def played(rules, name, group, *totals, at=NOON, counters=FrozenMap()):
    dice = Dice(totals)
    hook = next(hook for hook in rules.hooks if hook.id == name)
    done = play_hook(rules, hook, group, counters, at, Tables(rules.tables), dice)
    dice.finish()
    return done, changed_party(rules, group, done), [line.text for line in dice.log]


def test_steps_read_the_occasion_and_change_the_party(tmp_path):
    rules = house_rules(
        tmp_path,
        """
        counters: {blisters: 0}
        events:
          mire:
            on: hex
            steps:
              - when: terrain == marsh and way == none and weather != clear and day % 2 == 1
                then:
                  - {spend: 90, rations: -1.5, halt: true, set: {blisters: blisters + 1}}
                  - say: It is {hour} on day {day} in {region}.
                  - each: {roll: d6, at_least: 3, fail: {give: soaked, set: {reflexes: reflexes - 1}}}
        """,
    )
    at = Occasion(Time(1, 23), weather="rain", ground=Ground("marsh", regions=("karn",)))
    done, after, said = played(rules, "mire", party("Ada", MULE, "Bo", rations=4), 5, 1, at=at)
    assert (done.minutes, done.halt, done.counters, after.rations) == (90, True, {"blisters": 1}, 2.5)
    assert [dict(each.traits) for each in after.members] == [{}, {}, {"level:soaked": 1, "reflexes": 9}]
    assert said[0] == "It is 0.5 on day 2 in karn."
    assert played(rules, "mire", party())[2] == []


@pytest.mark.parametrize("name", ["old-school", "5e"])
def test_the_odds_of_every_shipped_hook_equal_its_play(name):
    rules, group = load_rules(name, None), party("Ada", "Bo", "Cy", rations=1)
    at, counters = Occasion(Time(1, 8), ground=Ground("forest"), forced=2, marched=8), FrozenMap()
    for hook in rules.hooks:
        thrown = distribution(
            lambda dice, hook=hook: play_hook(rules, hook, group, counters, at, Tables(), dice)
        )
        assert dict(hook_chances(rules, hook, group, counters, at)) == thrown, hook.id


def test_exhaustion_stacks_slows_and_kills():
    rules = load_rules("5e", None)
    tired = [party(person(**{"level:exhaustion": level}), pace="fast") for level in (2, 3, 5)]
    assert [rules.pace(each) * 8 for each in tired] == [30, 18, 18]
    assert rules.attribute(tired[0].members[0], "wisdom") == -4
    assert chance(crossing("ford"), *tired[0].members, rules=rules) == Fraction(14, 20)
    _, after, _ = played(rules, "forced-march", tired[2], at=Occasion(Time(1, 17), forced=1))
    assert after.members[0].traits == {"level:exhaustion": 0, "level:dead": 1}


def test_a_change_to_an_attribute_does_not_keep_a_conditions_penalty(tmp_path):
    rules = house_rules(
        tmp_path, "extends: 5e\nevents: {shrine: {on: arrive, steps: {each: {set: {wisdom: wisdom + 1}}}}}"
    )
    _, after, _ = played(rules, "shrine", party(person(wisdom=2, **{"level:exhaustion": 1})))
    assert after.members[0].traits["wisdom"] == 3


def test_a_crossing_changes_each_traveller_alone_and_its_odds_stay_exact(tmp_path):
    rules = house_rules(
        tmp_path,
        """
        kinds:
          leeches:
            each:
              - {roll: d2, at_least: 2, fail: {set: {reflexes: reflexes - 4}, give: hurt, spend: 5}}
              - {check: reflexes, difficulty: 12, fail: {suggest: dead, end: harmed}}
        """,
    )
    over, two = crossing("leeches"), party("Ada", "Bo")
    result = resolve(rules, over, two, SUMMER, Dice([1, 7, 2, 7]))
    assert (result.outcomes, result.suggested, result.crossing) == (("harmed", "across"), {0: "dead"}, over)
    assert (result.effects.minutes, result.effects.travellers) == (
        5,
        {(0, "reflexes"): 6, (0, "level:hurt"): 1},
    )
    thrown = distribution(lambda dice: resolve(rules, over, two, SUMMER, dice).outcomes)
    assert odds(rules, over, two, SUMMER).p_clear == thrown["across", "across"] == Fraction(4, 25)


def test_odds_go_by_the_hour_and_weather_or_are_mixed_over_them(tmp_path):
    rules = house_rules(
        tmp_path,
        """
        kinds:
          sands: {each: {when: hour % 12 < 2, end: harmed}}
          slabs: {each: {when: weather == heavy-rain, end: harmed}}
          gate: {first: {when: hour < 10, spend: (10 - hour) * 60}}
        """,
    )
    sands = [
        chance(crossing("sands"), rules=rules, conditions=Conditions(time=it))
        for it in (Time(3, 13), Time(3, 14), None)
    ]
    assert sands == [0, 1, Fraction(6, 8)]
    assert chance(crossing("slabs"), rules=rules) == Fraction(17, 20)
    assert certain_wait(rules, crossing("gate"), party(), Conditions(time=Time(1, 8.5))) == 90


def test_a_version_1_pack_keeps_names_that_have_since_been_built_in(tmp_path):
    write_pack(
        tmp_path,
        """
        rules: {J1: {text: Mine., numbers: {spare: 3}}}
        attributes: {pace: 2, rations: 1, weather: 4}
        kinds:
          gate:
            traits: {hour: 5, shift: night}
            each: {when: hour + pace + rations + weather == 12 and shift != day, end: harmed}
        """,
        "old-school.yaml",
    )
    rules = load_rules("old-school", tmp_path)
    assert "O1" not in rules.rules
    assert [chance(crossing("gate", **it), rules=rules) for it in ({}, {"hour": 6}, {"shift": "day"})] == [
        0,
        1,
        1,
    ]


def test_a_procedure_that_nothing_reaches_gets_a_warning(tmp_path):
    rules = house_rules(
        tmp_path,
        """
        procedures:
          used: {say: Hello.}
          outer: {do: inner}
          inner: {say: Never.}
        events: {hello: {on: day, steps: {do: used}}}
        """,
    )
    assert [warning.split(", so")[0] for warning in rules.warnings] == [
        "house.yaml, line 4: nothing calls the procedure “outer”",
        "house.yaml, line 5: nothing calls the procedure “inner”",
    ]
    assert [load_rules(name, None).warnings for name in shipped_packs()] == [()] * 3


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("events: {x: {on: dawn, steps: {say: a}}}", "not a known event"),
        ("events: {x: {on: day, steps: {end: harmed}}}", "steps of a kind of crossing"),
        ("events: {x: {on: day, steps: {give: hurts}}}", "“hurt”"),
        ("events: {x: {on: day, steps: {each: {each: {say: a}}}}}", "already taken by one"),
        ("kinds: {x: {each: {halt: true}}}", "steps of an event"),
        ("kinds: {x: {first: {give: hurt}}}", "not one traveller's"),
        ("travel: {watch_hours: 0}", "out of range"),
        ("tables: {a: {results: ['[[b]]']}, b: {results: ['[[a]]']}}", "never stop"),
    ],
)
def test_a_mistake_is_refused_with_its_line(tmp_path, body, words):
    with pytest.raises(InputError, match=words) as caught:
        house_rules(tmp_path, body)
    assert caught.value.line == 2


def test_a_later_pack_switches_a_hook_off(tmp_path):
    rules = house_rules(tmp_path, "extends: old-school\nevents: {getting-lost: {steps: []}}")
    assert [hook.id for hook in rules.hooks_on("day")] == ["rest-owed", "encounters"]


def test_ancestry_is_asked_of_the_rulebook(tmp_path):
    rules = house_rules(tmp_path, "kinds: {stones: {like: Ford}, slimy_stones: {like: stones}}")
    assert rules.lineage("slimy-stones") == ("slimy-stones", "stones", "ford")
    assert rules.is_like("slimy-stones", "ferry", "ford")
    assert not rules.is_like("ford", "stones")


def test_the_most_particular_table_is_chosen_and_the_maps_come_first():
    shipped = load_rules("old-school", None).tables
    places = [
        Surroundings(terrain=["plains"]),
        Surroundings(terrain=["forest"]),
        Surroundings(terrain=["forest"], night=True),
        Surroundings(terrain=["forest"], way=["road"]),
        Surroundings(terrain=["forest"], way=["road"], crossing=["old", "bridge"], region=["karn"]),
    ]
    names = [Tables(shipped).for_encounter(each).name for each in places]
    assert names == ["Open country", "Woods", "After dark", "The road", "At the crossing"]
    own = Tables([Table(name="Karn", encounters=EncounterArea(region=("karn",)))], shipped)
    assert [own.for_encounter(each).name for each in places[3:]] == ["The road", "Karn"]
