from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fordwright.core.errors import InputError
from fordwright.model.closeup_commands import (
    HitBarricade,
    PlayTurn,
    PullLever,
    RuleItOver,
    StartAgain,
    TryStunt,
)
from fordwright.model.closeups import DrawbridgeTraffic, Vehicle
from fordwright.play.closeups.drawbridge import traffic as steps
from fordwright.play.closeups.drawbridge.driving import run_of
from fordwright.play.closeups.drawbridge.forecast import after_the_pull, speeds_that_get_over
from fordwright.play.closeups.drawbridge.machinery import Machinery
from fordwright.rules.dice import Dice
from tests.play.closeups.scenes import Table, person, subject_of


def car(distance=0.0, speed=0.0, **more):
    return Vehicle("Car", distance_ft=distance, speed_mph=speed, **more)


class Road(Table):
    def __init__(self, *vehicles, slick=0, **traits):
        super().__init__(
            subject_of("drawbridge", **traits).keeping(
                traffic=DrawbridgeTraffic(vehicles=vehicles, slick=slick)
            )
        )
        self.machinery = Machinery.of(self.subject)

    @property
    def traffic(self):
        return steps.traffic_of(self.subject)

    @property
    def run(self):
        return run_of(self.traffic.vehicles[0])

    @property
    def angle(self):
        return self.machinery.angle(self.traffic)

    def pull(self):
        return self.do(PullLever)

    def turn(self, *totals):
        return self.do(PlayTurn, *totals)

    def turns(self, count):
        for _ in range(count):
            self.turn()
        return self


def stuck(vehicle, angle, **traits):
    return Road(vehicle, attended=False, angle=float(angle), **traits).turn()


def test_D1_the_leaves_start_a_turn_after_the_pull_and_stop_at_60_degrees():
    road = Road().pull()
    assert [road.turn().angle for _ in range(8)] == [0, 10, 20, 30, 40, 50, 60, 60]
    road.pull()
    assert [road.turn().angle for _ in range(8)] == [60, 50, 40, 30, 20, 10, 0, 0]


def test_D1_a_vehicle_covers_a_game_inch_a_turn_for_each_10_mph():
    assert Road(car(300, 40)).turn().run.nose_ft == -240


def test_D2_the_log_gives_gap_and_height_scaled_by_the_leaf():
    assert "at 40°, with a gap of 14 ft and a height of 20 ft" in Road(leaf_ft=30.0).pull().turns(5).told


def test_D3_at_10_degrees_the_gap_is_a_hazard_that_swallows_a_cycle_only_on_a_huge_bridge():
    run = Road(car(60, 20)).pull().turns(3).run
    assert (run.fate, run.hazard) == ("drives-over", 2)
    assert stuck(car(-220, 20, size="cycle"), 10, leaf_ft=224.0).run.fate == "drives-over"
    assert stuck(car(-220, 20, size="cycle"), 10, leaf_ft=225.0).run.fate == "drops-through"


@pytest.mark.parametrize(("speed", "fate", "jump"), [(30, "jumps", 15), (25, "falls-short", 7.5)])
def test_D4_a_jump_is_measured_against_the_gap(speed, fate, jump):
    run = stuck(car(0, speed), 40, leaf_ft=30.0).run
    assert (run.fate, run.leap.jump_ft, run.leap.gap_ft) == (fate, jump, 14)


def test_D4_a_short_jump_ends_on_the_bed_of_a_dry_river():
    road = Road(car(0, 20), attended=False, angle=30.0)
    road.subject = replace(road.subject, over="dry")
    assert "4 ft short of the 4 ft gap. It goes on to the dry bed, from 7.5 ft above" in road.turn().told


def test_D5_at_50_degrees_the_leaf_is_a_wall():
    run = Road(car(540, 60)).pull().turns(7).run
    assert (run.fate, run.nose_ft, run.speed_mph) == ("hits-leaf", 0, 0)


def test_D5_one_already_on_it_slows_and_jumps_a_quarter_as_far():
    road = Road(car(535, 60)).pull().turns(7)
    assert (road.run.fate, road.run.leap.angle, road.run.leap.jump_ft) == ("jumps", 50, (55 - 20) * 1.5 / 4)
    slow = stuck(car(-1, 10), 60, leaf_ft=30.0)
    assert [slow.run.speed_mph, slow.turn().run.speed_mph, slow.run.fate] == [5, 0, None]


@pytest.mark.parametrize("kind", ["double", "single"])
@pytest.mark.parametrize("speed", [0, 5])
def test_D5_one_that_stops_on_a_steep_leaf_rolls_back_off(kind, speed):
    road = stuck(car(-20, speed), 50, type=kind, leaf_ft=30.0)
    assert (road.run.nose_ft, road.run.speed_mph, road.run.fate) == (0, 0, None)
    assert road.run.figures == road.lines[-1].text == "Car stalls on the 50° leaf, and rolls back off it."
    assert road.turn().told == ""
    assert stuck(car(-20), 40, type=kind, leaf_ft=30.0).run.nose_ft == 20


def test_D6_barricades_drop_at_the_pull_and_stay_down_one_turn_after_it_joins():
    road = Road()
    assert not road.machinery.barricades_down(road.traffic)
    assert road.machinery.barricades_down(road.pull().traffic)
    assert road.turns(2).pull().turns(2).angle == 0
    assert road.machinery.barricades_down(road.traffic)
    assert not road.machinery.barricades_down(road.turn().traffic)


def test_D6_a_barricade_has_7_damage_points_and_only_the_first_vehicle_rams_it():
    road = (
        Road(car(10, 60), replace(car(30, 60), name="Second")).pull().do(HitBarricade, side="left", damage=3)
    )
    assert road.turn().told.count("rams the barricade") == 1
    assert "Car rams the barricade (4 damage points) at 60 mph" in road.told
    assert [road.machinery.barricade_points(road.traffic, side) for side in ("left", "right")] == [0, 7]


def test_D7_players_are_not_told_where_a_hidden_booth_is():
    assert "booth beside the bridge" in Road().pull().told_to_players
    road = Road(booth="hidden").pull()
    assert "hidden booth" in road.told
    assert "booth" not in road.told_to_players


def test_D8_a_single_leaf_has_half_the_gap_and_a_hard_landing():
    run = stuck(car(0, 25), 40, type="single", leaf_ft=30.0).run
    assert (run.fate, run.leap.gap_ft) == ("jumps", 7)
    assert "falling damage for 20 ft" in run.figures


@pytest.mark.parametrize(
    ("size", "angle", "fate"),
    [
        ("car", 20, "drops-through"),
        ("van", 30, "hangs"),
        ("van", 40, "drops-through"),
        ("truck", 60, "hangs"),
    ],
)
def test_D9_from_the_wrong_end_a_vehicle_drops_through_or_hangs(size, angle, fate):
    assert stuck(car(10, 60, side="right", size=size), angle, type="single").run.fate == fate


def test_D10_a_lift_rises_3_ft_a_second_to_18_and_both_ends_are_wrong():
    road = Road(type="lift").pull()
    assert [road.machinery.opening(road.turn().angle).height_ft for _ in range(8)] == [
        0,
        3,
        6,
        9,
        12,
        15,
        18,
        18,
    ]
    for side in ("left", "right"):
        assert stuck(car(10, 60, side=side), 10, type="lift").run.fate == "hangs"
        assert stuck(car(10, 60, side=side), 20, type="lift").run.fate == "drops-through"


def test_D10_driving_off_the_raised_deck_is_a_free_fall():
    run = Road(car(-20, 10), type="lift", leaf_ft=35.0).pull().turns(4).run
    assert run.fate == "drives-off"
    assert "falls 6 ft" in run.figures


def test_D11_each_side_carries_what_stands_on_it_and_what_rests_on_both_stays_put():
    road = Road(car(-25), car(-52), car(-37.5), type="retracting", leaf_ft=30.0).pull().turns(2)
    assert [run_of(each).nose_ft for each in road.traffic.vehicles] == [21.25, 55.75, 37.5]
    assert run_of(road.traffic.vehicles[2]).fate is None
    assert run_of(road.turn().traffic.vehicles[2]).fate == "drops-through"  # 15 ft long, over 15 ft.


@pytest.mark.parametrize(
    ("angle", "length", "fate", "hazard"),
    [(10, 15, "drives-over", 4), (20, 15.5, "drives-over", 8), (20, 15, "drops-through", 0)],
)
def test_D11_a_vehicle_crosses_while_it_touches_both_sides_and_speed_is_no_help(angle, length, fate, hazard):
    run = stuck(car(0, 120, length_ft=length), angle, type="retracting").run
    assert (run.fate, run.hazard, run.leap) == (fate, hazard, None)


def test_D12_the_grating_costs_handling_and_caps_the_weather():
    road = Road(car(0, 20, handling=3), slick=4, attended=False, angle=10.0).turn()
    assert "from 3 to 2" in road.told
    assert road.run.hazard == 3


def test_D12_flaming_oil_is_only_oil_and_the_deck_cannot_be_holed():
    road = Road(car())
    assert "can't be holed" in road.do(TryStunt, index=0, stunt="hole-the-deck").told
    assert road.traffic.slick == 0
    assert road.do(TryStunt, index=0, stunt="flaming-oil").traffic.slick == 1


def test_D13_a_hovercraft_loses_15_mph_and_1d6_a_skirt_each_turn_until_it_stops():
    road = Road(car(20, 25, hovercraft=True), leaf_ft=30.0).turn(1, 2, 3, 4)
    assert (road.run.speed_mph, road.run.fate) == (10, None)
    assert (road.turn(6, 6, 6, 6).turn().run.skirts, road.run.fate) == ((7, 8, 9, 10), "grounds-out")


@pytest.mark.parametrize(("nose", "ends_at", "fate"), [(20, 15, None), (25, 30, "drives-over")])
def test_D14_a_vehicle_over_the_centre_is_scraped_and_stays_with_the_side_it_is_mostly_on(
    nose, ends_at, fate
):
    run = Road(car(-nose)).pull().turn().turn(5).turn().run
    assert (run.underbody, run.scraped, run.nose_ft, run.fate) == (5, True, ends_at, fate)


def test_D14_dead_centre_it_takes_1_more_each_turn_until_it_falls():
    road = Road(car(-22.5)).pull().turn().turn(3)
    assert [road.turn().run.underbody for _ in range(4)] == [4, 5, 6, 7]
    assert road.turn().run.fate == "drops-through"


def test_D14_or_until_it_moves():
    road = Road(car(-22.5)).pull().turn().turn(3).turn()
    moving = steps.with_speed(road.traffic.vehicles[0], 10)
    road.subject = road.subject.keeping(traffic=replace(road.traffic, vehicles=(moving,)))
    assert (road.turns(2).run.underbody, road.run.fate) == (4, "drives-over")


@pytest.mark.parametrize(
    ("stunt", "ruling"), [("eject", "straight up"), ("drag-chute", "nothing to slow a fall")]
)
def test_D15_ejection_seats_and_drag_chutes(stunt, ruling):
    road = Road(car()).do(TryStunt, index=0, stunt=stunt)
    assert [(line.rule, ruling in line.text) for line in road.lines] == [("D15", True)]


def test_D16_an_unattended_bridge_is_stuck_and_has_no_barricades():
    road = stuck(car(0, 60), 30)
    assert "barricade" not in road.told
    with pytest.raises(InputError, match="stuck"):
        road.pull()


def test_the_speeds_that_get_over_are_those_that_reach_a_ramp_in_time():
    # From 300 ft, 30 mph comes to a 50° wall in turn 6. At 35 it is on the leaf, but jumps too short.
    machinery = Road().machinery
    assert speeds_that_get_over(machinery, car(), 300, range(5, 121, 5)) == [(40, 120)]
    assert [after_the_pull(machinery, car(), speed, 300).fate for speed in (30, 35)] == [
        "hits-leaf",
        "falls-short",
    ]


@given(
    st.sampled_from(["double", "single", "lift", "retracting"]),
    st.sampled_from([10.0, 15.0, 40.0]),
    st.builds(
        car,
        st.integers(-4, 100).map(lambda n: n * 5.0),
        st.integers(0, 24).map(lambda n: n * 5.0),
        side=st.sampled_from(["left", "right"]),
        size=st.sampled_from(["cycle", "car", "truck"]),
        hovercraft=st.booleans(),
    ),
)
def test_the_chart_agrees_with_playing_second_by_second(kind, leaf, vehicle):
    road = Road(vehicle, type=kind, leaf_ft=leaf).pull()
    foreseen = after_the_pull(road.machinery, vehicle, vehicle.speed_mph, vehicle.distance_ft)
    played = run_of(steps.played_out(road.machinery, road.traffic, Dice.seeded(1)).vehicles[0])
    assert (played.fate, played.leap, played.figures) == (foreseen.fate, foreseen.leap, foreseen.figures)


def test_the_first_traffic_is_the_partys_vehicles_spaced_apart():
    members = (
        person("Ada"),
        person("Van", "vehicle", size="van", speed_mph=40.0),
        person("Van", "vehicle", speed_mph=40.0),
    )
    vehicles = steps.traffic_of(subject_of("drawbridge", *members)).vehicles
    assert [(each.name, each.size, each.distance_ft) for each in vehicles] == [
        ("Van", "van", 180),
        ("Van 2", "car", 255),
    ]


def test_the_gm_can_overrule_a_fate_or_start_again():
    road = stuck(car(0, 20), 30)
    assert road.do(RuleItOver, index=0).run.fate == "drives-over"
    assert road.do(StartAgain).traffic == DrawbridgeTraffic(vehicles=(car(0, 20),))


def test_D6_the_first_to_arrive_rams_the_barricade_whatever_the_order_of_the_list():
    late, early = replace(car(50, 40), name="Late"), replace(car(60, 100), name="Early")
    road = Road(late, early).pull().turn()
    assert "Early rams" in road.told
    assert "Late rams" not in road.told
    assert [each.name for each in road.traffic.vehicles] == ["Late", "Early"]
