"""Names things for use in sentences. A thing with an empty name is described, as "the ford in 0304"."""

from fordwright.model.feature_types import kind_of
from fordwright.model.features import NOTHING, Crossing, Place, Region, River, Road
from fordwright.model.map import Map
from fordwright.network.sites.survey import survey

_WATERS = {"chasm": "the chasm", "dry": "the dry river", "toxic": "the toxic river"}


def title_of(map: Map, thing: Place | River | Road | Crossing | Region) -> str:
    if thing.name != "":
        return thing.title
    if isinstance(thing, River):
        return _WATERS.get(thing.kind, "the stream" if thing.size == "stream" else "the river")
    if isinstance(thing, Road | Region):
        return f"a {kind_of(thing)}"
    what = "site" if thing.kind == NOTHING else thing.kind.replace("-", " ")
    if map.grid is None:
        return f"the {what}"
    return f"the {what} in {hex_number_of(map, thing)}"


def hex_number_of(map: Map, thing: Place | Crossing) -> str:
    """The hex that a thing is listed under, or "" on a map with no grid.

    A crossing is in the hex where it meets the water, which may not be the one that its `at` is in.
    """
    if isinstance(thing, Place):
        return map.hex_number_at(map.locate(thing.at))
    placement = survey(map).placements.get(thing.id) or survey(map.with_item(thing)).placements[thing.id]
    return map.hex_number_at(placement.point)


def heading_of(map: Map, thing: Place | River | Road | Crossing | Region) -> str:
    """The title of a thing, to stand alone or start a sentence."""
    title = title_of(map, thing)
    return title.capitalize()[0] + title[1:] if thing.name == "" else title
