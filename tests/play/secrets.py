"""A map of which the players know the western half, and ways to change only what they don't know."""

from dataclasses import replace

from hypothesis import strategies as st

from fordwright.core.frozen import FrozenMap
from fordwright.formats.mapfile import read_campaign
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from fordwright.model.background import Background
from fordwright.model.closeups import CloseUp, SideView
from fordwright.model.edits.levels import new_link, with_link
from fordwright.model.features import Crossing, Label, Note, Place, Region, River, Road
from fordwright.model.fog import Fog
from fordwright.model.grid import Grid
from fordwright.model.links import Address
from fordwright.model.positions import AtPlace
from fordwright.model.terrain import CustomTerrain
from fordwright.model.upkeep import Upkeep
from tests.campaigns import changed, with_items

_TEXT = """
fordwright: 1
scale: 1 mile
places:
  - {id: wick, name: Wick, kind: town, at: [0, 2]}
  - {id: holt, name: Holt, kind: town, at: [5.196, 2]}
  - {id: far, name: Farthing, kind: city, at: [10.392, 2], rumoured: true}
rivers:
  - {id: lode, name: Lode, flood_days: 1, points: [[1.3, -1], [1.3, 7]]}
  - {id: gulf, kind: chasm, points: [[2.6, -1], [2.6, 7]]}
  - {id: rift, kind: chasm, points: [[3.9, -1], [3.9, 7]]}
  - {id: long, points: [[4.6, -1], [4.6, 5], [9, 5], [12, 7]]}
roads: [{id: way, points: [wick, holt, [9, 2], far]}]
crossings:
  - {id: wade, kind: ford, at: [1.3, 2]}
  - {id: old, kind: bridge, at: [2.6, 2], condition: dilapidated, toll: 1,
     upkeep: {keeper: Hob, embezzled: 30}}
  - {id: planks, kind: wooden-bridge, at: [3.9, 2]}
  - {id: sway, kind: suspension-bridge, at: [3.9, 4]}
  - {id: lift, kind: drawbridge, at: [4.6, 2]}
regions: [{id: karn, name: Karn, points: [[0.5, 0], [9, 0], [9, 4], [0.5, 4]]}]
parties: [{id: p, members: [{name: Ada, intelligence: 12}, {name: Bo, intelligence: 12}]}]
"""


def known_west(on_hexes):
    known = Fog().painted([Hex(column, row) for column in range(0, 9) for row in range(-1, 9)], "seen")
    return changed(read_campaign(_TEXT), grid=Grid.filled(14, 6) if on_hexes else None, fog=known)


def _with(item_type, item_id, **changes):
    return lambda campaign: with_items(
        campaign, replace(campaign.first_level.find(item_type, item_id), **changes)
    )


def _with_traits(crossing_id, **traits):
    def change(campaign):
        return _with(
            Crossing,
            crossing_id,
            traits=FrozenMap(traits)
            | {
                k: v
                for k, v in campaign.first_level.find(Crossing, crossing_id).traits.items()
                if k not in traits
            },
        )(campaign)

    return change


def _adding(*items):
    return lambda campaign: with_items(campaign, *items)


def _painting(cell, terrain):
    def change(campaign):
        if campaign.first_level.grid is None:
            return campaign
        grid = campaign.first_level.grid.painted([cell], terrain)
        grid = replace(grid, legend=FrozenMap(reversed(list(grid.legend.items()))))
        return with_items(changed(campaign, grid=grid), CustomTerrain("lava", colour="#ff0000"))

    return change


def _rerouting(item_type, item_id, end):
    return lambda campaign: _with(
        item_type, item_id, points=(*campaign.first_level.find(item_type, item_id).points[:3], end)
    )(campaign)


def _pinning_the_road(campaign):
    way = campaign.first_level.find(Road, "way")
    lair = Place("bend", at=Point(9, 2), secret=True)
    return with_items(
        campaign, lair, replace(way, points=(*way.points[:2], AtPlace("bend"), *way.points[3:]))
    )


def _linking(place, level, **how):
    """From Wick. A further level is a copy of the first with no fog, and players have not been there."""

    def change(campaign):
        if level:
            campaign = campaign.with_level(replace(campaign.first_level, id=level, title="Deep", fog=None))
        return with_link(
            campaign, replace(new_link(campaign, Address("", "wick"), Address(level, place)), **how)
        )

    return change


def _stretching_the_realm(east):
    points = Point(0.5, 0), Point(9, 0), Point(east, 2), Point(9, 4), Point(0.5, 4)
    return _with(Region, "karn", points=points)


_WORDS = st.text("abc <b>", min_size=1, max_size=6)
_ANYWHERE = st.builds(
    Point, st.integers(-30, 130).map(lambda n: n / 10), st.integers(-10, 60).map(lambda n: n / 10)
)
_IN_FOG = st.builds(Point, st.integers(9, 40).map(float), st.integers(0, 40).map(float))

DISGUISES = [
    _with_traits("old", condition="dangerous"),
    _with_traits("planks", rotten=True),
    _with_traits("planks", state="sabotaged"),
    _with_traits("sway", state="sabotaged"),
    _with_traits("lift", booth="hidden"),
]

HIDDEN_CHANGES = st.one_of(
    st.sampled_from(
        [
            *DISGUISES,
            _pinning_the_road,
            _linking("holt", "", secret=True),
            _linking("far", "", name="Far Gate"),
            _linking("holt", "deep", name="Long Stair"),
            _linking("far", "deep", secret=True, hours=3),
            _with(Crossing, "sway", close_up=CloseUp(span=SideView(loose_anchors=(1,)))),
            _with(Crossing, "old", upkeep=Upkeep("Hob", embezzled=80, fee=3, tolls=90)),
            _with(River, "lode", flood_days=5),
            _with(Place, "far", kind="ruin"),
            _with(Road, "way", length=99),
            lambda campaign: changed(campaign, background=Background("key.png")),
            lambda campaign: changed(campaign, background=Background("key.png", as_map=True, angle=2)),
        ]
    ),
    st.builds(
        lambda text, target: _with(*target, notes=text),
        _WORDS,
        st.sampled_from([(Place, "wick"), (River, "lode"), (Road, "way"), (Crossing, "old")]),
    ),
    st.builds(
        lambda at, text: _adding(
            Note(id="n", at=at, text=text), Label(id="l", at=at, text=text, secret=True)
        ),
        _ANYWHERE,
        _WORDS,
    ),
    st.builds(
        lambda at, name: _adding(Place("den", name, at=at, secret=True, rumoured=True)), _ANYWHERE, _WORDS
    ),
    st.builds(lambda at: _adding(Road("path", secret=True, points=(AtPlace("wick"), at))), _ANYWHERE),
    st.builds(
        lambda y: _adding(Crossing("punt", kind="ferry", at=Point(1.3, y), secret=True)), st.integers(0, 5)
    ),
    st.builds(
        lambda at: _adding(
            Place("beyond", at=at), Crossing("unseen", kind="ford", at=at), Label(id="m", at=at, text="Here")
        ),
        _IN_FOG,
    ),
    st.builds(
        lambda a, b: _adding(River("other", points=(a, b)), Road("lane", points=(b, a))), _IN_FOG, _IN_FOG
    ),
    st.builds(
        lambda a, name: _adding(Region("cult", name, secret=True, points=(Point(-2, 0), Point(1, 4), a))),
        _ANYWHERE,
        _WORDS,
    ),
    st.builds(lambda *points: _adding(Region("unheard", points=points)), _IN_FOG, _IN_FOG, _IN_FOG),
    st.builds(lambda text: _with(Region, "karn", notes=text), _WORDS),
    st.builds(lambda at: _with(Region, "karn", name_near=at), _IN_FOG),
    st.builds(_stretching_the_realm, st.integers(10, 40)),
    st.builds(_rerouting, st.just(River), st.just("long"), _IN_FOG),
    st.builds(_rerouting, st.just(Road), st.just("way"), _IN_FOG),
    st.builds(
        _painting,
        st.builds(Hex, st.integers(9, 14), st.integers(1, 6)),
        st.sampled_from(["water", "lava", "forest", None]),
    ),
)
