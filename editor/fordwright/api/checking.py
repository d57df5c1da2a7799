"""What is in a campaign and what is amiss with it, for `CampaignFile.check`."""

from dataclasses import dataclass

from fordwright.formats.counts import counts_of
from fordwright.formats.key_warnings import broken_links
from fordwright.formats.mapfile import Loaded
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from fordwright.model.campaign import Campaign
from fordwright.model.features import UNSURVEYED
from fordwright.model.links import Address
from fordwright.model.map import Map
from fordwright.network.off_grid import off_grid_warnings
from fordwright.network.sites.build_sites import build_warnings
from fordwright.network.sites.edits import site_title
from fordwright.network.sites.survey import survey
from fordwright.rules.rulebook import Rulebook


@dataclass(frozen=True)
class CheckedSpot:
    """A place, or an unsurveyed site."""

    id: str
    """`LEVEL/ID` on any level but the first."""
    name: str
    kind: str
    level: str
    x: float
    y: float
    hex: Hex | None


@dataclass(frozen=True)
class CheckedLevel:
    id: str
    description: str
    """Its grid and scale, in words."""


@dataclass(frozen=True)
class CheckReport:
    title: str
    season: str
    levels: tuple[CheckedLevel, ...]
    counts: dict[str, int]
    places: tuple[CheckedSpot, ...]
    unsurveyed: tuple[CheckedSpot, ...]
    warnings: tuple[str, ...]


def check_campaign(campaign: Campaign, loaded: Loaded) -> CheckReport:
    levels = campaign.levels
    return CheckReport(
        title=campaign.first_level.title,
        season=campaign.season,
        levels=tuple(CheckedLevel(map.id, _shape(map)) for map in levels),
        counts=counts_of(campaign),
        places=tuple(
            _spot(map, place.id, place.title, place.kind, map.locate(place.at))
            for map in levels
            for place in map.places
        ),
        unsurveyed=tuple(
            _spot(map, site.id, site_title(map, site), UNSURVEYED, site.point)
            for map in levels
            for site in survey(map).unsurveyed
        ),
        warnings=(
            *loaded.warnings,
            *broken_links(campaign),
            *(warning for map in levels for warning in _warnings(campaign, loaded.rules, map)),
        ),
    )


def _spot(map: Map, own_id: str, name: str, kind: str, point: Point) -> CheckedSpot:
    cell = map.layout.hex_at(point) if map.grid else None
    return CheckedSpot(str(Address(map.id, own_id)), name, kind, map.id, point.x, point.y, cell)


def _warnings(campaign: Campaign, rules: Rulebook, map: Map) -> list[str]:
    parties = [party for party in campaign.parties if party.level == map.id]
    found = (*survey(map).warnings, *off_grid_warnings(map, parties), *build_warnings(map, rules))
    return [f"On level {map.id}: {warning}" if map.id else warning for warning in found]


def _shape(map: Map) -> str:
    if grid := map.grid:
        return f"{grid.width} × {grid.height} {grid.layout} hexes of {map.scale}"
    return f"a route map, {map.scale} to the unit"
