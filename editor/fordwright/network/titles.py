"""What to call a thing in a sentence. One whose name is empty is described, as its id means nothing."""

from fordwright.model.features import NOTHING, Crossing, Place, River, Road
from fordwright.model.map import Map

_WATERS = {"chasm": "the chasm", "dry": "the dry river", "toxic": "the toxic river"}


def title_of(map: Map, thing: Place | River | Road | Crossing) -> str:
    if thing.name != "":
        return thing.title
    if isinstance(thing, River):
        return _WATERS.get(thing.kind, "the stream" if thing.size == "stream" else "the river")
    if isinstance(thing, Road):
        return f"a {thing.road_class}"
    what = "site" if thing.kind == NOTHING else thing.kind.replace("-", " ")
    if map.grid is None:
        return f"the {what}"
    points = map.points_of(thing)
    return f"the {what} in {map.hex_number_at(points[len(points) // 2])}"


def heading_of(map: Map, thing: Place | River | Road | Crossing) -> str:
    """The same, to stand alone or start a sentence."""
    title = title_of(map, thing)
    return title.capitalize()[0] + title[1:] if thing.name == "" else title
