"""A journey by the players, and things that can happen between its steps without their knowing.

The Trio walks east along row 3 from Wick to Holt. Rows 7 to 9 have been seen but are out of sight, and
the rows below them are unknown.
"""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random
from typing import get_args

from fordwright.core.errors import InputError
from fordwright.formats.mapfile import read_campaign
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from fordwright.model import closeup_commands as close_up
from fordwright.model.closeups import Rope, Vehicle
from fordwright.model.commands import (
    Cross,
    EndFlood,
    Give,
    MoveHex,
    MoveHour,
    MoveOn,
    SetCondition,
    SetHarm,
    SetLost,
    StartFlood,
    ThrowDice,
    Wait,
)
from fordwright.model.edits.levels import new_link, with_link
from fordwright.model.features import Crossing, Label, Note, Place, Region, River, Road
from fordwright.model.game import JournalEntry
from fordwright.model.links import Address
from fordwright.model.map import Ref
from fordwright.model.positions import AtHex, AtPlace
from fordwright.play import actions, corrections, journal
from fordwright.play.engine import perform
from fordwright.play.travel.situation import situation
from fordwright.play.views import fog
from fordwright.play.views.memory import after_edit
from fordwright.rules.packs import load_rules
from tests.play.games import route_for

_LEVEL = """
scale: 0.5 miles
grid: {legend: {.: plains}, rows: [ROWS]}
places:
  - {id: wick, name: Wick, at: "0103"}
  - {id: holt, name: Holt, at: "0903"}
  - {id: mill, name: Old Mill, kind: mill, at: "0208"}
  - {id: hut, name: Hut, at: [7, 7]}
  - {id: den, name: Den, at: "0112"}
  - {id: pit, name: Pit, at: "0908", rumoured: true}
rivers:
  - {id: lode, name: Lode, points: [[2.2, -1], [2.2, 4.2], [-2, 4.2]]}
  - {id: orme, name: Orme, points: [[4.8, 14], [4.8, 5.6], [10, 5.6]]}
  - {id: gill, name: Gill, points: [[5.4, 7.8], [7.4, 7.8]]}
roads:
  - {id: lane, points: [mill, [3, 7], hut]}
  - {id: way, points: [wick, holt]}
  - {id: spur, name: The Spur, points: [holt, [7, 3.5], [7, 6], hut]}
  - {id: drove, class: track, hours: 1, points: ["0207", [2, 6.4], [3, 7]]}
regions:
  - {id: moor, name: The Moor, kind: hills, description: Bleak., hexes: ["0208", "0308", "0309", "0312"]}
  - {id: karn, name: Karn, hexes: ["0103", "0203", "0207", "0307"]}
  - {id: fen, name: The Fen, kind: marsh, points: [[4, 6.2], [6, 6.2], [6, 12], [4, 12]]}
labels:
  - {id: warning, text: Here be wolves, at: [3, 7.6]}
  - {id: motto, text: Keep out, at: "0508"}
notes:
  - {id: cairn, at: "0408", text: Hollow., description: A cairn.}
  - {id: wheel, at: mill, description: "The wheel turns. See [[moor]]."}
crossings:
  - {id: bridge-lode, name: "", kind: bridge, condition: perilous, at: [2.2, 2]}
  - {id: far, name: Far Bridge, kind: bridge, condition: dangerous, at: [4.8, 7]}
  - {id: deep, name: Deep Bridge, kind: wooden-bridge, at: [4.8, 12]}
  - {id: ropes, name: The Ropes, kind: rope-bridge, at: [5.7, 7.8]}
  - {id: beams, name: The Beams, kind: wooden-bridge, at: [6.3, 7.8]}
  - {id: arches, name: The Arches, kind: stone-bridge, foundations: 2, at: [6.9, 7.8]}
  - {id: sway, name: The Sway, kind: suspension-bridge, at: [7.3, 7.8]}
  - {id: swing, name: The Swing, kind: swing-bridge, at: [4.8, 8]}
  - {id: leaf, name: The Leaf, kind: drawbridge, at: [4.8, 6.2]}
""".replace("ROWS", ", ".join(["........."] * 13))

_PARTIES = """
parties:
  - {id: foes, name: Goblins, side: gm, at: den, purse: 9, members: [{name: Snag, speed_mph: 9}]}
  - {id: p, name: The Trio, at: wick, purse: 30, members: [{name: Ada}, {name: Bo}, {name: Cy}]}
  - {id: q, name: Carters, at: wick, members: [{name: Van, kind: vehicle}]}
"""


_pack = cache(lambda name: load_rules(name, None))


def rules_of(campaign):
    return _pack(campaign.rules)


def prepared(pack=None):
    campaign = replace(read_campaign(f"fordwright: 1{_LEVEL}{_PARTIES}"), rules=pack)
    campaign = campaign.with_level(replace(campaign.first_level, id="below"))
    for level in ("", "below"):
        campaign = fog.brush(campaign, [Point(0, 2), Point(7, 2)], 1, "seen", level)
        campaign = fog.brush(campaign, [Point(0, 7), Point(7, 7)], 1, "seen", level)
    return campaign


def played(campaign, command, seed=0):
    return corrections.throw_all(
        perform(campaign, rules_of(campaign), command), rules_of(campaign), Random(seed)
    )


def edited(campaign, change, level=""):
    """As the GM does it by hand."""
    return after_edit(campaign, campaign.with_level(change(campaign.level(level))), rules_of(campaign))


def changing(item_type, item_id, level="", **changes):
    def change(map):
        item = map.find(item_type, item_id)
        return map.with_item(replace(item, **changes)) if item else map

    return lambda campaign: edited(campaign, change, level)


def adding(item):
    return lambda campaign: edited(campaign, lambda map: map.with_item(item))


def deleting(item_type, item_id):
    return lambda campaign: edited(campaign, lambda map: map.without(Ref(item_type, item_id)))


def line(*pairs):
    return tuple(Point(*pair) for pair in pairs)


def sabotage(campaign):
    deep = campaign.first_level.find(Crossing, "deep")
    if deep is None:
        return campaign
    after = campaign.with_level(
        campaign.first_level.with_item(replace(deep, traits=deep.traits | {"state": "sabotaged"}))
    )
    return journal.record(
        campaign, after, rules_of(campaign), [JournalEntry(text="The beams are sawn.", crossing="deep")]
    )


def in_close_up(crossing, *commands):
    """A command is skipped if what happened earlier has made it impossible."""

    def change(campaign):
        for command in commands:
            with suppress(InputError):
                campaign = played(campaign, replace(command, crossing=crossing))
        return campaign

    return change


_CUTS = [close_up.CutRope(rope, "left") for rope in get_args(Rope)]
_COLLAPSE = [close_up.BreakArch(1), *[close_up.NextRound()] * 6]


_ROUNDS = [close_up.BeginBattle(), close_up.TurnBridge(90), close_up.EndRound(), close_up.EndRound()]
"""The Goblins and the Trio are the gangs by default, and Snag is the first fighter."""
_EMPTY_ROAD = [close_up.SetVehicle(0, Vehicle("Bus", distance_ft=90, speed_mph=20)), close_up.PullLever()]


def foes_march(campaign, to="hut"):
    route = route_for(campaign, to, "foes", "den")
    if route is None or not route.hours or campaign.game.group("foes"):
        return campaign
    campaign = actions.set_out(campaign, rules_of(campaign), "foes", route, weather="clear")
    campaign = corrections.throw_all(campaign, rules_of(campaign), Random(0))
    for _ in range(4):
        state = situation(campaign, rules_of(campaign), "foes").state
        if state in ("moving", "halted"):
            campaign = played(campaign, (MoveOn if state == "moving" else Cross)("foes"))
    return campaign


def _to_foes(campaign, command):
    return played(foes_march(campaign, "mill"), command)


def _on_the_orme(command):
    def change(campaign):
        flows = campaign.first_level.find(River, "orme")
        return perform(campaign, rules_of(campaign), command) if flows else campaign

    return change


def _twin(campaign):
    """A secret crossing takes the plain id, and the known one is numbered after it."""
    map = campaign.first_level
    if map.find(Crossing, "bridge-lode-2"):
        return campaign
    known = replace(map.crossings[0], id="bridge-lode-2")
    secret = Crossing("bridge-lode", kind="bridge", at=Point(2.2, 0), secret=True)
    return campaign.with_level(replace(map, crossings=(known, *map.crossings[1:], secret)))


def _secret_at(column):
    return lambda campaign: adding(
        Place(f"lair{column}", "Lair", at=campaign.first_level.layout.centre(Hex(column, 3)), secret=True)
    )(campaign)


def _with_a_vault(campaign):
    """An unfogged level that players have not reached, with a stair from Wick that is no secret."""
    if campaign.find_level("vault"):
        return campaign
    campaign = campaign.with_level(replace(prepared().first_level, id="vault", title="The Vault", fog=None))
    return with_link(campaign, new_link(campaign, Address("", "wick"), Address("vault", "den")))


def _with_a_tunnel(campaign):
    tunnel = new_link(campaign, Address("", "wick"), Address("below", "holt"))
    return with_link(campaign, replace(tunnel, secret=True))


UNSEEN = {
    "a new level": _with_a_vault,
    "a flood on a new level": lambda campaign: perform(
        _with_a_vault(campaign), rules_of(campaign), StartFlood("lode", 2, level="vault")
    ),
    "a secret link": _with_a_tunnel,
    "sabotage": sabotage,
    "a loosened anchor": in_close_up("sway", close_up.Sabotage(1)),
    "a sawn support": in_close_up("sway", close_up.SawSupport()),
    "sabotaged beams": in_close_up("beams", close_up.Sabotage()),
    "a weakened arch": in_close_up("arches", close_up.Weaken()),
    "years of neglect": in_close_up("beams", close_up.Neglect(30)),
    "a cut rope": in_close_up("ropes", _CUTS[0]),
    "cut ropes": in_close_up("ropes", *_CUTS),
    "ropes cut under foes": in_close_up(
        "ropes", close_up.BringParty("foes", alone=True), close_up.PlaceFigure(0, 10), *_CUTS
    ),
    "a broken arch": in_close_up("arches", _COLLAPSE[0]),
    "a collapse": in_close_up("arches", *_COLLAPSE),
    "sabotage in unknown country": in_close_up("deep", close_up.Sabotage(), close_up.Weaken()),
    "a lost foundation": in_close_up("arches", close_up.DestroyFoundation(1)),
    "a battle begun": in_close_up("swing", *_ROUNDS),
    "a foe in a battle": in_close_up(
        "swing", _ROUNDS[0], close_up.Pin(0), close_up.SetStatus(0, "broken"), close_up.Rally(0)
    ),
    "a battle set up again": in_close_up("swing", *_ROUNDS, close_up.EndBattle(), close_up.SetUpAgain()),
    "a pulled lever": in_close_up("leaf", close_up.PullLever(), close_up.HitBarricade("left", 3)),
    "a stranger's run": in_close_up("leaf", *_EMPTY_ROAD, *[close_up.PlayTurn()] * 5),
    "a run started again": in_close_up("leaf", close_up.PullLever(), close_up.StartAgain()),
    "a flood": _on_the_orme(StartFlood("orme", 3)),
    "a flood below": lambda campaign: perform(
        campaign, rules_of(campaign), StartFlood("lode", 2, level="below")
    ),
    "a flood's end": _on_the_orme(EndFlood("orme")),
    "a gift": lambda campaign: perform(campaign, rules_of(campaign), Give("far", 900)),
    "foes": foes_march,
    "foes at the mill": lambda campaign: foes_march(campaign, "mill"),
    "hurt foes": lambda campaign: _to_foes(campaign, SetCondition("foes", ("Snag",), "hurt")),
    "lost foes": lambda campaign: _to_foes(campaign, SetLost("foes", True)),
    "dice behind the screen": lambda campaign: played(campaign, ThrowDice("2d6", "an ambush", True)),
    "a note": lambda campaign: journal.add_note(campaign, rules_of(campaign), "They suspect nothing."),
    "a burnt mill": changing(Place, "mill", kind="ruin", name="Ashes"),
    "a burnt mill below": changing(Place, "mill", "below", kind="ruin"),
    "a fallen bridge": changing(Crossing, "far", destroyed=True),
    "a lost bridge": lambda campaign: edited(campaign, lambda map: map.without(Ref(Crossing, "deep"))),
    "a new camp": adding(Place("camp", "Camp", at=Point(2, 8))),
    "a new marsh": lambda campaign: edited(
        campaign, lambda map: replace(map, grid=map.grid.painted([Hex(2, 8), Hex(3, 8), Hex(3, 12)], "marsh"))
    ),
    "a lair on the way": _secret_at(7),
}

REDRAWN = {
    "a new road": adding(Road("cut", "The Cut", points=(AtPlace("mill"), Point(3, 8.5), Point(3, 12)))),
    "a redrawn road": changing(Road, "lane", points=line((0.9, 7.5), (3, 8), (7, 7))),
    "a road's far end redrawn": changing(
        Road, "spur", points=(AtPlace("holt"), *line((7, 3.5), (7, 6), (6, 6.5)))
    ),
    "a road made a highway": changing(Road, "lane", name="King's Way", road_class="highway"),
    "a slower road": changing(Road, "drove", hours=3),
    "a lost road": deleting(Road, "lane"),
    "a lost track": deleting(Road, "drove"),
    "a new river": adding(River("burn", "Burn", points=line((1.5, 6), (1.5, 14)))),
    "a redrawn river": changing(
        River, "orme", points=line((4.8, 14), (4.8, 8), (4, 7), (4.8, 5.6), (10, 5.6))
    ),
    "a dried river": changing(River, "gill", kind="dry", name="Dry Gill"),
    "a lost river": deleting(River, "orme"),
    "a new label": adding(Label(id="graffito", text="Turn back", at=Point(2, 7))),
    "a moved label": changing(Label, "warning", text="Here be bears", at=Point(5, 7)),
    "a lost label": deleting(Label, "warning"),
    "a new region": adding(Region("wold", "The Wold", hexes=(Hex(5, 8), Hex(6, 8)))),
    "a new outline": adding(Region("mere", "Mere", kind="lake", points=line((1, 7), (2, 7), (2, 8)))),
    "a moved border": changing(Region, "karn", hexes=(Hex(1, 3), Hex(2, 3), Hex(2, 7), Hex(2, 8))),
    "a drained fen": changing(Region, "fen", points=line((5, 6.5), (6, 6.2), (6, 12), (4, 12))),
    "a region's description": changing(Region, "moor", description="Burnt black.", name="Black Moor"),
    "a lost region": deleting(Region, "moor"),
    "a hex's description": changing(Note, "cairn", description="A heap of stones."),
    "a new description": adding(Note(id="pool", at=AtHex(Hex(5, 8)), description="A pool.")),
    "a lost description": deleting(Note, "cairn"),
    "a place's description": changing(Note, "wheel", description=""),
    "a moved place": changing(Place, "mill", at=Point(1.5, 8)),
}
UNSEEN |= REDRAWN

AT_BRIDGES = [name for name, change in UNSEEN.items() if change.__qualname__.startswith("in_close_up")]

PREPARED = {"a twin": _twin, "a lair at the goal": _secret_at(5)}


def _first_member(campaign):
    return (situation(campaign, rules_of(campaign), "p").party.members[0].name,)


def journey(campaign, between=(), seed=0):
    """The campaign after each of the players' steps. `between` is (step, change) pairs."""

    def setting_out(to):
        def step(campaign):
            route = route_for(campaign, to)
            started = actions.set_out(campaign, rules_of(campaign), "p", route, weather="clear")
            return corrections.throw_all(started, rules_of(campaign), Random(seed))

        return step

    def going(move):
        def step(campaign):
            state = situation(campaign, rules_of(campaign), "p").state
            command = {"moving": move("p"), "halted": Cross("p")}.get(state, Wait("p", 1))
            return played(campaign, command, seed)

        return step

    steps = (
        lambda campaign: played(setting_out("0503")(campaign), Wait("p", 0.25), seed),
        going(MoveHex),
        going(MoveOn),
        going(MoveOn),
        going(MoveOn),
        lambda campaign: perform(
            campaign, rules_of(campaign), SetHarm("p", _first_member(campaign), "a cold")
        ),
        lambda campaign: played(campaign, SetCondition("p", _first_member(campaign), "hurt")),
        setting_out("holt"),
        lambda campaign: played(campaign, SetLost("p", True), seed),
        going(MoveHex),
        going(MoveHour),
        going(MoveOn),
    )
    for number, step in enumerate(steps):
        campaign = step(campaign)
        for when, change in between:
            if when == number:
                campaign = change(campaign)
        yield campaign
