from dataclasses import replace
from fractions import Fraction

import pytest

from fordwright.core.frozen import FrozenMap
from fordwright.model.features import Toll
from fordwright.rules.crossing import Conditions, barred, delay_minutes, toll
from fordwright.rules.packs import standard_rules
from fordwright.rules.resolve import Overrules
from tests.rules.making import MULE, SUMMER, WAIN, Crossed, chance, crossing, party, person

RULES = standard_rules()
DANGEROUS, PERILOUS = crossing("bridge", condition="dangerous"), crossing("bridge", condition="perilous")
CAR = person("Car", "vehicle")


def test_C1_carts_and_vehicles_never_roll_and_are_treated_alike():
    assert Crossed(PERILOUS, party(WAIN, CAR)).outcomes == ["across", "across"]
    assert "Car" in barred(RULES, replace(DANGEROUS, bars=("cart",)), party(CAR), SUMMER)
    assert not barred(RULES, replace(crossing("drawbridge"), bars=("cart",)), party(CAR), SUMMER)
    assert toll(replace(DANGEROUS, toll=Toll(cart=4)), party(CAR)) == 4


def test_C2_each_finishes_before_the_next_and_certain_checks_are_not_rolled():
    group = party("Ada", person("Bo", reflexes=0), person("Cy", reflexes=16))
    crossed = Crossed(DANGEROUS, group, 12, 20, 3, 12, 4, 12)
    assert [who for who, _ in crossed.rolls] == ["Ada", "Ada", "Ada", "Bo", "Bo", "Cy"]
    assert crossed.outcomes == ["harmed", "harmed", "across"]


def test_C3_the_log_says_who_rolled_what_against_what_and_what_happened():
    assert Crossed(DANGEROUS, party("Ada", "Bo"), 12, 17, 6, 9).text.splitlines() == [
        "Ada, footing: 12 on 2d6, it gives way (12).",
        "The bridge gives way under Ada.",
        "Ada, Reflexes 10 at difficulty 16: 17 on 1d20, fails (needs 10 or less).",
        "Ada, the height of the fall: 6 on 1d20.",
        "Ada falls 6 m.",
        "Ada is harmed.",
        "Bo, footing: 9 on 2d6, a scare (9-11).",
        "Pieces drop off as Bo passes.",
        "Bo is across.",
    ]


def test_C3_the_gm_can_overrule_a_result_without_spoiling_the_tape():
    ruled = Overrules(FrozenMap({0: "across", 1: "stranded"}))
    crossed = Crossed(DANGEROUS, party("Ada", "Bo"), 12, 17, 6, 9, overrules=ruled)
    assert crossed.outcomes == ["across", "stranded"]
    assert "The GM rules that Ada is across." in crossed.text


def test_C3_the_gm_can_excuse_a_traveller_and_hold_up_or_bring_down_a_bridge():
    flies = Overrules(FrozenMap({0: "across"}), frozenset({0}))
    assert Crossed(PERILOUS, party("Ada", "Bo"), 12, 1, overrules=flies).outcomes == ["across", "stranded"]
    held = Crossed(PERILOUS, party("Ada", "Bo"), 12, 5, overrules=Overrules(destroyed=False))
    assert (held.outcomes, held.crossing.destroyed) == (["across", "across"], False)
    assert Crossed(PERILOUS, party(), 5, overrules=Overrules(destroyed=True)).crossing.destroyed


def test_C3_a_ruling_holds_when_the_bridge_falls_later():
    saved = Overrules(FrozenMap({0: "across"}))
    crossed = Crossed(PERILOUS, party("Ada", "Bo"), 5, 12, 20, 9, 1, overrules=saved)
    assert crossed.outcomes == ["across", "stranded"]


def test_C4_the_odds_are_for_everyone_in_todays_conditions():
    assert chance(DANGEROUS, "Ada", "Bo", MULE) == Fraction(71, 72) ** 3
    assert chance(DANGEROUS, conditions=Conditions(flooded=True)) == 0


@pytest.mark.parametrize(
    ("over", "says"),
    [
        (replace(crossing("bridge"), destroyed=True), "Oldspan is destroyed"),
        (crossing("none"), "no way over"),
        (crossing("thin-ice"), "no rule pack"),
        (replace(crossing("ford"), bars=("animal",)), "Mule can't cross"),
        (replace(crossing("ford"), closed_in=("summer",)), "closed in summer"),
    ],
)
def test_C5_C7_a_barred_party_is_stranded_and_told_why(over, says):
    crossed = Crossed(over, party("Ada", MULE))
    assert says in crossed.text
    assert crossed.outcomes == ["stranded", "stranded"]
    assert chance(over, "Ada", MULE) == 0


def test_C6_together_or_one_by_one_decides_who_is_caught():
    members = (WAIN, "Ada", "Bo", "Cy")
    together = Crossed(PERILOUS, party(*members), 2, 12, 11, 4, 1, 20, 8)
    assert together.outcomes == ["harmed", "harmed", "stranded", "harmed"]
    apart = Crossed(PERILOUS, party(*members, crosses="one-by-one"), 2, 12, 1)
    assert apart.outcomes == ["across", "across", "stranded", "stranded"]


def test_C7_a_delay_adds_to_a_ferrys_trips():
    assert delay_minutes(RULES, replace(crossing("ford"), minutes=7), party()) == 7
    assert delay_minutes(RULES, replace(crossing("ferry"), minutes=7), party()) == 37


def test_T1_T2_T6_the_numbers_of_travel():
    assert RULES.pace(party("Ada", person("Ox", "animal", speed_mph=1.5))) == 1.5
    assert (RULES.way_factor("track"), RULES.terrain_factor("jungle")) == (0.75, 0.25)
    assert (RULES.terrain_factor("water"), RULES.terrain_factor("lawn")) == (0, 0.75)
    assert [RULES.lookup("T6.weather", total) for total in (12, 13, 18)] == ["clear", "rain", "heavy-rain"]
    assert [RULES.lookup("T6.spring_weather", total) for total in (9, 10, 16)] == [
        "clear",
        "rain",
        "heavy-rain",
    ]


def test_T7_a_swimmer_gets_over_gets_back_or_is_swept_away():
    crossed = Crossed(crossing("swim"), party("Ada", "Bo", "Cy"), 10, 11, 10, 11, 11)
    assert crossed.outcomes == ["across", "stranded", "harmed"]
    assert chance(crossing("swim"), WAIN) == 0
    assert "swim" not in RULES.kinds


def test_T8_a_raft_takes_time_to_build_and_is_worse_in_spring():
    five = party(*"ABCDE")
    assert delay_minutes(RULES, crossing("raft"), five) == 220
    assert chance(crossing("raft"), *five.members) == Fraction(9, 10) ** 2
    assert chance(crossing("raft"), conditions=Conditions("spring")) == Fraction(7, 10)


def test_a_value_left_by_another_pack_is_read_again_or_gives_way_to_the_default():
    assert chance(crossing("ford"), person(intelligence="7")) == Fraction(7, 20)
    assert RULES.trait(crossing("bridge", condition="haunted"), "condition") == "well-kept"
