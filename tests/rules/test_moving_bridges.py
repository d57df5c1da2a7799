from fractions import Fraction

import pytest

from fordwright.rules.checks import check_chance
from fordwright.rules.crossing import Conditions, barred
from fordwright.rules.drawbridge import Drawbridge, VehicleSpec, jump_ft
from fordwright.rules.packs import standard_rules
from tests.rules.making import MULE, SUMMER, Crossed, chance, crossing, party, person

RULES = standard_rules()


def meet(angle, speed=30, *, type="double", leaf=15, size="car", length=15, **where):
    return Drawbridge(RULES, type, leaf).meet(VehicleSpec("Car", size, speed, length), angle, **where)


def car(speed, **traits):
    return person("Car", "vehicle", speed_mph=speed, **traits)


def stuck(angle, **traits):
    return crossing("drawbridge", attended=False, angle=angle, **traits)


def test_N3_initiative_and_cool():
    assert [check_chance(RULES, "initiative", person(initiative=it)) * 6 for it in (1, 4, 7)] == [5, 3, 0]
    assert check_chance(RULES, "cool", person()) == Fraction(21, 36)


def test_N4_N5_each_row_ends_in_a_test_and_a_failure_is_the_end():
    crossed = Crossed(crossing("debris", width_in=7), party("Ada", "Bo"), 4, 3, 6, 6, 6)
    assert crossed.outcomes == ["harmed", "across"]
    assert "N4" in [entry.rule for entry in crossed.log]
    assert chance(crossing("debris"), person(strength=12)) == Fraction(1, 2)
    assert chance(crossing("debris"), MULE) == 0


def test_N13_a_party_walks_over_an_uncontested_bridge():
    assert Crossed(crossing("swing-bridge"), party("Ada", MULE)).outcomes == ["across", "across"]


def test_D2_the_chart_scales_with_the_leaf():
    bridge = Drawbridge(RULES, "double", 30)
    assert [tuple(bridge.opening(angle)) for angle in range(0, 61, 10)] == [
        *((0, 0), (1, 6), (4, 10), (8, 15), (14, 20), (22, 23), (30, 26))
    ]
    assert bridge.opening(25) == (6, 12.5)


def test_D3_a_slight_gap_is_driven_over_but_a_huge_bridge_swallows_a_cycle():
    assert (meet(10, 5).result, meet(10, 5).hazard) == ("drives-over", 2)
    assert [meet(10, size="cycle", leaf=leaf).over for leaf in (224, 225)] == [True, False]
    assert meet(10, leaf=225).over


def test_D4_a_jump_clears_a_gap_that_it_equals():
    assert [jump_ft(RULES, speed, 30) for speed in (10, 20, 30)] == [0, 0, 15]
    assert meet(30, 28, leaf=45).result == "jumps"
    assert "1.5 ft short of the 12 ft gap" in meet(30, 27, leaf=45).text


def test_D5_a_steep_leaf_is_a_wall_unless_the_vehicle_is_on_it():
    assert meet(50, 200).result == "hits-leaf"
    assert [meet(60, speed, on_leaf=True).result for speed in (59, 60)] == ["falls-short", "jumps"]


def test_D7_players_do_not_know_where_the_booth_is():
    assert RULES.as_seen(crossing("drawbridge", booth="hidden")) == crossing("drawbridge")


def test_D8_a_single_leaf_has_half_the_gap_and_a_hard_landing():
    verdict = meet(40, 25, type="single")
    assert (verdict.opening, verdict.result) == ((3.5, 10), "jumps")
    assert meet(10, 5, type="single").result == "drives-over"


@pytest.mark.parametrize(("size", "least_angle"), [("cycle", 20), ("car", 20), ("van", 40), ("truck", 70)])
def test_D9_from_the_wrong_end_a_vehicle_hangs_or_drops_through(size, least_angle):
    for angle in range(10, 61, 10):
        result = meet(angle, type="single", size=size, from_hinge=False).result
        assert result == ("drops-through" if angle >= least_angle else "hangs")


def test_D10_both_ends_of_a_lift_are_wrong():
    assert [meet(angle, type="lift").result for angle in (10, 20)] == ["hangs", "drops-through"]
    assert [meet(angle, type="lift", on_leaf=True).opening.height_ft for angle in (20, 90)] == [6, 18]


def test_D11_a_retracting_bridge_is_crossed_while_the_vehicle_touches_both_sides():
    assert [meet(angle, type="retracting", length=16).hazard for angle in (10, 20)] == [4, 8]
    assert meet(20, type="retracting", length=15).result == "drops-through"
    assert meet(30, 200, type="retracting").result == "drops-through"
    assert meet(30, type="retracting", length=40).over


def test_D16_an_attended_bridge_is_lowered_for_all_but_hovercraft():
    assert "lowered" in Crossed(crossing("drawbridge", angle=60), party("Ada", MULE)).text
    assert "hovercraft" in barred(RULES, crossing("drawbridge"), party(car(40, hovercraft=True)), SUMMER)


def test_D16_an_open_bridge_passes_vehicles_that_get_over_and_their_riders():
    crossed = Crossed(stuck(30), party("Ada", car(30)))
    assert crossed.outcomes == ["across", "across"]
    assert "jumps 15 ft at 30 mph and clears the 4 ft gap" in crossed.text
    assert chance(stuck(30), car(30), car(22)) == chance(stuck(30), car(30), MULE) == chance(stuck(10)) == 0
    assert chance(stuck(0), "Ada", MULE) == 1
    assert chance(stuck(30, type="single"), car(30), conditions=Conditions(from_hinge=False)) == 0
