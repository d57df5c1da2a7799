"""Which of the players' groups saw the event that a line of the journal tells."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from fordwright.model.campaign import Campaign
from fordwright.model.features import Crossing, River
from fordwright.model.game import Group, JournalEntry
from fordwright.model.map import Map
from fordwright.network.sites.records import REACH
from fordwright.network.sites.survey import survey
from fordwright.play.views.known_levels import known_levels
from fordwright.play.views.sight import Observer, Sight, watchers_on


class Event(NamedTuple):
    actor: Group | None = None
    """Whose action it is. None if it is the world's."""
    feature: River | Crossing | None = None
    """Where it happens, if not simply where the actor stands."""
    present: Collection[str] = ()
    """The ids of parties that are there, wherever their tokens stand."""
    overt: bool = False
    """It could be seen by someone who is not of the actor's party."""


def witnessed(entry: JournalEntry, campaign: Campaign, groups: Sequence[Group], event: Event) -> JournalEntry:
    """Add an entry's position and witnesses. One with no witness is kept from players altogether."""
    map, actor, feature = campaign.level(entry.level), event.actor, event.feature
    at = actor.at if actor and actor.level == map.id else None
    if isinstance(feature, Crossing):
        at = map.points_of(feature)[0]
    seen_by = [party for party in event.present if campaign.is_players(party)]
    hidden = isinstance(feature, Crossing) and feature.secret
    ours = actor is not None and campaign.is_players(actor.party)
    if actor and ours and not hidden:
        seen_by.append(actor.id)
    known = False
    if not hidden and (actor is None or ours or event.overt):
        for watcher in watchers_on(campaign, groups, map.id):
            if watcher.id not in seen_by and (
                _sees(map, watcher, feature) if feature else at and Sight.of(map, [watcher]).reaches(at)
            ):
                seen_by.append(watcher.id)
        # With no fog the whole map is known, and so is what befalls it.
        foes = (actor is not None and not ours) or not all(campaign.is_players(it) for it in event.present)
        known = map.fog is None and feature is not None and not foes
        known = known and map.id in known_levels(campaign, groups)
    if seen_by or known:
        return replace(entry, at=at, witnesses=tuple(dict.fromkeys(seen_by)))
    return replace(entry, at=at, secret=True, told="")


def _sees(map: Map, watcher: Observer, feature: River | Crossing) -> bool:
    """Whether an observer sees a feature. One who is at a crossing does, however short their sight."""
    if isinstance(feature, Crossing) and (placement := survey(map).placements.get(feature.id)):
        ends = (placement.point, *placement.line[:1], *placement.line[-1:])
        if any(math.dist(watcher.at, end) <= REACH / 5 for end in ends):
            return True
    return Sight.of(map, [watcher]).takes_in(feature)
