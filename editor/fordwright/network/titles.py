"""Names things for use in sentences. A thing with an empty name is described, as "the ford in 0304"."""

from fordwright.model.feature_types import type_of
from fordwright.model.features import NOTHING, Crossing, Feature, Named
from fordwright.model.map import Map
from fordwright.network.sites.survey import survey


def title_of(map: Map, thing: Feature) -> str:
    if not _is_unnamed(thing):
        return thing.title
    if unnamed := type_of(thing).unnamed:
        return unnamed(thing)
    kind = getattr(thing, "kind", type_of(thing).noun)
    what = "site" if kind == NOTHING else kind.replace("-", " ")
    if map.grid is None:
        return f"the {what}"
    return f"the {what} in {hex_number_of(map, thing)}"


def _is_unnamed(thing: Feature) -> bool:
    return isinstance(thing, Named) and thing.name == ""


def hex_number_of(map: Map, thing: Feature) -> str:
    """The hex that a thing is listed under, or "" on a map with no grid.

    A crossing is in the hex where it meets the water, which may not be the one that its `at` is in.
    """
    if not isinstance(thing, Crossing):
        return map.hex_number_at(map.points_of(thing)[0])
    placement = survey(map).placements.get(thing.id) or survey(map.with_item(thing)).placements[thing.id]
    return map.hex_number_at(placement.point)


def heading_of(map: Map, thing: Feature) -> str:
    """The title of a thing, to stand alone or start a sentence."""
    title = title_of(map, thing)
    return title.capitalize()[0] + title[1:] if _is_unnamed(thing) else title
