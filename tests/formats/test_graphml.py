import io
from xml.etree import ElementTree

import networkx as nx
import pytest

from fordwright.formats.graphml import graphml
from fordwright.geometry.points import Box
from fordwright.model.campaign import Campaign
from fordwright.model.map import Map
from fordwright.rules.packs import standard_rules
from tests.network.charts import hex_map, trip

NAME = '<b>Tom</b> & "Łąka" 橋'
MAP = f"""
places: [{{id: a, name: '{NAME}', at: "0102"}}, {{id: b, at: "0906"}}]
rivers: [{{id: isen, points: ["0500", "0508"]}}]
roads: [{{id: pike, points: [a, "0504", "0704"]}}]
crossings:
  - {{id: x, kind: bridge, at: "0504", condition: dangerous, toll: 2, minutes: 30}}
  - {{id: y, kind: bridge, at: "0501", destroyed: true}}
"""


def read(campaign, area=None):
    return nx.read_graphml(io.BytesIO(graphml(campaign, standard_rules(), area)), force_multigraph=True)


def test_the_graph_gives_the_planners_answer_and_keeps_names_as_typed():
    campaign = hex_map(MAP)
    graph = read(campaign)
    places = {about["place"]: node for node, about in graph.nodes(data=True) if "place" in about}
    assert graph.nodes[places["a"]]["label"] == NAME
    hours = nx.dijkstra_path_length(graph, places["a"], places["b"], "hours")
    assert hours == pytest.approx(trip(campaign, "a", "b").hours)
    crossings = [about for *_, about in graph.edges(data=True) if about["kind"] == "crossing"]
    assert [(each["crossing"], each["p_clear"], each["toll"]) for each in crossings] == [
        ("x", "71/72", 2)
    ] * 2


def test_an_area_keeps_only_what_lies_in_it():
    graph = read(hex_map(MAP), Box(-1, -1, 1, 2.2))
    assert {about["label"] for _, about in graph.nodes(data=True) if about["kind"] == "hex"} == {
        "0101",
        "0102",
        "0103",
        "0201",
        "0202",
    }


def test_an_empty_map_gives_an_empty_graph():
    assert not read(Campaign.of(Map(title="\x01")))


def test_each_key_has_its_own_id_and_is_used_only_where_it_is_declared():
    root = ElementTree.fromstring(graphml(hex_map(MAP), standard_rules()))
    keys = [(key.get("id"), key.get("for")) for key in root.iterfind("{*}key")]
    assert len(dict(keys)) == len(keys)
    for owner in ("node", "edge"):
        assert {dict(keys)[data.get("key")] for data in root.iterfind(f".//{{*}}{owner}/{{*}}data")} == {
            owner
        }
