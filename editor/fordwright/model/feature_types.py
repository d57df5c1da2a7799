"""The table of the things that a map holds, and what follows from it for any one of them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeVar

from fordwright.geometry.points import Point
from fordwright.model.features import NOTHING, Crossing, Feature, Label, Note, Place, Region, River, Road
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

    @property
    def list_name(self) -> str:
        """Its field of `Map`, its key in the file, and its layer."""
        return f"{self.noun}s"


def _own_kind(feature: Place | Crossing | Region) -> str:
    return "no-crossing" if feature.kind == NOTHING else feature.kind


def _river_kind(river: River) -> str:
    return "chasm" if river.kind == "chasm" else "stream" if river.size == "stream" else "river"


def _keeping_name(feature: Place | Region) -> Place | Region:
    """With no name it is labelled with its id, which the copy won't have."""
    return replace(feature, name=feature.id) if feature.name is None else feature


FEATURE_TYPES: dict[type[Feature], FeatureType] = {
    Place: FeatureType("place", 0, _own_kind, name_field="name_offset", as_copy=_keeping_name),
    River: FeatureType("river", 5, _river_kind, name_field="name_near"),
    Road: FeatureType("road", 4, lambda road: road.road_class, name_field="name_near"),
    Crossing: FeatureType(
        "crossing", 1, _own_kind, name_field="name_offset", as_copy=lambda it: replace(it, close_up=None)
    ),
    Region: FeatureType("region", 6, _own_kind, name_field="name_near", as_copy=_keeping_name),
    Label: FeatureType("label", 3),
    Note: FeatureType("note", 2, notes_field="text"),
}


def type_of(feature: Feature) -> FeatureType:
    return FEATURE_TYPES[type(feature)]


def kind_of(feature: Feature) -> str:
    entry = type_of(feature)
    return entry.kind(feature) if entry.kind else entry.noun


def notes_of(feature: Feature) -> str:
    return str(getattr(feature, type_of(feature).notes_field))


def positions_of(feature: Feature) -> tuple[Position, ...]:
    """Every feature has one of `at`, `points` and `hexes`."""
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
