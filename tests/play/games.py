"""Small maps to play on, and short ways to play."""

from fordwright.formats.mapfile import map_bytes, read_campaign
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
    return read_campaign(f"""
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
    return read_campaign(f"""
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


def route_for(campaign, to="holt", group="p", start="wick"):
    token = campaign.game.group(group) if campaign.game else None
    here = Location(token.at, token.bank) if token else find_position(campaign.first_level, start)
    answer = plan(
        campaign.first_level,
        campaign.season,
        RULES,
        party_now(campaign, group),
        (here, find_position(campaign.first_level, to)),
    )
    return answer.open_route if isinstance(answer, NoRoute) else answer


def under_way(campaign, to="holt", group="p", weather="clear"):
    return actions.set_out(campaign, RULES, group, route_for(campaign, to, group), weather=weather)


def halted(campaign, **how):
    return perform(under_way(campaign, **how), RULES, MoveOn("p"))


def rolled(campaign, *totals):
    for total in totals:
        campaign = corrections.answer(campaign, RULES, total)
    return campaign


def crossed(campaign, *totals):
    return rolled(perform(halted(campaign), RULES, Cross("p")), *totals)


def reopened(campaign):
    return read_campaign(map_bytes(campaign).decode())


def names(campaign, group="p"):
    return [member.name for member in party_now(campaign, group).members]


def rolls(campaign):
    return [entry for entry in campaign.game.journal if entry.total is not None]


def log(campaign):
    return "\n".join(entry.text for entry in campaign.game.journal)


def bridge(campaign):
    return campaign.first_level.find(Crossing, "x")
