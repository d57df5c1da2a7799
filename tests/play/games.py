"""Small maps to play on, and short ways to play."""

from fordwright.formats.mapfile import map_bytes, read_map
from fordwright.model.commands import Cross, MoveOn
from fordwright.model.features import Crossing
from fordwright.network.graph.planner import plan
from fordwright.network.graph.routes import Location, NoRoute
from fordwright.network.lookup import find_position
from fordwright.play import actions, corrections
from fordwright.play.engine import perform
from fordwright.play.groups import party_now
from fordwright.rules.packs import standard_rules

RULES = standard_rules()

TRIO = "{id: p, name: The Trio, purse: 30, members: [{name: Ada}, {name: Bo}, {name: Cy}]}"


def road(crossing="kind: bridge", party=TRIO, river="", more=""):
    """Twelve miles from Wick to Holt at 3 mph, with the river Lode at half past nine."""
    crossings = f"crossings: [{{id: x, name: Lode Bridge, at: [4.5, 0], {crossing}}}]" if crossing else ""
    return read_map(f"""
fordwright: 1
scale: 1 mile
places: [{{id: wick, name: Wick, at: [0, 0]}}, {{id: holt, name: Holt, at: [12, 0]}}]
rivers: [{{id: lode, name: Lode, points: [[4.5, -6], [4.5, 6]], {river}}}]
roads: [{{id: way, class: highway, points: [wick, holt]}}]
parties: [{party}]
{crossings}
{more}
""")


def vale(more="", party=TRIO):
    """Eight by five hexes, cut from top to bottom by a river between columns 4 and 5."""
    return read_map(f"""
fordwright: 1
grid:
  legend: {{.: plains, f: forest, j: jungle}}
  rows: |
    ......ff
    ........
    ........
    ........
    .......j
places: [{{id: wick, name: Wick, at: "0103"}}, {{id: holt, name: Holt, at: "0703"}}]
rivers: [{{id: lode, name: Lode, points: [[3.03, -1], [3.03, 6]]}}]
parties: [{party}]
{more}
""")


def route_for(map, to="holt", group="p", start="wick"):
    token = map.game.group(group) if map.game else None
    here = Location(token.at, token.bank) if token else find_position(map, start)
    answer = plan(map, RULES, party_now(map, group), (here, find_position(map, to)))
    return answer.open_route if isinstance(answer, NoRoute) else answer


def under_way(map, to="holt", group="p", weather="clear"):
    return actions.set_out(map, RULES, group, route_for(map, to, group), weather=weather)


def halted(map, **how):
    return perform(under_way(map, **how), RULES, MoveOn("p"))


def rolled(map, *totals):
    for total in totals:
        map = corrections.answer(map, RULES, total)
    return map


def crossed(map, *totals):
    return rolled(perform(halted(map), RULES, Cross("p")), *totals)


def reopened(map):
    return read_map(map_bytes(map).decode())


def names(map, group="p"):
    return [member.name for member in party_now(map, group).members]


def rolls(map):
    return [entry for entry in map.game.journal if entry.total is not None]


def log(map):
    return "\n".join(entry.text for entry in map.game.journal)


def bridge(map):
    return map.find(Crossing, "x")
