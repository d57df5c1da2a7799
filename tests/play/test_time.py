from dataclasses import replace
from random import Random

import pytest

from fordwright.core.errors import InputError
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from fordwright.model.calendar import Time
from fordwright.model.commands import Cross, Give, MoveDay, MoveHex, MoveHour, MoveOn, PassTime, Wait
from fordwright.model.features import Place, Toll
from fordwright.model.positions import AtPlace
from fordwright.model.scale import Scale
from fordwright.network.graph.planner import plan
from fordwright.network.questions.traffic import traffic
from fordwright.play import actions, corrections
from fordwright.play.changes import new_game
from fordwright.play.engine import perform
from fordwright.play.travel import trip
from fordwright.play.travel.situation import situation
from fordwright.play.world.dates import date_of
from fordwright.play.world.differences import differences
from fordwright.play.world.upkeep import ledger_of
from fordwright.rules.dice import Dice
from tests.campaigns import changed, with_items
from tests.play.games import (
    RULES,
    bridge,
    crossed,
    halted,
    log,
    reopened,
    road,
    rolled,
    rolls,
    under_way,
    vale,
)

DANGEROUS = "kind: bridge, condition: dangerous"
YEAR = 364


def passed(campaign, days, *totals):
    return perform(campaign, RULES, PassTime(days), Dice(totals))


def condition(campaign):
    return RULES.trait(bridge(campaign), "condition")


def test_T1_by_the_hour_and_the_day_with_a_camp_between():
    campaign = under_way(changed(road(), scale=Scale(6)))
    campaign = perform(campaign, RULES, MoveHour("p"))
    assert (campaign.game.group("p").at, campaign.game.now.time) == ((0.5, 0), Time(1, 9))
    campaign = perform(campaign, RULES, MoveDay("p"))
    assert (campaign.game.group("p").at, campaign.game.now.time) == ((4, 0), Time(1, 16))
    campaign = perform(campaign, RULES, MoveDay("p"))
    assert (campaign.game.group("p").at, campaign.game.now.time) == ((4.5, 0), Time(2, 9))


def test_by_the_hex_from_centre_to_centre():
    campaign = under_way(vale(), "0105")
    for row in (4, 5):
        campaign = perform(campaign, RULES, MoveHex("p"))
        assert campaign.game.group("p").at == pytest.approx(campaign.first_level.layout.centre(Hex(1, row)))
    assert situation(campaign, RULES, "p").state == "idle"


@pytest.mark.parametrize(
    ("season", "total", "weather"),
    [
        ("summer", 12, "clear"),
        ("summer", 17, "rain"),
        ("summer", 18, "heavy-rain"),
        ("spring", 10, "rain"),
        ("spring", 16, "heavy-rain"),
    ],
)
def test_T6_each_day_rolls_its_weather(season, total, weather):
    campaign = under_way(road(more=f"season: {season}"), weather=None)
    assert rolled(campaign, total).game.now.weather == weather


def test_T6_no_weather_is_rolled_until_a_party_comes_out_of_the_caves():
    campaign = vale()
    campaign = changed(
        campaign, grid=campaign.first_level.grid.painted([Hex(1, 3), Hex(2, 3)], "cave"), scale=Scale(1)
    )
    campaign = under_way(campaign, to="0303", weather=None)
    assert (campaign.game.pending, campaign.game.now.weather) == (None, None)
    assert perform(perform(campaign, RULES, MoveOn("p")), RULES, Wait("p", 24)).game.pending.rule == "T6"


def test_T6_the_weather_of_a_whole_trip_is_told_once():
    campaign = under_way(changed(road(), scale=Scale(6)), weather="rain")
    campaign = trip.resolve_trip(campaign, RULES, "p", Random(1))
    assert (campaign.game.now.time.day, campaign.game.now.weather, log(campaign).count(": rain.")) == (
        3,
        "rain",
        1,
    )


def test_T6_a_trip_of_one_weather_can_go_over_to_daily_rolls_and_still_be_corrected():
    campaign = crossed(changed(road(DANGEROUS), scale=Scale(6)), 7, 7, 7)
    campaign = reopened(actions.roll_weather_from_now(campaign))
    campaign = corrections.correct(campaign, RULES, rolls(campaign)[0], 8)
    assert (campaign.game.pending, campaign.game.now.weather) == (None, "clear")
    campaign = rolled(perform(campaign, RULES, MoveOn("p")), 13)
    assert (campaign.game.now.time.day, campaign.game.now.weather, log(campaign).count("rain")) == (
        3,
        "rain",
        1,
    )


def test_the_journal_describes_what_has_no_name():
    campaign = vale("roads: [{id: way, points: [wick, holt]}]")
    map = campaign.first_level
    campaign = with_items(
        campaign, replace(map.rivers[0], name=""), replace(map.places[1], name="", kind="village")
    )
    campaign = actions.start_flood(rolled(halted(campaign), 1, 1), RULES, "lode", 1)
    told = log(trip.resolve_trip(campaign, RULES, "p", Random(1)))
    assert "halted at the river." in told
    assert "The river rises in flood" in told
    assert "arrived at the village in 0703." in told


def test_T6_overruling_the_rain_calls_off_its_flood():
    campaign = rolled(under_way(road(DANGEROUS), weather=None), 20, 1, 12, 3)
    assert campaign.game.now.floods
    campaign = perform(actions.set_weather(campaign, RULES, "rain"), RULES, Wait("p", 8))
    assert not bridge(campaign).destroyed


def test_T6_the_gm_may_name_the_weather_instead_of_rolling():
    campaign = actions.set_weather(under_way(road(), weather=None), RULES, "heavy-rain")
    assert (campaign.game.now.weather, campaign.game.pending.rule) == ("heavy-rain", "G13")


@pytest.mark.parametrize(("hour", "fate"), [(8, None), (9, "harmed"), (10, "across")])
def test_G14_a_flood_takes_whoever_is_on_the_bridge_in_its_hour(hour, fate):
    campaign = rolled(under_way(road(DANGEROUS), weather="heavy-rain"), 2, hour, 3)
    campaign = trip.resolve_trip(campaign, RULES, "p", Random(1))
    assert {each for passage in campaign.game.passages for each in passage.fates.values()} == (
        {fate} - {None}
    )
    assert bridge(campaign).destroyed


@pytest.mark.parametrize(("hour", "when"), [(15, "15:00"), (24, "midnight")])
def test_G13_only_the_gm_is_told_when_a_flood_will_come(hour, when):
    line = rolled(under_way(road(), weather="heavy-rain"), 2, hour, 3).game.journal[-1]
    assert (line.text, line.secret, line.told) == (f"Lode will flood in the hour from {when}.", True, "")


def test_G14_a_party_that_waits_on_the_bank_is_not_on_the_bridge():
    campaign = perform(rolled(under_way(road(DANGEROUS), weather="heavy-rain"), 2, 9, 3), RULES, MoveOn("p"))
    campaign = perform(campaign, RULES, Wait("p", 1))
    assert (bridge(campaign).destroyed, dict(campaign.game.group("p").harm)) == (True, {})


def test_G14_the_gm_starts_a_flood_under_a_party_in_mid_crossing():
    campaign = actions.start_flood(crossed(road(DANGEROUS), 7), RULES, "lode", 2)
    assert (bridge(campaign).destroyed, list(campaign.game.group("p").harm)) == (True, ["Ada", "Bo", "Cy"])


def test_G13_G4_a_flood_raises_the_ford_until_it_is_waited_out():
    campaign = actions.start_flood(halted(road("kind: ford")), RULES, "lode", 2)
    assert perform(campaign, RULES, Cross("p")).game.pending is not None
    assert perform(campaign, RULES, Wait("p", 47.9)).first_level.rivers[0].flood_days == 1
    campaign = actions.wait_out_flood(campaign, RULES, "p")
    assert (campaign.first_level.rivers[0].flood_days, campaign.game.now.time) == (0, Time(3, 9.5))
    assert "subsides" in log(campaign)
    assert perform(campaign, RULES, Cross("p")).game.pending is None


def test_G13_a_flood_of_the_small_hours_lasts_its_whole_days():
    campaign = rolled(under_way(road("kind: ford"), weather=None), 20, 1, 2, 1)
    assert campaign.first_level.rivers[0].flood_days == 1
    campaign = rolled(actions.wait_out_flood(campaign, RULES, "p"), 1)
    assert (campaign.first_level.rivers[0].flood_days, campaign.game.now.time) == (0, Time(2, 2))


def test_T4_only_water_floods():
    assert under_way(road(river="kind: chasm"), weather="heavy-rain").game.pending is None
    with pytest.raises(InputError, match="can't flood"):
        actions.start_flood(road(river="kind: chasm"), RULES, "lode", 1)


def test_the_seasons_turn():
    campaign = passed(road(more="season: winter\ncalendar: {year: 812, first_day: 90}"), 2)
    assert (campaign.season, str(date_of(campaign, 3))) == ("spring", "1st of spring, year 813")


@pytest.mark.parametrize(("material", "years"), [("wood", 2), ("stone", 8)])
def test_G12_an_unfunded_bridge_decays_step_by_step(material, years):
    almost = passed(road(f"kind: bridge, material: {material}"), years * YEAR - 1)
    assert (condition(almost), condition(passed(almost, 1))) == ("well-kept", "dilapidated")
    assert condition(passed(almost, 5 * years * YEAR)) == "perilous"


def test_G11_G12_the_ledger_of_a_knight_and_a_thieving_keeper():
    upkeep = "upkeep: {knight: Sir Odo, tolls: 30, alms: 10, fee: 15, embezzled: 50, cost: 10}"
    campaign = passed(road(f"kind: bridge, toll: 1, {upkeep}"), 4 * YEAR)
    first, *_, last = ledger_of(campaign, "x")
    assert (first.day, first.tolls, first.alms, first.fee, first.embezzled, first.balance) == (
        92,
        30,
        10,
        15,
        20,
        -5,
    )
    assert (len(ledger_of(campaign, "x")), last.remark, condition(campaign)) == (
        16,
        "now dilapidated",
        "dilapidated",
    )


def test_G12_an_honest_keeper_keeps_it_up_and_counts_the_partys_toll():
    campaign = passed(crossed(road("kind: bridge, toll: 1, upkeep: {tolls: 10}")), 20 * YEAR)
    assert ([line.tolls for line in ledger_of(campaign, "x")[:2]], condition(campaign)) == (
        [13, 10],
        "well-kept",
    )


def test_G12_a_gift_meets_the_shortfall_and_then_mends():
    campaign = passed(halted(road(DANGEROUS)), YEAR)
    assert condition(perform(campaign, RULES, Give("x", 119))) == "dangerous"
    campaign = perform(campaign, RULES, Give("x", 120, group="p"))
    assert (condition(campaign), campaign.game.group("p").purse) == ("dilapidated", -90)


def test_U6_rot_is_rolled_each_year_until_it_shows():
    campaign = passed(road("kind: wooden-bridge"), 4 * YEAR, 50, 5)
    assert (bridge(campaign).traits["rotten"], bridge(campaign).traits["years_neglected"]) == (True, 4)


def test_U6_U7_a_bridge_that_is_paid_for_ages_without_neglect():
    campaign = passed(road("kind: wooden-bridge, upkeep: {alms: 10}"), 3 * YEAR)
    assert dict(bridge(campaign).traits) == {"age_years": 3}


def test_the_forecast_names_what_would_change():
    before = road(river="flood_days: 3")
    found = differences(before, passed(before, 2 * YEAR), RULES)
    assert [difference.now for difference in found] == [
        "1st of summer, year 3",
        "dilapidated wood bridge",
        "not in flood",
    ]


def test_a_new_game_undoes_play_and_keeps_later_preparation():
    prepared = road("kind: bridge, condition: dilapidated", river="flood_days: 1")
    campaign = passed(crossed(prepared, 7, 7, 7), 2 * YEAR + 100)
    campaign = actions.start_flood(campaign, RULES, "lode", 4)
    assert (bridge(campaign).destroyed, campaign.season) == (True, "autumn")
    assert new_game(reopened(campaign)) == prepared
    later = with_items(
        campaign,
        replace(bridge(campaign), toll=Toll(5), traits=bridge(campaign).traits | {"condition": "perilous"}),
    )
    assert bridge(new_game(later)) == bridge(road("kind: bridge, condition: perilous, toll: 5"))


def test_a_new_game_keeps_a_found_crossing_that_the_gm_has_named():
    campaign = corrections.throw_all(halted(road(None)), RULES, Random(1))
    assert new_game(campaign).first_level.crossings == ()
    assert (
        len(
            new_game(
                with_items(campaign, replace(campaign.first_level.crossings[0], name="Odo's"))
            ).first_level.crossings
        )
        == 1
    )


def test_thirds_of_an_hour_add_up():
    assert Time(1, 23).after(1 / 3).after(1 / 3).after(1 / 3) == Time(2, 0)


def test_a_journey_of_centuries_is_refused_at_once():
    with pytest.raises(InputError, match="10,000"):
        under_way(changed(road(), scale=Scale(1e6)))
    with pytest.raises(InputError, match="10,000"):
        crossed(road("kind: bridge, minutes: 1000000000"))


def test_the_trail_of_a_day_keeps_a_trip_out_and_back():
    stops = [AtPlace(name) for name in ("wick", "holt", "wick")]
    campaign = changed(road(None), rivers=())
    campaign = actions.set_out(
        campaign,
        RULES,
        "p",
        plan(campaign.first_level, campaign.season, RULES, campaign.first_party, stops),
        weather="clear",
    )
    assert perform(campaign, RULES, MoveDay("p")).game.trails[0].points == ((0, 0), (12, 0), (0, 0))


def test_the_journal_names_the_places_that_are_passed():
    campaign = with_items(road(), Place("inn", "The Eel", at=Point(3, 0)))
    lines = [(entry.time.clock, entry.text) for entry in halted(campaign).game.journal]
    assert ("09:00", "The Trio: passing through The Eel.") in lines


def test_G12_tolls_follow_the_traffic_of_each_season_unless_stated():
    campaign = road("kind: bridge, toll: 2, closed_in: winter")
    usual = 2 * round(traffic(campaign.first_level, campaign.season, RULES).by_crossing["x"])
    assert usual > 0
    assert [line.tolls for line in ledger_of(passed(campaign, YEAR), "x")] == [usual, usual, 0, usual]
