from fractions import Fraction

import pytest

from fordwright.core.errors import InputError
from fordwright.model.calendar import Time
from fordwright.model.commands import Cross, Inspect, Raft, SearchForFord, Swim
from fordwright.network.graph.routes import Route
from fordwright.play import corrections
from fordwright.play.changes import new_game
from fordwright.play.engine import perform
from fordwright.play.groups import party_now
from fordwright.play.travel.halts import waterside_of
from fordwright.play.travel.riverside import odds_by_water
from fordwright.play.travel.situation import situation
from fordwright.play.views.redaction import redact
from tests.play.games import RULES, bridge, halted, names, road, rolled, route_for, vale


def searched(campaign, *totals):
    return rolled(perform(campaign, RULES, SearchForFord("p")), *totals)


def test_G3_a_ford_found_in_open_country_stays_on_the_map():
    at_bank = halted(vale())
    assert situation(at_bank, RULES, "p").choices == ("search", "swim", "raft", "wait", "turn-back")
    campaign = searched(at_bank, 2, 3)
    assert campaign.game.now.time == at_bank.game.now.time.after(2)
    assert situation(campaign, RULES, "p").crossing.kind == "ford"
    assert [passage.barred for passage in route_for(campaign).passages] == [""]
    assert new_game(campaign) == vale()


@pytest.mark.parametrize(
    ("river", "more", "total", "found"),
    [
        ("", "", 3, True),
        ("", "", 4, False),
        ("", "season: spring", 2, False),
        ("flood_days: 3", "", 2, False),
        ("flood_days: 3", "", 1, True),
    ],
)
def test_G3_high_water_hides_fords(river, more, total, found):
    campaign = searched(halted(road("kind: none", river=river, more=more)), 1, total)
    assert bridge(campaign).kind == ("ford" if found else "none")


def test_G3_never_on_a_great_river():
    with pytest.raises(InputError, match="too wide"):
        searched(halted(road("kind: none", river="size: great")))


def test_G3_a_ford_serves_beside_a_fallen_bridge():
    campaign = searched(halted(road("kind: bridge, destroyed: true")), 1, 1)
    assert [crossing.kind for crossing in campaign.first_level.crossings] == ["bridge", "ford"]
    assert isinstance(route_for(campaign), Route)
    assert (
        perform(campaign, RULES, Cross("p")).game.passages[-1].crossing
        == campaign.first_level.crossings[1].id
    )


def test_the_gm_may_grant_a_search():
    campaign = searched(halted(road("kind: none")), 4)
    assert (
        bridge(corrections.give_verdict(campaign, RULES, corrections.open_step(campaign).number, True)).kind
        == "ford"
    )


def test_T7_swimmers_who_fail_stay_on_the_near_bank():
    campaign = rolled(perform(halted(vale()), RULES, Swim("p")), 1, 20, 1, 20, 20)
    assert (names(campaign), names(campaign, "p-2"), list(campaign.game.group("p-2").harm)) == (
        ["Ada"],
        ["Bo", "Cy"],
        ["Cy"],
    )
    assert route_for(campaign).passages == ()
    assert route_for(campaign, group="p-2").passages != ()


def test_T8_a_cart_can_be_rafted_but_not_swum():
    campaign = halted(road("kind: none", "{id: p, members: [{name: Ada}, {name: Wain, kind: cart}]}"))
    with pytest.raises(InputError, match="Wain"):
        perform(campaign, RULES, Swim("p"))
    campaign = rolled(perform(campaign, RULES, Raft("p")), 10)
    assert (situation(campaign, RULES, "p").state, campaign.game.now.time.clock) == ("moving", "12:50")


@pytest.mark.parametrize(("total", "seen"), [(12, "dangerous"), (13, "dilapidated")])
def test_G8_the_sharpest_eye_inspects_for_ten_minutes(total, seen):
    party = "{id: p, members: [{name: Ada}, {name: Bo, intelligence: 12}]}"
    campaign = perform(halted(road("kind: bridge, condition: dangerous", party)), RULES, Inspect("p"))
    assert campaign.game.pending.who == "Bo"
    campaign = rolled(campaign, total)
    assert bridge(redact(campaign, RULES)).traits["condition"] == seen
    assert campaign.game.now.time == Time(1, 9.5).after(1 / 6)


def test_T7_T8_the_odds_of_taking_to_the_water():
    def odds(campaign, how):
        side = waterside_of(campaign, campaign.game.group("p"))
        return odds_by_water(
            campaign.first_level, campaign.season, RULES, side, party_now(campaign, "p"), how
        )

    assert odds(halted(vale()), "swim") == Fraction(1, 8)
    assert odds(halted(vale("season: spring")), "raft") == Fraction(7, 10)
    assert odds(halted(road("kind: none", river="kind: chasm")), "swim") is None
