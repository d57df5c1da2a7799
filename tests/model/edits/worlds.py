"""A small map with one of everything, in any layout."""

from hypothesis import strategies as st

from fordwright.core.frozen import FrozenMap
from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.points import Point
from fordwright.model.features import Crossing, Label, Note, Place, Region, River, Road
from fordwright.model.grid import Grid
from fordwright.model.map import Map, Ref
from fordwright.model.positions import AtCorner, AtHex, AtPlace

layouts = st.sampled_from(Layout)
offsets = st.builds(Point, st.floats(-4, 4), st.floats(-4, 4))


def at(column, row):
    return AtHex(Hex(column, row))


def world(layout=Layout.FLAT_EVEN):
    grid = Grid.filled(20, 20, layout=layout).painted(
        [Hex(9, 9), Hex(10, 9), Hex(10, 10), Hex(11, 11)], "forest"
    )
    return Map(
        grid=grid.painted([Hex(9, 10)], "marsh"),
        places=(Place("ash", "Ashby", at=at(8, 8)), Place("bex", at=at(11, 9))),
        rivers=(
            River("orme", points=(AtCorner(Hex(9, 7), "NE"), AtCorner(Hex(10, 9), "SW"), Point(8.2, 11.3))),
        ),
        roads=(Road("kings", points=(AtPlace("ash"), at(9, 9), AtPlace("bex"))),),
        crossings=(
            Crossing(
                "lift", kind="drawbridge", at=Point(7.5, 8), traits=FrozenMap({"hinged_toward": at(8, 8)})
            ),
        ),
        regions=(
            Region("karn", hexes=(Hex(8, 8), Hex(9, 8), Hex(9, 9))),
            Region("wold", "Wold", kind="forest", points=(at(10, 10), Point(9.5, 9), Point(9.5, 10.5))),
        ),
        labels=(Label(id="label", text="The Wold", at=Point(9, 6)),),
        notes=(Note(id="note", at=at(10, 10), text="Wolves\nat night"),),
    )


def everything(map_):
    return [Ref.to(feature) for feature in map_.features()]


def coordinates(map_, features, less=Point(0, 0)):
    return [
        axis for feature in features for x, y in map_.points_of(feature) for axis in (x - less.x, y - less.y)
    ]
