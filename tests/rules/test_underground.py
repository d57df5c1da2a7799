from fractions import Fraction

import pytest

from fordwright.rules.checks import check_chance
from fordwright.rules.dice import Dice
from fordwright.rules.packs import standard_rules
from fordwright.rules.resolve import age, uncover
from tests.rules.making import MULE, WAIN, Crossed, chance, crossing, house_rules, party, person

RULES = standard_rules()
OLD = crossing("suspension-bridge", state="old")
ON_ROT = 1 - Fraction(1, 2) * Fraction(60, 100) * Fraction(85, 100)


def wooden(**traits):
    return crossing("wooden-bridge", **traits)


@pytest.mark.parametrize(
    ("traits", "percent"),
    [
        ({}, 40),
        ({"armour": "splint", "race": "gnome"}, 0),
        ({"armour": "silk", "race": "dwarf", "climbing": 85}, 75),
    ],
)
def test_U1_armour_and_race_modify_a_climbing_check(traits, percent):
    assert check_chance(RULES, "climbing", person(**traits)) == Fraction(percent, 100)


def test_U2_maintained_bridges_are_safe_and_a_sabotaged_wooden_one_is_rotten():
    for kind in ("suspension-bridge", "wooden-bridge", "stone-bridge"):
        crossed = Crossed(crossing(kind), party())
        assert (crossed.outcomes, crossed.crossing) == (["across"], crossing(kind))
    assert chance(wooden(state="sabotaged")) == ON_ROT
    assert Crossed(wooden(state="sabotaged", years_neglected=3), party(), 51).outcomes == ["across"]


def test_U3_old_and_sabotaged_bridges_give_way_one_time_in_four():
    assert (
        chance(OLD, MULE) == chance(crossing("suspension-bridge", state="sabotaged"), MULE) == Fraction(3, 4)
    )
    assert not Crossed(OLD, party(MULE), 25).crossing.destroyed


def test_U3_a_sawn_bridge_goes_under_the_first_and_strands_the_rest():
    sawn = crossing("suspension-bridge", state="sawn")
    crossed = Crossed(sawn, party("Ada", "Bo"), 41, 16)
    assert (crossed.outcomes, crossed.crossing.destroyed) == (["harmed", "stranded"], True)
    assert (chance(sawn), chance(sawn, "Ada", "Bo")) == (Fraction(49, 100), 0)


@pytest.mark.parametrize(
    ("traveller", "percent"),
    [
        (person(hands_free=2), 64),
        (person(), 49),
        (person(hands_free=0), 40),
        (person(hands_free=0, drops_held=True), 64),
        (MULE, 0),
    ],
)
def test_U4_catching_hold_depends_on_free_hands(traveller, percent):
    assert chance(OLD, traveller) == Fraction(3, 4) + Fraction(percent, 400)


def test_U4_the_second_check_is_skipped_when_it_is_hopeless():
    assert Crossed(OLD, party(person(climbing=25)), 25, 26).outcomes == ["harmed"]


def test_U5_players_see_no_sabotage_until_it_is_found():
    plain = crossing("suspension-bridge")
    for state in ("maintained", "sabotaged", "sawn"):
        assert RULES.as_seen(crossing("suspension-bridge", state=state)) == plain
    assert RULES.as_seen(crossing("suspension-bridge", state="sawn", revealed=True)).traits["state"] == "sawn"
    assert check_chance(RULES, "find-traps", person(find_traps=35)) == Fraction(35, 100)


def test_U6_rot_is_rolled_yearly_until_it_shows_and_is_remembered():
    rotten = Crossed(wooden(years_neglected=9), party("Ada", "Bo"), 6, 5, 51, 51)
    assert [who for who, _ in rotten.rolls] == ["Oldspan", "Oldspan", "Ada", "Bo"]
    assert rotten.crossing.traits["rotten"] is True
    assert RULES.as_seen(rotten.crossing) == wooden(years_neglected=9)
    sound = Crossed(wooden(years_neglected=2), party(), 6, 100).crossing
    assert Crossed(sound, party()).outcomes == ["across"]
    assert chance(wooden(years_neglected=30)) == 1 - (1 - Fraction(19, 20) ** 30) * (1 - ON_ROT)


def test_U6_examining_a_bridge_settles_its_rot():
    assert uncover(RULES, wooden(years_neglected=2), Dice([9, 1])).traits["rotten"] is True


def test_U6_a_pack_can_choose_a_single_roll(tmp_path):
    rules = house_rules(tmp_path, "rules: {U6: {numbers: {method: single}}}")
    assert chance(wooden(years_neglected=4), rules=rules) == 1 - Fraction(1, 5) * (1 - ON_ROT)
    assert Crossed(wooden(years_neglected=4), party(), 21, rules=rules).crossing.traits["rotten"] is False


def test_U6_U7_years_pass():
    dice = Dice([50, 50, 5])
    older = age(RULES, wooden(years_neglected=1), 5, dice)
    assert dict(older.traits) | {"years_neglected": 6, "age_years": 5, "rotten": True} == older.traits
    assert len(dice.rolls) == 3
    assert all(entry.secret for entry in dice.log)
    assert age(RULES, wooden(age_years=21), 2, Dice([50, 22, 50])).traits["rotten"] is True
    assert age(RULES, crossing("ford"), 5, Dice()) == crossing("ford")


def test_U7_beams_last_for_twenty_one_to_forty_years():
    assert [chance(wooden(age_years=years)) for years in (21, 41)] == [1, ON_ROT]
    assert chance(wooden(age_years=31)) == (1 + ON_ROT) / 2
    assert Crossed(wooden(age_years=31), party(), 31).crossing.traits["beam_years"] == 31
    assert chance(wooden(age_years=32, beam_years=31, rotten=False)) == ON_ROT
    assert Crossed(wooden(age_years=41, years_neglected=41), party(), 51).crossing.traits["rotten"] is True


def test_U8_half_of_those_on_a_rotten_bridge_find_a_bad_plank():
    crossed = Crossed(wooden(rotten=True), party("Ada", MULE, WAIN), 50, 40, 50)
    assert crossed.outcomes == ["across", "harmed", "across"]
    assert RULES.as_seen(crossed.crossing).traits["rotten"] is True


def test_U9_a_weakened_stone_bridge_takes_all_who_are_on_it():
    weakened = crossing("stone-bridge", weakened=True)
    together = Crossed(weakened, party("Ada", MULE, WAIN), 2, 1)
    assert (together.outcomes, together.crossing.destroyed) == (["harmed"] * 3, True)
    apart = Crossed(weakened, party("Ada", MULE, WAIN, crosses="one-by-one"), 2, 1)
    assert apart.outcomes == ["across", "harmed", "stranded"]


def test_U11_a_rope_bridge_is_one_check_with_no_second_chance():
    assert Crossed(crossing("rope-bridge"), party("Ada", "Bo"), 90, 91).outcomes == ["across", "harmed"]
    assert chance(crossing("rope-bridge"), person(climbing=50)) == 1


@pytest.mark.parametrize(
    ("log", "walker", "percent"),
    [
        ({}, {"height_ft": 3.9}, 100),
        ({"diameter_ft": 1.1}, {"height_ft": 4.4}, 80),
        ({"sloped": True}, {}, 60),
        ({"sloped": True}, {"crawls": True, "climbing": 10}, 90),
        ({}, {"hands_free": 2, "climbing": 10}, 90),
    ],
)
def test_U13_a_log_bridge(log, walker, percent):
    assert chance(crossing("log-bridge", **log), person(**walker)) == Fraction(percent, 100)


def test_U15_who_is_barred():
    kinds = ("rope-bridge", "log-bridge", "suspension-bridge", "wooden-bridge")
    assert [chance(crossing(kind), MULE) for kind in kinds] == [0, 0, 1, 1]
    assert [chance(crossing(kind), WAIN) for kind in kinds] == [0, 0, 0, 1]


def test_the_party_editor_is_offered_only_the_attributes_in_use():
    assert [spec.key for spec in RULES.attributes_for(["ford", "rope-bridge", "ferry"])] == [
        *("speed_mph", "intelligence", "climbing", "armour", "race")
    ]
