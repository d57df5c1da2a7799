"""Builds a Map from the tree of one level, with the checks that involve more than one field."""

import typing
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, TypeVar

from fordwright.core.coins import NO_COINS, Coins
from fordwright.core.errors import InputError
from fordwright.core.limits import MOST_NESTING
from fordwright.core.units import MONEY, In
from fordwright.core.words import choose, fold, quoted
from fordwright.formats.mapfile.builds import without_build_trait
from fordwright.formats.mapfile.descriptions import without_shared_traits
from fordwright.formats.mapfile.fog import read_fog
from fordwright.formats.mapfile.grid import read_grid
from fordwright.formats.mapfile.positions import PositionReader, read_hex, read_hexes, read_point
from fordwright.formats.mapfile.scale import parse_scale
from fordwright.formats.mapfile.traits import TraitReader
from fordwright.formats.mapfile.typos import failed_secrets, lost_words
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from fordwright.model.campaign import Campaign
from fordwright.model.features import NOTHING, Amount, Crossing, Named, Place, Region, Toll
from fordwright.model.fog import Fog
from fordwright.model.grid import Grid
from fordwright.model.map import Map
from fordwright.model.party import Traveller
from fordwright.model.positions import AtPlace, Position
from fordwright.model.scale import Scale
from fordwright.model.terrain import STANDARD_TERRAIN, UNKNOWN, CustomTerrain
from fordwright.rules.measures import measures_of
from fordwright.rules.rulebook import Rulebook
from fordwright.serialization.records import Reader, keyed, text_of
from fordwright.serialization.type_hints import RecordField
from fordwright.serialization.yaml_tree import MappingNode, Node, ScalarNode, SequenceNode

T = TypeVar("T")


def _is_empty(node: Node) -> bool:
    return isinstance(node, ScalarNode) and node.plain and node.text in ("", "~", "null")


def value_of(record: Node, key: str) -> Node | None:
    for name, value in record.pairs if isinstance(record, MappingNode) else ():
        if fold(name.text) == key:
            return value
    return None


def items_in(section: Node | None) -> list[Node]:
    if section is None or _is_empty(section):
        return []
    return section.items if isinstance(section, SequenceNode) else [section]


def _ids_in(section: Node | None) -> list[str]:
    """List a section's ids ahead of time, since positions and the legend may name later records."""
    return [
        node.text for record in items_in(section) if isinstance(node := value_of(record, "id"), ScalarNode)
    ]


class LevelReader(Reader):
    """Reads one level, and any other record whose positions are on it."""

    def __init__(
        self,
        level: Node,
        key: str,
        rules: Rulebook,
        warnings: list[str],
        strict: bool,
        coins: Coins = NO_COINS,
    ) -> None:
        sections = {name: node for name, (_, node) in keyed(level, key).items()}
        grid = None
        if "grid" in sections and not _is_empty(sections["grid"]):
            own = map(fold, [*_ids_in(sections.get("terrains")), *rules.keys("T2.terrain")])
            terrains = dict.fromkeys([*STANDARD_TERRAIN, *own, UNKNOWN])
            grid = read_grid(sections["grid"], terrains if strict else None, warnings)
        positions = PositionReader(_ids_in(sections.get("places")), grid.layout if grid else None)
        if "fog" in sections and isinstance(fog := sections["fog"], ScalarNode) and fog.blank:
            warnings.append(
                f"On line {fog.line}, “fog” has nothing under it, so players see the whole map. "
                "Write “fog: {}” to hide it all, or remove the line."
            )
        super().__init__(
            {
                Position: positions.read,
                Point: read_point,
                Hex: read_hex,
                tuple[Hex, ...]: read_hexes,
                Grid: lambda node, key: grid,
                Fog: lambda node, key: read_fog(node, grid, self._scale, warnings),
                Scale: lambda node, key: parse_scale(text_of(node, key)),
                Toll: self._toll,
                Place: self._place,
                Crossing: self._crossing,
                Region: self._region,
                CustomTerrain: self._terrain,
            }
        )
        scale = self.read(sections["scale"], Scale | None, "scale") if "scale" in sections else None
        self._scale: Scale = scale or Scale()
        self.measures = measures_of(self._scale, rules, coins)
        self._rules = rules
        self._trait_keys = {key for kind in rules.all_kinds.values() for key in kind.traits}
        self.positions = positions
        self._gridded = grid is not None
        self._traits = TraitReader(rules, positions, warnings, strict)
        self._warnings = warnings
        self._strict = strict
        self._lines: dict[tuple[type, str], int] = {}

    def read_level(self, node: Node, key: str) -> Map:
        """Read the level. The tree is passed in, since a reader is in a cycle and would keep it all alive."""
        level: Map = self.read(node, Map, key)
        self._check_places_stand_somewhere(level)
        return level

    def record(self, node: Node, record_type: type[T], key: str) -> T:
        record = super().record(node, record_type, key)
        if record_type in _LISTED_AT_TOP and key == _LISTED_AT_TOP[record_type]:
            self._claim_id(typing.cast(Named, record), node.line, key)
            if isinstance(node, MappingNode) and not getattr(record, "secret", True):
                self._warnings += failed_secrets(node)
        if isinstance(node, MappingNode):
            self._warnings += lost_words(node)
        return record

    def is_other_flag(self, name: ScalarNode, record_type: type) -> bool:
        return record_type in (Crossing, Traveller) and self._traits.is_flag(name, record_type)

    def other_keys(
        self, others: MappingNode, field: RecordField, record_type: type, values: Mapping[str, Any]
    ) -> Any:
        if record_type is Traveller:
            return self._traits.of_traveller(others)
        if record_type is Crossing:
            return self._traits.of_crossing(others, values.get("kind", NOTHING))
        return super().other_keys(others, field, record_type, values)

    def _claim_id(self, item: Named, line: int, key: str) -> None:
        if not item.id.strip():
            raise InputError(f"An id in {quoted(key)} is empty.", "Give it a short word.", line=line)
        if first := self._lines.get((type(item), item.id)):
            cause = f"The id {quoted(item.id)} is used twice in {quoted(key)}; the first is on line {first}."
            raise InputError(cause, "Give each its own id.", line=line)
        self._lines[type(item), item.id] = line

    def _toll(self, node: Node, key: str) -> Toll:
        if isinstance(node, ScalarNode):
            return Toll(person=self.read(node, Annotated[Amount, In(MONEY)], key))
        try:
            return self.record(node, Toll, key)
        except InputError as error:
            raise InputError(f"In the toll: {error.cause}", error.remedy, line=error.line) from None

    def _place(self, node: Node, key: str) -> Place:
        place = self.record(node, Place, key)
        at = value_of(node, "at")
        # A place may take its hex's number for its id.
        if place.at == AtPlace(place.id) and at and (on_grid := self.positions.on_grid(at, "at")):
            return replace(place, at=on_grid)
        return place

    def _crossing(self, node: Node, key: str) -> Crossing:
        if self._strict and isinstance(kind := value_of(node, "kind"), ScalarNode) and not kind.blank:
            try:
                choose(kind.text, self._rules.kinds, "kind of crossing")
            except InputError as error:
                raise error.within(line=kind.line) from None
        node, build = without_build_trait(node) if self._may_be_trait("build") else (node, None)
        node, shared = without_shared_traits(node, self._may_be_trait)
        crossing = self.record(node, Crossing, key)
        for own in filter(None, (build, shared)):
            crossing = replace(
                crossing, traits=crossing.traits | self._traits.of_crossing(own, crossing.kind)
            )
        if (crossing.at is None) != bool(crossing.points):
            has = "both “at” and “points”" if crossing.points else "no position"
            remedy = "Give “at” for one that sits on a river or a way, or “points” for one with two ends."
            raise InputError(f"The crossing {quoted(crossing.id)} has {has}.", remedy)
        return crossing

    def _region(self, node: Node, key: str) -> Region:
        region = self.record(node, Region, key)
        if bool(region.hexes) == bool(region.points):
            has = "both “hexes” and “points”" if region.points else "no extent"
            remedy = "List its “hexes”, or give the “points” of its outline."
            raise InputError(f"The region {quoted(region.id)} has {has}.", remedy)
        if region.hexes and not self._gridded:
            cause = f"The region {quoted(region.id)} has hexes, but the map has no grid."
            raise InputError(cause, "Give the “points” of its outline, or add a grid.")
        return region

    def _may_be_trait(self, key: str) -> bool:
        return not self._strict or key in self._trait_keys

    def _terrain(self, node: Node, key: str) -> CustomTerrain:
        terrain = self.record(node, CustomTerrain, key)
        choose(terrain.like, STANDARD_TERRAIN, "terrain to be like")
        return terrain

    def _check_places_stand_somewhere(self, map_: Map) -> None:
        pins = {place.id: place.at.id for place in map_.places if isinstance(place.at, AtPlace)}
        for place_id in pins:
            end = place_id
            for _ in range(MOST_NESTING):
                end = pins.get(end, end)
            if end in pins:
                cause = (
                    f"The place {quoted(place_id)} is at another place, and following that leads to no spot."
                )
                raise InputError(cause, "Give it a hex or [x, y].", line=self._lines[Place, place_id])


_LISTED_AT_TOP: dict[type, str] = {
    typing.get_args(hint)[0]: name
    for name, hint in (typing.get_type_hints(Map) | typing.get_type_hints(Campaign)).items()
    if typing.get_origin(hint) is tuple and name not in ("levels", "tables")
}
