"""The contents of a gazetteer, which each format lays out in its own way."""

import itertools
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from fordwright.core.words import capitalised, counted
from fordwright.formats.gazetteer.crossing_facts import about_crossing, odds_of, party_title, terms_of
from fordwright.formats.region_tables import encounters_text
from fordwright.geometry.points import Box, Point
from fordwright.model.campaign import Campaign
from fordwright.model.edits.levels import far_end, level_title, links_at, place_at
from fordwright.model.edits.terrain import terrain_title
from fordwright.model.feature_types import type_of
from fordwright.model.features import PLACE_KINDS, Crossing, Named, Note, Place
from fordwright.model.key import Key, Keyed, KeyRef, LevelKey
from fordwright.model.links import Address
from fordwright.model.map import FIRST_LEVEL, Map, Ref
from fordwright.model.point_crawl import scale_sentence
from fordwright.model.positions import AtPlace
from fordwright.network.graph.levels import plan_campaign
from fordwright.network.graph.planner import LevelStop
from fordwright.network.graph.routes import Route
from fordwright.network.key_order import hex_order
from fordwright.network.link_titles import describe_link
from fordwright.network.sites.edits import site_title
from fordwright.network.sites.survey import survey
from fordwright.network.titles import heading_of
from fordwright.play.views.number_formats import duration
from fordwright.play.wording import opening
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.specs import RuleText

MARKS_EXPLAINED = "S: the source says so. R: our reading of it. H: a house rule."

MOST_TIMED_PLACES = 12
"""As many columns as a page has room for."""
_MOST_PLACES_WITH_WIDE_COLUMNS = 8
_GOLDEN = 0.618034


class LinkEnds(NamedTuple):
    """A link between levels, as seen from one of its ends."""

    near: KeyRef
    far: Keyed | None
    notes: str
    """In Markdown."""


class KeyEntry(NamedTuple):
    number: str
    title: str
    about: str
    lines: tuple[str, ...] = ()
    """Facts, in plain text."""
    keyed: Keyed | None = None
    """Has the notes and the description, in Markdown, and the picture."""
    link: LinkEnds | None = None


class Times(NamedTuple):
    about: str
    places: tuple[KeyEntry, ...]
    rows: tuple[tuple[str, ...], ...]
    """Row i has the times from each place before it."""


@dataclass(frozen=True)
class Gazetteer:
    """The gazetteer of one level, which is one chapter of a campaign's."""

    title: str
    about: str
    sections: dict[str, tuple[KeyEntry, ...]]
    times: Times | None
    rules: tuple[RuleText, ...]
    credits: tuple[str, ...]
    key: Key
    """For following links."""
    numbers: Mapping[KeyRef, str] = field(default_factory=dict)
    """Of every entry in any chapter. One on another level has that level's title before it."""

    @cached_property
    def entries(self) -> dict[KeyRef, KeyEntry]:
        """The entries that a link can lead to, in order."""
        return {it.keyed.ref: it for entries in self.sections.values() for it in entries if it.keyed}


def key_numbers(map: Map, area: Box | None) -> dict[Ref, str]:
    """Number the places and then the crossings, each in hex order."""
    spots = (
        {Ref.to(place): map.locate(place.at) for place in map.places},
        {Ref(Crossing, name): placement.point for name, placement in survey(map).placements.items()},
    )
    ordered = (
        ref
        for points in spots
        for ref in sorted(points, key=lambda ref: (hex_order(map, points[ref]), points[ref]))
        if _within(area, points[ref])
    )
    return {ref: str(number) for number, ref in enumerate(ordered, 1)}


def chapters_of(
    campaign: Campaign,
    rules: Rulebook,
    area: Box | None,
    progress: Callable[[float], None],
    levels: Sequence[str],
) -> list[Gazetteer]:
    """A gazetteer of each level, which can refer to the others. The last has the rules and credits of all."""
    books: list[Gazetteer] = []
    for level in levels:
        book = gazetteer_of(
            campaign, rules, area, lambda it: progress((len(books) + it) / len(levels)), level
        )
        books.append(replace(book, title=level_title(campaign.level(level))) if level else book)
    afar = {
        ref: f"{book.title} {entry.number}".strip() for book in books for ref, entry in book.entries.items()
    }
    used = {rule.id for book in books for rule in book.rules}
    in_force = tuple(rule for rule in rules.rules.values() if rule.id in used)
    credits = tuple(dict.fromkeys(credit for book in books for credit in book.credits))
    return [
        replace(
            book,
            numbers=afar | {ref: entry.number for ref, entry in book.entries.items()},
            rules=in_force if book is books[-1] else (),
            credits=credits if book is books[-1] else (),
        )
        for book in books
    ]


def gazetteer_of(
    campaign: Campaign,
    rules: Rulebook,
    area: Box | None,
    progress: Callable[[float], None],
    level: str = FIRST_LEVEL,
) -> Gazetteer:
    """Compile one level's gazetteer. Give it a redacted campaign for the players' copy."""
    map = campaign.level(level)
    numbers = key_numbers(map, area)
    key = Key(campaign)
    written = key.level(level)
    keyed = [(written.entries[ref], number) for ref, number in numbers.items()]
    places = {
        it.feature: _place(map, it.feature, number)._replace(keyed=it)
        for it, number in keyed
        if isinstance(it.feature, Place)
    }
    crossings = {
        it.feature: _crossing(campaign, map, rules, it.feature, number)._replace(keyed=it)
        for it, number in keyed
        if isinstance(it.feature, Crossing)
    }
    hexes = list(_hex_notes(written, area))
    # A hex's own note comes before the places in it.
    merged = [*hexes, *((map.locate(place.at), entry) for place, entry in places.items())]
    merged.sort(key=lambda pair: hex_order(map, pair[0]))
    sections = {
        "Regions": tuple(_regions(campaign, written, area)),
        "Places and hexes" if hexes and map.grid else "Places": tuple(entry for _, entry in merged),
        "Links": tuple(_links(campaign, key, map, places)),
        "Crossings": tuple(crossings.values()),
        "Unsurveyed": tuple(_unsurveyed(map, area)),
        "Notes": tuple(_other_notes(written, area)),
    }
    used = {rule.id for crossing in crossings for rule in rules.rules_for(crossing)}
    in_force = tuple(rule for rule in rules.rules.values() if rule.id in used)
    packs = {rule.pack for rule in in_force}
    return Gazetteer(
        map.title or "Gazetteer",
        f"{scale_sentence(map)} Odds and times are for {party_title(campaign)}, in {campaign.season}.",
        {heading: entries for heading, entries in sections.items() if entries},
        _times(campaign, map, rules, places, progress),
        in_force,
        tuple(filter(None, (map.credit, *(pack.credit for pack in rules.packs if pack.title in packs)))),
        key,
    )


def _within(area: Box | None, point: Point) -> bool:
    return area is None or area.holds(point)


def _hex_of(map: Map, point: Point) -> str:
    return f"hex {map.hex_number_at(point)}" if map.grid else ""


def _phrase(*parts: str | bool) -> str:
    return ", ".join(part for part in parts if isinstance(part, str) and part)


def _place(map: Map, place: Place, number: str) -> KeyEntry:
    kind, point = place.kind.replace("-", " "), map.locate(place.at)
    unnamed = place.name == ""
    about = _phrase(
        not unnamed and kind, _hex_of(map, point), place.secret and "secret", place.rumoured and "rumoured"
    )
    return KeyEntry(number, capitalised(kind) if unnamed else place.title, about)


def _links(campaign: Campaign, key: Key, map: Map, places: dict[Place, KeyEntry]) -> Iterator[KeyEntry]:
    for place, entry in places.items():
        for link in links_at(campaign, here := Address(map.id, place.id)):
            about = _phrase(f"at {entry.number}. {entry.title}", link.hours > 0 and duration(link.hours))
            title = opening(describe_link(campaign, link, here))
            there = place_at(campaign, far := far_end(link, here))
            beyond = key.get(KeyRef(far.level, Ref.to(there))) if there else None
            yield KeyEntry("", title, about, link=LinkEnds(KeyRef(map.id, Ref.to(place)), beyond, link.notes))


def _crossing(campaign: Campaign, map: Map, rules: Rulebook, crossing: Crossing, number: str) -> KeyEntry:
    about, odds = about_crossing(map, rules, crossing), odds_of(campaign, map, rules, crossing)
    ids = ", ".join(rule.id for rule in rules.rules_for(crossing))
    facts = " ".join([*terms_of(crossing, campaign.coins), odds, *([f"Rules: {ids}."] if ids else [])])
    title = crossing.name or rules.kind(crossing.kind).label
    return KeyEntry(number, title, about, (facts,))


def _regions(campaign: Campaign, written: LevelKey, area: Box | None) -> Iterator[KeyEntry]:
    """Yield the entries for realms, provinces and then named country."""
    map, places = written.map, defaultdict(list)
    for place in map.places:
        for region in map.regions_at(map.locate(place.at)):
            places[region.id].append(place)
    ranks = {"realm": 0, "province": 1}
    for region in sorted(map.regions, key=lambda it: (ranks.get(it.kind, len(ranks)), it.title)):
        keyed = written.entries[Ref.to(region)]
        if (region.name == "" and keyed.is_blank) or not (
            area is None or area.meets(Box.around(map.points_of(region)))
        ):
            continue
        size = counted(len(region.hexes), "hex", "hexes") if region.hexes else ""
        inside = sorted(places[region.id], key=_importance)
        names = ", ".join(place.title for place in inside[:MOST_TIMED_PLACES] if place.name != "")
        table = "; ".join(encounters_text(campaign, region).splitlines())
        lines = (names and f"Chief places: {names}.", table and f"Encounters: {table}")
        about = _phrase(region.kind.replace("-", " "), size, region.secret and "secret")
        yield KeyEntry("", heading_of(map, region), about, tuple(filter(None, lines)), keyed)


def _unsurveyed(map: Map, area: Box | None) -> Iterator[KeyEntry]:
    for site in sorted(survey(map).unsurveyed, key=lambda site: site.point):
        if _within(area, site.point):
            yield KeyEntry("", capitalised(site_title(map, site)), _hex_of(map, site.point))


def _hex_notes(written: LevelKey, area: Box | None) -> Iterator[tuple[Point, KeyEntry]]:
    map = written.map
    for keyed in written.entries.values():
        note = keyed.feature
        if isinstance(note, Note) and not keyed.is_blank and _within(area, point := map.locate(note.at)):
            title = capitalised(_hex_of(map, point) or f"at {point.x:.1f}, {point.y:.1f}")
            terrain = map.grid.terrain_at(map.layout.hex_at(point)) if map.grid else None
            about = terrain_title(map, terrain).lower() if terrain else ""
            yield point, KeyEntry("", title, about, keyed=keyed)


def _other_notes(written: LevelKey, area: Box | None) -> Iterator[KeyEntry]:
    map = written.map
    for keyed in written.entries.values():
        feature = keyed.feature
        if keyed.is_blank or type_of(feature).own_section:
            continue
        if area is None or area.meets(Box.around(map.points_of(feature))):
            title = heading_of(map, feature) if isinstance(feature, Named) else keyed.title
            about = _phrase(keyed.kind, getattr(feature, "secret", False) and "secret")
            yield KeyEntry("", title, about, keyed=keyed)


def _importance(place: Place) -> tuple[bool, int]:
    return place.name == "", PLACE_KINDS.index(place.kind) if place.kind in PLACE_KINDS else len(PLACE_KINDS)


def _trip_time(hours: float, day: float, days: str) -> str:
    count = round(hours / day, 1 if hours < 10 * day else 0) if day else 0
    return f"{count:,g} {days}" if count > 1 else duration(hours)


def _times(
    campaign: Campaign,
    map: Map,
    rules: Rulebook,
    places: dict[Place, KeyEntry],
    progress: Callable[[float], None],
) -> Times | None:
    # Equals are taken from all over the key, which runs from west to east, and not from its start.
    scattered = {place: index * _GOLDEN % 1 for index, place in enumerate(places)}
    ranked = sorted(places, key=lambda place: (_importance(place), scattered[place]))
    greatest = set(ranked[:MOST_TIMED_PLACES])
    timed = [place for place in places if place in greatest]
    if len(timed) < 2:
        return None
    pairs = list(itertools.combinations(timed, 2))
    cells, day = {}, float(rules.number("T1.hours_per_day"))
    days = "days" if len(timed) <= _MOST_PLACES_WITH_WIDE_COLUMNS else "d"
    for done, (start, end) in enumerate(pairs):
        progress(done / len(pairs))
        stops = [LevelStop(map.id, AtPlace(place.id)) for place in (start, end)]
        route = plan_campaign(campaign, rules, campaign.first_party, stops)
        cells[start, end] = _trip_time(route.hours, day, days) if isinstance(route, Route) else "–"
    which = f" between the {len(timed)} chief places" if len(timed) < len(places) else ""
    about = (
        f"Time on the move{which}, by the fastest route. "
        f"A day's travel is {day:g} hours, and longer trips are in days{' (d)' * (days == 'd')}."
        + (" A dash means that there is no route." if "–" in cells.values() else "")
    )
    rows = tuple(tuple(cells[start, end] for start in timed[:index]) for index, end in enumerate(timed))
    return Times(about, tuple(places[place] for place in timed), rows)
