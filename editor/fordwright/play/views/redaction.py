"""The campaign as players know it. Their window, routes, odds, journal and exports are made from it alone.

Every record is built afresh from the fields that are named here, so a field added to the model stays
hidden until somebody decides otherwise.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache

from fordwright.geometry.points import Point
from fordwright.model.background import Background
from fordwright.model.campaign import Campaign
from fordwright.model.features import Crossing, Label, Place, River, Road
from fordwright.model.fog import Fog
from fordwright.model.grid import NO_HEX, Grid
from fordwright.model.map import FIRST_LEVEL, Map
from fordwright.model.party import Boat, Party, Traveller
from fordwright.model.positions import AtPlace, Position
from fordwright.model.terrain import UNKNOWN, CustomTerrain
from fordwright.play.views.appearance import crossing_as_seen, place_as_seen
from fordwright.play.views.believed_terrain import believed_realms, with_believed_terrain
from fordwright.play.views.clipping import known_pieces
from fordwright.play.views.descriptions import KnownLinks, notes_in_view
from fordwright.play.views.fog import in_view
from fordwright.play.views.known_game import foes_in_sight, known_game
from fordwright.play.views.known_ids import known_ids
from fordwright.play.views.known_levels import levels_for_players
from fordwright.play.views.known_regions import known_regions, region_ids
from fordwright.play.views.link_memory import links_recalled
from fordwright.play.views.recall import recalled, spots_recalled
from fordwright.rules.boats import is_carried
from fordwright.rules.rulebook import Rulebook


def redact(campaign: Campaign, rules: Rulebook) -> Campaign:
    return known_links(campaign, rules).campaign()


def known_links(campaign: Campaign, rules: Rulebook) -> KnownLinks:
    """Return a rewriter for the GM's texts, after which their links lead only to what players know."""
    levels = [_as_last_seen(campaign, map) for map in levels_for_players(campaign)]
    known, foes = {map.id: _Known(map) for map in levels}, foes_in_sight(campaign)
    ours = (
        known.get(party.level, known[FIRST_LEVEL]).party(party, rules)
        for party in campaign.parties
        if party.side == "players"
    )
    copied = Campaign(
        season=campaign.season,
        calendar=campaign.calendar,
        coins=campaign.coins,
        rules=campaign.rules,
        levels=tuple(
            _level(map, with_believed_terrain(campaign, map), known[map.id], rules) for map in levels
        ),
        links=tuple(
            link
            for link in links_recalled(campaign)
            if all(end.level in known and end.id in known[end.level].place_ids for end in link.ends)
        ),
        parties=(*ours, *foes.parties),
        game=known_game(campaign, rules, foes.groups),
    )

    def renumbered(level: str, item_type: type) -> Mapping[str, str]:
        return known[level].crossing_ids if item_type is Crossing else region_ids(known[level].map)

    return KnownLinks(copied, cache(renumbered))


def crossing_ids(campaign: Campaign, map: Map) -> dict[str, str]:
    """Map the id of each crossing of a level that players know of to its id on their map."""
    return _crossing_ids(spots_recalled(map, campaign.game.memories) if campaign.game else map)


def _crossing_ids(map: Map) -> dict[str, str]:
    return known_ids({each.id: players_see(map, each) for each in map.crossings})


def _as_last_seen(campaign: Campaign, map: Map) -> Map:
    return recalled(map, campaign.game.memories) if campaign.game else map


def _level(map: Map, believed: Map, known: "_Known", rules: Rulebook) -> Map:
    terrain, fog = _terrain_in_view(believed), believed.fog
    terrains = tuple(_custom_terrains(map, terrain))
    return Map(
        id=map.id,
        title=map.title,
        credit=map.credit,
        scale=map.scale,
        style=map.style,
        background=_background(map.background),
        terrains=terrains,
        grid=terrain,
        places=known.places,
        rivers=tuple(piece for river in map.rivers for piece in known.river(river)),
        roads=tuple(piece for road in map.roads if not road.secret for piece in known.road(road)),
        crossings=tuple(
            piece
            for crossing in map.crossings
            if crossing.id in known.crossing_ids
            for piece in known.crossing(crossing, rules)
        ),
        regions=tuple(believed_realms(known_regions(map), map, believed)),
        labels=tuple(known.label(label) for label in map.labels if players_see(map, label)),
        notes=tuple(notes_in_view(map, known.place_ids)),
        fog=fog and Fog(fog.sight, fog.grain, True, fog.first, fog.rows),
    )


def players_see(map: Map, feature: Place | River | Crossing | Label) -> bool:
    if isinstance(feature, River):
        return map.fog is None or bool(known_pieces(map, map.points_of(feature)))
    if feature.secret or map.fog is None:
        return not feature.secret
    if feature.at is None:
        return bool(known_pieces(map, map.points_of(feature)))
    return in_view(map, map.locate(feature.at))


class _Known:
    """Copies features, cut to what is in view and loosed from places that players don't have."""

    def __init__(self, map: Map) -> None:
        self.map = map
        self.places = tuple(_places(map))
        self.place_ids = frozenset(place.id for place in self.places if not place.rumoured)
        self.crossing_ids = _crossing_ids(map)

    def river(self, river: River) -> Iterator[River]:
        source = self.map.locate(river.points[0])
        for piece_id, points, _ in self._pieces(river):
            yield River(
                piece_id,
                river.title if piece_id != river.id and river.name is None else river.name,
                size=river.size,
                kind=river.kind,
                width_ft=river.width_ft,
                depth_ft=river.depth_ft,
                current_mph=river.current_mph,
                # Where it only comes out of the fog, it must not be drawn on to the map's edge.
                spring=river.spring or self.map.locate(points[0]) != source,
                flood_days=min(river.flood_days, 1),
                name_near=self._name_near(river),
                points=points,
            )

    def road(self, road: Road) -> Iterator[Road]:
        for piece_id, points, whole in self._pieces(road):
            length, hours = (road.length, road.hours) if whole else (None, None)
            yield Road(
                piece_id,
                road.name,
                road_class=road.road_class,
                length=length,
                hours=hours,
                name_near=self._name_near(road),
                points=points,
            )

    def crossing(self, crossing: Crossing, rules: Rulebook) -> Iterator[Crossing]:
        seen = crossing_as_seen(crossing, rules)
        pins = {key: self._position(at) for key, at in seen.traits.items() if isinstance(at, AtPlace)}
        seen = replace(seen, id=self.crossing_ids[crossing.id], traits=seen.traits | pins)
        if seen.at is None:
            yield from (replace(seen, id=name, points=points) for name, points, _ in self._pieces(seen))
        else:
            yield replace(seen, at=self._position(seen.at))

    def label(self, label: Label) -> Label:
        return Label(
            id=label.id,
            text=label.text,
            at=self._position(label.at),
            size=label.size,
            angle=label.angle,
            colour=label.colour,
            italic=label.italic,
            spacing=label.spacing,
            curve=label.curve,
        )

    def _boat(self, party: Party, start_known: bool, rules: Rulebook) -> Boat | None:
        """Players don't know of a boat that lies in country that they have not seen."""
        boat = party.boat
        if boat is None or is_carried(rules, party):
            return boat and Boat(boat.kind, boat.count)
        if boat.at is None:
            return boat if start_known or party.at is None else None
        seen = (start_known or not party.level) and in_view(self.map, self.map.locate(boat.at))
        return replace(boat, at=self._position(boat.at)) if seen else None

    def party(self, party: Party, rules: Rulebook) -> Party:
        start = party.at is not None and in_view(self.map, self.map.locate(party.at))
        return Party(
            party.id,
            party.name,
            at=self._position(party.at) if party.at is not None and start else None,
            level=party.level if start else FIRST_LEVEL,
            crosses=party.crosses,
            bulk=party.bulk,
            boat=self._boat(party, start, rules),
            purse=party.purse,
            rations=party.rations,
            pace=party.pace,
            guide=party.guide,
            members=tuple(Traveller(member.name, member.kind, member.traits) for member in party.members),
        )

    def _name_near(self, line: River | Road) -> Point | None:
        return line.name_near if line.name_near and in_view(self.map, line.name_near) else None

    def _position(self, position: Position) -> Position:
        unknown = isinstance(position, AtPlace) and position.id not in self.place_ids
        return self.map.locate(position) if unknown else position

    def _pieces(self, line: River | Road | Crossing) -> Iterator[tuple[str, tuple[Position, ...], bool]]:
        """Each stretch in view: an id for it, its points, and whether it is the whole line."""
        points = self.map.points_of(line)
        if not (pieces := known_pieces(self.map, points)):
            return
        as_given: dict[Point, Position] = dict(zip(points, map(self._position, line.points), strict=True))
        for number, piece in enumerate(pieces, 1):
            piece_id = line.id if number == 1 else f"{line.id}~{number}"
            yield piece_id, tuple(as_given.get(point, point) for point in piece), piece == points


def _places(map: Map) -> Iterator[Place]:
    for place in map.places:
        at = map.locate(place.at) if isinstance(place.at, AtPlace) else place.at
        if players_see(map, place):
            yield place_as_seen(map, place)
        elif place.rumoured and not place.secret:
            yield Place(place.id, place.name, at=at, rumoured=True)


def _background(background: Background | None) -> Background | None:
    """The GM's own picture may be keyed, so players get it only if the GM has said so."""
    if background is None or not (background.players_image or background.players_see_image):
        return None
    return Background(
        background.players_image or background.image,
        background.top_left,
        background.size,
        angle=background.angle,
        skew=background.skew,
        as_map=True,
        players_see_image=True,
    )


def _terrain_in_view(map: Map) -> Grid | None:
    """Copy the terrain in view with new letters, since the GM's legend tells of terrain yet unseen."""
    if (grid := map.grid) is None:
        return None
    rows = grid.rows if map.fog is None else _fogged_rows(grid, map.fog)
    distinct = set(rows)  # Under fog, most are the same blank row.
    names = {letter: grid.legend.get(letter, UNKNOWN) for letter in set().union(*distinct) - {NO_HEX}}
    fresh = Grid(grid.layout, grid.first)
    letters = {}
    for old, name in sorted(names.items(), key=lambda pair: (pair[1] != UNKNOWN, pair[1])):
        fresh, letters[ord(old)] = fresh.with_letter_for(name)
    relettered = {row: row.translate(letters) for row in distinct}
    return replace(fresh, rows=tuple(relettered[row] for row in rows))


def _fogged_rows(grid: Grid, fog: Fog) -> tuple[str, ...]:
    blank = "\0" * grid.width
    rows: dict[int, list[str]] = {}
    for cell, _ in fog.known():
        if grid.spans(cell):
            row, column = cell.row - grid.first.row, cell.column - grid.first.column
            if row not in rows:
                rows[row] = list(blank)
            rows[row][column] = grid.rows[row][column]
    return tuple("".join(rows[row]) if row in rows else blank for row in range(grid.height))


def _custom_terrains(map: Map, grid: Grid | None) -> Iterator[CustomTerrain]:
    in_use = set(grid.legend.values()) if grid else set()
    for custom in sorted(map.terrains, key=lambda custom: custom.id):
        if custom.id in in_use:
            yield CustomTerrain(
                custom.id, custom.name, custom.like, custom.colour, custom.glyph, custom.image, custom.speed
            )
