from dataclasses import replace
from fractions import Fraction

import pytest

from fordwright.core.frozen import FrozenMap
from fordwright.model.features import Toll
from fordwright.rules.checks import check, check_chance
from fordwright.rules.crossing import Conditions, delay_minutes, swept_away, toll
from fordwright.rules.dice import Dice
from fordwright.rules.packs import standard_rules
from fordwright.rules.sites import Found, SiteFacts, roll_site, site_mix, site_odds, site_p_clear
from tests.rules.making import MULE, SUMMER, WAIN, Crossed, chance, crossing, party, person

RULES = standard_rules()


def bridge(condition, **traits):
    return crossing("bridge", condition=condition, **traits)


def found(*totals, **facts):
    dice = Dice(totals)
    result = roll_site(RULES, SiteFacts(**facts), dice)
    dice.finish()
    return result.kind, *result.traits.values()


def test_G1_a_check_passes_unrolled_or_on_the_attribute_or_less():
    assert check(RULES, "reflexes", person(reflexes=14), Dice(), difficulty=14)
    assert check(RULES, "reflexes", person(reflexes=13), Dice([13]), difficulty=14)
    assert not check(RULES, "reflexes", person(reflexes=13), Dice([14]), difficulty=14)
    assert check_chance(RULES, "intelligence", person(), difficulty=14) == Fraction(1, 2)


def test_G2_the_site_table():
    assert found(9, 15, way="highway") == ("bridge", "stone", "well-kept")
    assert found(10, 20, way="highway") == ("bridge", "wood", "dangerous")
    assert found(3, 19, way="road") == ("bridge", "wood", "perilous")
    assert [found(total, way="road") for total in (11, 19, 20)] == [("ford",), ("ferry",), ("none",)]
    assert [found(total, way="track") for total in (12, 13)] == [("ford",), ("none",)]


def test_G2_a_great_river_has_a_ferry_or_nothing():
    assert found(way="highway", great=True) == ("ferry",)
    assert [found(total, way="road", great=True) for total in (15, 16)] == [("ferry",), ("none",)]
    assert site_mix(RULES, SiteFacts("track", great=True))[Found("ferry")] == Fraction(3, 10)


def test_G2_at_a_place_nothing_is_rolled_again():
    assert found(13, 20, 5, way="track", at_place=True) == ("ford",)
    mix = site_mix(RULES, SiteFacts("track", at_place=True))
    assert mix[Found("ford")] == Fraction(2, 3)
    assert mix[Found("bridge", FrozenMap({"material": "wood", "condition": "perilous"}))] == Fraction(1, 30)
    assert sum(mix.values()) == 1


def test_G2_an_unsurveyed_site_has_the_odds_of_the_mix():
    wooden = Fraction(14, 20) + Fraction(4, 20) * Fraction(71, 72) + Fraction(2, 20) * Fraction(61, 72)
    expected = Fraction(4, 20) * wooden + Fraction(8, 20)
    assert site_p_clear(RULES, SiteFacts("track"), party(), SUMMER) == expected
    assert site_odds(RULES, SiteFacts("track"), party(), SUMMER).travellers[0].across == expected


def test_G3_G11_G12_G13_the_numbers_that_live_play_reads():
    assert (str(RULES.dice("G3.hours")), str(RULES.span("G3.found"))) == ("1d4", "1-3")
    assert RULES.rules["G11"].mark == "S"
    assert [RULES.number(f"G12.shortfall_years.{it}") for it in ("wood", "stone")] == [2, 8]
    assert RULES.dice("G13.die").chance(RULES.span("G13.floods")) == Fraction(1, 3)


@pytest.mark.parametrize("high_water", [Conditions("spring"), Conditions(flooded=True)])
def test_G4_a_ford_tests_people_and_is_harder_in_high_water(high_water):
    members = (person(intelligence=11), person("Mule", "animal", intelligence=1))
    assert chance(crossing("ford"), *members) == 1
    assert chance(crossing("ford"), *members, conditions=high_water) == Fraction(11, 20)
    assert Crossed(crossing("ford"), party(*members), 12, conditions=high_water).outcomes == [
        "harmed",
        "across",
    ]


def test_G5_nobody_rolls_on_a_well_kept_bridge():
    assert Crossed(crossing("bridge"), party("Ada", MULE)).outcomes == ["across", "across"]


def test_G6_a_dilapidated_bridge_only_scares():
    crossed = Crossed(bridge("dilapidated"), party("Ada", MULE, WAIN), 9, 10)
    assert crossed.outcomes == ["across"] * 3
    assert crossed.text.count("Pieces drop off") == 1


def test_G7_a_dangerous_bridge_gives_way_on_twelve():
    assert Crossed(bridge("dangerous"), party(), 12, 10).outcomes == ["across"]
    fallen = Crossed(bridge("dangerous"), party(), 12, 11, 20)
    assert (fallen.outcomes, fallen.crossing.destroyed) == (["harmed"], False)


def test_G8_it_looks_dilapidated_until_a_part_falls():
    assert RULES.as_seen(bridge("dangerous")) == RULES.as_seen(bridge("dilapidated")) == bridge("dilapidated")
    assert RULES.as_seen(bridge("perilous")) == bridge("perilous")
    assert RULES.as_seen(Crossed(bridge("dangerous"), party(), 11).crossing) == bridge("dilapidated")
    assert (
        RULES.as_seen(Crossed(bridge("dangerous"), party(), 12, 1).crossing).traits["condition"]
        == "dangerous"
    )


def test_G8_the_public_log_is_the_same_on_both():
    def public(condition):
        return [entry for entry in Crossed(bridge(condition), party(), 9).log if not entry.secret]

    assert public("dangerous") == public("dilapidated") != []
    assert not any(entry.secret for entry in Crossed(bridge("dangerous"), party(), 12, 1).log[1:])


def test_G9_a_perilous_bridge_gives_way_or_falls():
    assert Crossed(bridge("perilous"), party("Ada", "Bo"), 8, 9, 11, 4).outcomes == ["across", "harmed"]
    # Ada has fallen already, so she is not on the bridge when it goes.
    crossed = Crossed(bridge("perilous"), party("Ada", "Bo", "Cy", "Di"), 9, 20, 2, 4, 12, 1, 2, 19, 7)
    assert [who for who, _ in crossed.rolls[5:]] == ["Bo", "Cy", "Di", "Di"]
    assert crossed.outcomes == ["harmed", "across", "stranded", "harmed"]
    assert crossed.crossing.destroyed


def test_G10_a_toll_is_by_head_and_by_bulk():
    over = replace(crossing("bridge"), toll=Toll(0.1, 2, 5, 0.5))
    assert toll(over, party("Ada", "Bo", "Cy", MULE, WAIN, bulk=4)) == 9.3


def test_G14_a_flood_takes_dangerous_and_perilous_bridges_only():
    conditions = RULES.kind("bridge").traits["condition"].choices
    assert [swept_away(RULES, bridge(it)) for it in conditions] == [False, False, True, True]
    assert chance(bridge("dangerous"), conditions=Conditions("spring")) == Fraction(71, 72)


def test_G15_a_causeway_has_sinkholes_and_never_falls():
    causeway = crossing("causeway", condition="perilous")
    crossed = Crossed(causeway, party("Ada", "Bo"), 12, 11, 12, 10)
    assert (crossed.outcomes, crossed.crossing.destroyed) == (["harmed", "across"], False)
    assert chance(causeway, conditions=Conditions(flooded=True)) == 1 - Fraction(10, 36) / 2
    assert Crossed(crossing("causeway", condition="dangerous"), party(), 12, 11).outcomes == ["harmed"]


def test_G16_a_die_picks_among_the_people_in_the_boat():
    ferry, group = crossing("ferry", capacity=3), party("Ada", MULE, "Bo", "Cy", WAIN, MULE, MULE)
    crossed = Crossed(ferry, group, 96, 6, 2, 100, 6, 99, 6)
    assert crossed.rolls[2] == ("Oldspan", "1d2")
    assert [index for index, outcome in enumerate(crossed.outcomes) if outcome == "harmed"] == [2, 3]
    assert chance(ferry, *group.members) == Fraction(119, 120) ** 2
    assert delay_minutes(RULES, ferry, group) == 90


def test_G16_most_mishaps_are_trivial_and_a_sure_ferry_is_not_rolled():
    assert Crossed(crossing("ferry"), party(), 96, 5).outcomes == ["across"]
    assert Crossed(crossing("ferry", reliability=100), party()).outcomes == ["across"]


def test_a_card_lists_only_the_rules_that_apply():
    assert [rule.id for rule in RULES.rules_for(bridge("dilapidated"))] == ["G5", "G6"]
    assert RULES.describe(bridge("dangerous", material="stone")) == "dangerous stone bridge"
