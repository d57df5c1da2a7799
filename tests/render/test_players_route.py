"""A players' export shows the route that the GM chose, as far as their map has it."""

import pytest

from fordwright.core.errors import InputError
from fordwright.formats.mapfile import read_campaign
from fordwright.model.positions import AtPlace
from fordwright.network.questions.alternatives import routes_by_road
from fordwright.render.exports.options import ExportOptions, RouteRequest
from fordwright.render.exports.subject import ExportSubject
from tests.play.games import RULES

STOPS = (AtPlace("a"), AtPlace("b"))


def downs(secret=False):
    return read_campaign(f"""
fordwright: 1
grid: {{layout: pointy-even, legend: {{.: plains}}, rows: {["....."] * 7}}}
places: [{{id: a, at: [0, 0]}}, {{id: b, at: [4, 0]}}]
roads: [{{id: near, points: [a, [2, 3], b]}}, {{id: far, secret: {secret}, points: [a, [0, 5], [4, 5], b]}}]
""")


def depth_drawn(campaign, **request):
    options = ExportOptions(players=True, route=RouteRequest(campaign.first_party, STOPS, **request))
    return max(point.y for point in ExportSubject(campaign, RULES, None, options)._route[0])


def second_best(campaign):
    return routes_by_road(campaign.first_level, "summer", RULES, campaign.first_party, STOPS)[1].points


def test_it_keeps_to_the_ways_or_to_a_next_best_route():
    campaign = downs()
    assert depth_drawn(campaign) < 1
    assert depth_drawn(campaign, ways_only=True) == 3
    assert depth_drawn(campaign, line=second_best(campaign), next_best=True) == 5


def test_a_next_best_route_by_a_secret_way_is_refused():
    campaign = downs(secret=True)
    with pytest.raises(InputError, match="don't know"):
        depth_drawn(campaign, line=second_best(campaign), next_best=True)
