"""Small maps for the tests of banks and routes."""

from fordwright.formats.mapfile import read_campaign
from fordwright.model.campaign import Campaign
from fordwright.network.graph.planner import plan
from fordwright.network.lookup import find_position
from fordwright.network.sites.survey import survey
from fordwright.rules.packs import standard_rules

ISEN = "{id: isen, name: Isen, points: [[4, -9], [4, 20]]}"
"""Runs due south at x = 4."""


def route_map(text, rivers=(ISEN,)):
    return read_campaign(f"fordwright: 1\nscale: 3 miles\nrivers: [{', '.join(rivers)}]\n{text}")


def hex_map(text="", rows=(".........",) * 7, layout="flat-even"):
    """At 3 miles a hex, a step on a road takes an hour."""
    legend = "{.: plains, f: forest, m: marsh, w: water, j: jungle}"
    block = "".join(f"    {row}\n" for row in rows)
    grid = f"grid:\n  layout: {layout}\n  legend: {legend}\n  rows: |\n{block}"
    return read_campaign(f"fordwright: 1\nscale: 3 miles\n{grid}{text}")


def trip(campaign, *stops, by="fastest", **options):
    """A bare Map is taken to be in summer, with one traveller."""
    campaign = campaign if isinstance(campaign, Campaign) else Campaign.of(campaign)
    map = campaign.first_level
    stops = [find_position(map, stop) if isinstance(stop, str) else stop for stop in stops]
    return plan(map, campaign.season, standard_rules(), campaign.first_party, stops, by, **options)


def crossed(route):
    return [passage.id for passage in route.passages]


def site_points(campaign):
    return sorted(
        (round(site.point.x, 2), round(site.point.y, 2)) for site in survey(campaign.first_level).sites
    )
