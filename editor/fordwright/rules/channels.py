"""The water or gap that a crossing spans, and its size where the map does not state one (B1)."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, TypeVar

from fordwright.model.features import River, RiverKind, RiverSize, RoadClass
from fordwright.rules.rulebook import Rulebook

T = TypeVar("T")
GapKind: TypeAlias = RiverKind | Literal["lake", "marsh"]


@dataclass(frozen=True, slots=True)
class BuildSite:
    """What a crossing passes over and what leads to it. `network.sites.build_sites` reads it off the map."""

    kind: GapKind = "water"
    size: RiverSize = "river"
    width_ft: float | None = None
    depth_ft: float | None = None
    current_mph: float | None = None
    """Each of the three is None unless the river states it."""
    way: RoadClass = "road"
    in_town: bool = False

    @classmethod
    def on(cls, river: River) -> "BuildSite":
        return cls(river.kind, river.size, river.width_ft, river.depth_ft, river.current_mph)


@dataclass(frozen=True, slots=True)
class Channel:
    """The river, chasm, lake or marsh. The current is that of a day with no flood."""

    width_ft: float
    depth_ft: float
    current_mph: float


def channel_of(rules: Rulebook, site: BuildSite) -> Channel:
    row = site.kind if site.kind in ("chasm", "marsh") else site.size
    current = build_figure(rules, "current_mph") if site.kind in ("water", "toxic") else 0
    return Channel(
        stated_or(site.width_ft, build_figure(rules, f"width_ft.{row}")),
        stated_or(site.depth_ft, build_figure(rules, f"depth_ft.{row}")),
        stated_or(site.current_mph, current),
    )


def build_figure(rules: Rulebook, name: str) -> float:
    """Return one of the numbers of rule B1, such as `width_ft.stream`."""
    return float(rules.number(f"B1.{name}"))


def stated_or(value: T | None, otherwise: T) -> T:
    return otherwise if value is None else value
