"""Routes over the links between levels."""

import random

import networkx as nx
import pytest

from fordwright.formats.mapfile import read_campaign
from fordwright.network.graph.campaign_graph import campaign_graph
from fordwright.network.graph.levels import plan_campaign
from fordwright.network.graph.planner import LevelStop
from fordwright.network.graph.routes import NoRoute
from fordwright.network.lookup import find_position, split_level
from fordwright.play.views.redaction import redact
from fordwright.rules.packs import standard_rules

MINE = """
fordwright: 1
scale: 3 miles
places: [{id: inn, at: [0, 0]}, {id: adit, at: [1, 0]}, {id: well, at: [9, 0]}]
rivers: [{id: beck, points: [[5, -5], [5, 5]]}]
roads: [{id: lane, points: [inn, adit, well]}]
crossings: [{id: gate, kind: bridge, at: [5, 0], toll: 3}]
levels:
  - id: mine
    title: The Mine
    scale: 5280 feet
    places: [{id: foot, at: [0, 0]}, {id: hall, name: Great Hall, at: [3, 0]}, {id: sump, at: [6, 0]}]
    rivers: [{id: rift, kind: chasm, points: [[1, -5], [1, 5]]}]
    roads: [{id: drift, points: [foot, hall, sump]}]
    crossings: [{id: planks, kind: bridge, at: [1, 0], condition: dangerous, minutes: 30}]
"""
LINKS = """links:
  - {id: shaft, from: adit, to: mine/foot, hours: 1}
  - {id: rope, from: mine/sump, to: well, hours: 6}"""


def planned(campaign, *stops, by="fastest"):
    campaign = read_campaign(campaign) if isinstance(campaign, str) else campaign
    typed = (split_level(campaign, stop) for stop in stops)
    stops = [LevelStop(map.id, find_position(map, text)) for map, text in typed]
    return plan_campaign(campaign, standard_rules(), campaign.first_party, stops, by)


def levels(route):
    return [(stretch.level, stretch.link) for stretch in route.stretches]


def test_a_route_takes_a_link_and_measures_in_the_first_maps_unit():
    route = planned(MINE + LINKS, "inn", "mine/hall")
    assert (route.hours, route.distance) == pytest.approx((1 + 1 + 1 + 0.5, 6))
    assert levels(route) == [("", None), ("mine", "shaft")]
    assert [(one.id, route.level_at(one.start)) for one in route.passages] == [("planks", "mine")]
    assert route.hours_to(route.passages[0]) == pytest.approx(2 + 1 / 3)


@pytest.mark.parametrize(("by", "below"), [("fastest", 0), ("shortest", 1), ("safest", 0), ("cheapest", 1)])
def test_each_objective_weighs_a_way_through_another_level(by, below):
    route = planned(MINE + LINKS, "inn", "well", by=by)
    assert levels(route) == [("", None), *[("mine", "shaft"), ("", "rope")] * below]


def test_stops_on_the_way_may_be_on_any_level_and_at_a_link():
    route = planned(MINE + LINKS, "adit", "The Mine/Great Hall", "foot", "inn")
    spots = [(route.level_at(stop), route.points[stop]) for stop in route.stops]
    assert spots == [("", (1, 0)), ("mine", (3, 0)), ("mine", (0, 0)), ("", (0, 0))]
    assert len(route.passages) == 2


def test_no_route_says_which_link_or_crossing_is_in_the_way():
    chute = MINE + "links: [{id: chute, from: adit, to: mine/foot, one_way: true}]"
    assert planned(chute, "inn", "mine/hall").hours == pytest.approx(2.5)
    assert "“chute” goes only the other way" in planned(chute, "mine/hall", "inn").message
    assert "No link joins their levels" in planned(MINE, "inn", "mine/hall").message
    fallen = planned(chute.replace("minutes: 30", "destroyed: true"), "inn", "mine/hall")
    assert (fallen.level, [one.kind for one in fallen.obstacles]) == ("mine", ["crossing"])


def test_the_players_do_not_plan_by_a_secret_link():
    # Players know only the levels that they have reached.
    scouts = "parties: [{id: above, at: inn}, {id: below, at: mine/hall}]\n"
    campaign = read_campaign(MINE + scouts + LINKS.replace("hours: 1", "secret: true"))
    assert levels(planned(campaign, "inn", "mine/hall"))[1] == ("mine", "shaft")
    assert levels(planned(redact(campaign, standard_rules()), "inn", "mine/hall"))[1] == ("mine", "rope")


def test_going_down_a_link_and_up_again_is_no_way_over_a_river():
    text = MINE.replace("at: [1, 0]}, {id: well", "at: [5, 0]}, {id: well").replace(
        "toll: 3", "destroyed: true"
    )
    text += "links: [{id: shaft, from: adit, to: mine/foot}]"
    assert isinstance(planned(text, "inn", "well"), NoRoute)


def test_a_link_leads_from_open_hex_country():
    text = MINE.replace(
        "roads: [{id: lane, points: [inn, adit, well]}]", "grid: {legend: {.: plains}, rows: '....'}"
    )
    route = planned(text + LINKS, "0401", "mine/foot")
    assert levels(route) == [("", None), ("mine", "shaft")]
    assert route.hours == pytest.approx(planned(text, "0401", "adit").hours + 1)


@pytest.mark.parametrize("seed", range(8))
def test_the_planner_agrees_with_the_campaigns_graph(seed):
    chance = random.Random(seed)
    places = ["inn", "adit", "well", "mine/foot", "mine/hall", "mine/sump"]
    links = [
        "{{id: l{}, from: {}, to: {}, hours: {}, one_way: {}}}".format(
            number, *chance.sample(places, 2), chance.randrange(4), chance.random() < 0.5
        )
        for number in range(4)
    ]
    campaign = read_campaign(f"{MINE}links: [{', '.join(links)}]")
    graph = campaign_graph(campaign, standard_rules(), campaign.first_party)
    nodes = {f"{one['level']}/{one.get('place')}".lstrip("/"): node for node, one in graph.nodes(data=True)}
    for start, end in (chance.sample(places, 2) for _ in range(6)):
        for by, measure in (("fastest", "hours"), ("shortest", "distance")):
            least = nx.single_source_dijkstra_path_length(graph, nodes[start], weight=measure).get(nodes[end])
            assert getattr(planned(campaign, start, end, by=by), measure, None) == pytest.approx(least)
