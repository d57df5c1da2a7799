"""What the drawing of the route graph points out."""

from fordwright.network.questions.diagram import diagram
from fordwright.rules.packs import standard_rules
from tests.network.charts import route_map


def drawn(text):
    return diagram(route_map(text).first_level, "summer", standard_rules())


def loose(found):
    return {
        node.point: node.near_miss
        for node in found.nodes.values()
        if node.kind in ("dead end", "stray place")
    }


def test_a_way_that_stops_short_is_a_near_miss_and_one_that_overshoots_is_not():
    found = drawn(
        "places: [{id: a, at: [0, 0]}, {id: b, at: [3, 0]}, {id: c, at: [1, 3]}, {id: d, at: [0.2, -0.3]}]\n"
        "roads: [{id: r, points: [a, b]}, {id: s, points: [c, [1, 0.2]]},"
        " {id: t, points: [[2, 2], [2, -0.2]]}]"
    )
    assert loose(found) == {(1, 0.2): (1, 0), (2, 2): None, (2, -0.2): None, (0.2, -0.3): (0.2, 0)}
    assert found.networks == 2


def test_a_fallen_bridge_parts_the_network_and_makes_no_dead_end():
    found = drawn(
        "places: [{id: a, at: [0, 0]}, {id: b, at: [8, 0]}]\nroads: [{id: r, points: [a, b]}]\n"
        "crossings: [{id: x, kind: bridge, at: [4, 0], destroyed: true}]"
    )
    assert (loose(found), found.closed, found.networks) == ({}, ((4, 0),), 2)


def test_a_way_along_a_river_leaves_no_network_on_the_far_bank():
    found = drawn(
        "places: [{id: a, at: [0, 0]}, {id: b, at: [0, 3]}]\nroads: [{id: r, points: [a, [4, 0], [4, 3], b]}]"
    )
    assert (loose(found), found.networks) == ({}, 1)
