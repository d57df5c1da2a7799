"""The table of the things that a map holds, and what follows from it for any one of them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeVar

import shapely

from fordwright.geometry.points import Point
from fordwright.model.features import NOTHING, Crossing, Feature, Label, Note, Place, Region, River, Road
from fordwright.model.label_outline import label_outline
from fordwright.model.positions import AtCorner, AtHex, AtPlace, Position

FeatureT = TypeVar("FeatureT", bound=Feature)


@dataclass(frozen=True)
class FeatureType:
    noun: str
    depth: int
    """Of two under the pointer, the one of lesser depth is picked."""
    kind: Callable[[Any], str] | None = None
    """A word for a feature that says more than the noun."""
    notes_field: str = "notes"
    name_field: Literal["name_offset", "name_near"] | None = None
    """Where it keeps the spot to which the GM dragged its name."""
    as_copy: Callable[[Any], Any] = lambda feature: feature
    """What is pasted for it, before that gets a new id."""
    name: Callable[[Any], str] = lambda feature: feature.name or ""
    """What the key calls it, or "" if it has no name."""
    unnamed: Callable[[Any], str] | None = None
    """What a sentence calls one whose name is empty. With None, that is its kind and its hex."""
    outline: Callable[[Any, Any], shapely.Geometry] | None = None
    """From the map and the feature, the shape to pick and highlight, if that is not simply its points."""
    caption: Callable[[Any], str] | None = None
    """What the window calls it, if not by its title."""
    spot: Callable[[Any, Any], Point | None] = lambda map, feature: None
    """From the map and the feature, where to mark it, if not in the middle of its points."""
    stands_on_site: bool = False
    """It is drawn where the survey has placed it."""
    is_spot: bool = False
    """The key lists it under one hex."""
    own_section: bool = False
    """The gazetteer has a section for it, and leaves it out of the other notes."""
    lettered_with_id: bool = False
    """The map shows its id when no name is given."""
    fog_tool_hides: bool = False
    """A right-click with the fog tool can set its `secret`."""

    @property
    def list_name(self) -> str:
        """The name of this type's field in `Map`, which is also its key in the file and its layer."""
        return f"{self.noun}s"


def _own_kind(feature: Place | Crossing | Region) -> str:
    return "no-crossing" if feature.kind == NOTHING else feature.kind


def _river_kind(river: River) -> str:
    return "chasm" if river.kind == "chasm" else "stream" if river.size == "stream" else "river"


_WATERS = {"chasm": "the chasm", "dry": "the dry river", "toxic": "the toxic river"}


def _unnamed_river(river: River) -> str:
    return _WATERS.get(river.kind, "the stream" if river.size == "stream" else "the river")


def _one_of_its_kind(feature: Feature) -> str:
    return f"a {kind_of(feature)}"


def _name_or_id(feature: Place | Region) -> str:
    return feature.id if feature.name is None else feature.name


def _within_area(map: Any, region: Region) -> Point | None:
    area = map.area_of(region)
    return None if area.is_empty else Point(*area.representative_point().coords[0])


def _keeping_name(feature: Place | Region) -> Place | Region:
    """Name a feature after its id if it has no name, since its copy will have another id."""
    return replace(feature, name=feature.id) if feature.name is None else feature


FEATURE_TYPES: dict[type[Feature], FeatureType] = {
    Place: FeatureType(
        "place",
        0,
        _own_kind,
        name_field="name_offset",
        as_copy=_keeping_name,
        name=_name_or_id,
        is_spot=True,
        own_section=True,
        lettered_with_id=True,
        fog_tool_hides=True,
    ),
    River: FeatureType(
        "river", 5, _river_kind, name_field="name_near", unnamed=_unnamed_river, lettered_with_id=True
    ),
    Road: FeatureType(
        "road",
        4,
        lambda road: road.road_class,
        name_field="name_near",
        unnamed=_one_of_its_kind,
        fog_tool_hides=True,
    ),
    Crossing: FeatureType(
        "crossing",
        1,
        _own_kind,
        name_field="name_offset",
        as_copy=lambda it: replace(it, close_up=None),
        stands_on_site=True,
        is_spot=True,
        own_section=True,
        fog_tool_hides=True,
    ),
    Region: FeatureType(
        "region",
        6,
        _own_kind,
        name_field="name_near",
        as_copy=_keeping_name,
        name=_name_or_id,
        unnamed=_one_of_its_kind,
        outline=lambda map, region: map.area_of(region).boundary,
        spot=_within_area,
        own_section=True,
        lettered_with_id=True,
    ),
    Label: FeatureType(
        "label",
        3,
        name=lambda label: " ".join(label.text.split()),
        caption=lambda label: label.text,
        outline=lambda map, label: shapely.Polygon(label_outline(label, map.locate(label.at))),
    ),
    Note: FeatureType(
        "note",
        2,
        notes_field="text",
        name=lambda _: "",
        caption=lambda note: note.text.strip().partition("\n")[0] or "An empty note",
        is_spot=True,
        own_section=True,
    ),
}


def type_of(feature: Feature) -> FeatureType:
    return FEATURE_TYPES[type(feature)]


def kind_of(feature: Feature) -> str:
    entry = type_of(feature)
    return entry.kind(feature) if entry.kind else entry.noun


def notes_of(feature: Feature) -> str:
    return str(getattr(feature, type_of(feature).notes_field))


def positions_of(feature: Feature) -> tuple[Position, ...]:
    """Return a feature's positions, from whichever of `at`, `points` and `hexes` it has."""
    if (at := getattr(feature, "at", None)) is not None:
        return (at,)
    return getattr(feature, "points", ()) or tuple(map(AtHex, getattr(feature, "hexes", ())))


def repositioned(feature: FeatureT, change: Callable[[Position], Position]) -> FeatureT:
    """Pass every position that a feature has through `change`, which must keep `hexes` on hexes."""
    changes: dict[str, Any] = {}
    if (at := getattr(feature, "at", None)) is not None:
        changes["at"] = change(at)
    if points := getattr(feature, "points", ()):
        changes["points"] = tuple(map(change, points))
    if hexes := getattr(feature, "hexes", ()):
        changes["hexes"] = tuple(to.cell for cell in hexes if isinstance(to := change(AtHex(cell)), AtHex))
    if near := getattr(feature, "name_near", None):
        changes["name_near"] = near if isinstance(near := change(near), Point) else None
    if traits := getattr(feature, "traits", None):
        changes["traits"] = traits | {
            key: change(value)
            for key, value in traits.items()
            if isinstance(value, AtPlace | AtHex | AtCorner | Point)
        }
    same = all(getattr(feature, name) == value for name, value in changes.items())
    return feature if same else replace(feature, **changes)
