from dataclasses import replace
from random import Random

import pytest

from fordwright.core.errors import InputError
from fordwright.core.shipped import shipped
from fordwright.formats.mapfile import load_map
from fordwright.geometry.points import Point
from fordwright.network.graph.planner import plan
from fordwright.network.graph.routes import Location, Route
from fordwright.play import actions
from tests.play.games import RULES, halted, road, route_for, under_way

PLACED = "{id: p, at: wick, members: [{name: Ada}]}"


@pytest.mark.parametrize("start", [under_way, lambda map: map], ids=["token", "prepared"])
def test_a_route_that_starts_elsewhere_is_refused(start):
    map, back = start(road(party=PLACED)), route_for(road(), "wick", start="holt")
    with pytest.raises(InputError, match="does not start where"):
        actions.set_out(map, RULES, "p", back)
    assert actions.set_out(map, RULES, "p", back, gather=True).game.group("p").at == (12, 0)


def test_a_route_from_the_other_bank_is_refused():
    campaign = halted(road())
    far_bank = Location(campaign.game.group("p").at, Point(4.6, 0))
    route = plan(campaign.first_level, campaign.season, RULES, campaign.first_party, (far_bank, Point(12, 0)))
    assert not route.passages
    with pytest.raises(InputError, match="does not start where"):
        actions.set_out(campaign, RULES, "p", route)


@pytest.mark.parametrize("sample", ["sunless-deep", "wend-valley"])
def test_a_route_planned_from_wherever_a_party_is_prepared_is_taken(sample):
    whole, rng, taken = load_map(shipped("maps") / f"{sample}.yaml").campaign, Random(1), 0
    for _ in range(12):
        x, y = whole.first_level.locate(rng.choice(whole.first_level.places).at)
        party = replace(whole.first_party, at=Point(x + rng.uniform(-0.3, 0.3), y + rng.uniform(-0.3, 0.3)))
        campaign = whole.with_party(party)
        route = plan(
            campaign.first_level,
            campaign.season,
            RULES,
            party,
            (party.at, rng.choice(whole.first_level.places).at),
        )
        if isinstance(route, Route):
            taken += actions.set_out(campaign, RULES, party.id, route).game.group(party.id).course is not None
    assert taken >= 4
