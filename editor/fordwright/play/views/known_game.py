"""The game as players know it: their own groups, the GM's that they can see, and their journal."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from fordwright.core.sharing import RunningMap
from fordwright.geometry.points import Point
from fordwright.model.calendar import Time
from fordwright.model.campaign import Campaign
from fordwright.model.game import Game, GameState, Group, JournalEntry, Trail
from fordwright.model.party import Party
from fordwright.play.groups import groups_on, is_players_group
from fordwright.play.views.sight import Sight, watchers_on
from fordwright.rules.marching import morning
from fordwright.rules.rulebook import Rulebook


class Foes(NamedTuple):
    """The GM's parties and groups, with nothing but their names and positions."""

    parties: tuple[Party, ...]
    groups: tuple[Group, ...]


def foes_in_sight(campaign: Campaign) -> Foes:
    groups, parties, seen = groups_on(campaign), [], []
    theirs = [party for party in campaign.parties if party.side == "gm"]
    sights = {
        map.id: Sight.of(map, watchers_on(campaign, groups, map.id)) for map in campaign.levels if theirs
    }
    lost = [group for group in groups if group.believed_at and campaign.is_players(group.party)]

    def shown_at(level: str, at: Point) -> Point | None:
        """The lost put what they see at the same bearing from where they think they are."""
        if sights[level].reaches(at):
            return at
        for group in (group for group in lost if group.level == level):
            if (believed := group.believed_at) and Sight(campaign.level(level), [(group.at,)]).reaches(at):
                return Point(
                    round(at.x + believed.x - group.at.x, 6), round(at.y + believed.y - group.at.y, 6)
                )
        return None

    for party in theirs:
        own = [group for group in groups if group.party == party.id]
        if near := [(group, at) for group in own if (at := shown_at(group.level, group.at))]:
            seen += [
                Group(id=it.id, party=it.party, level=it.level, at=at, bank=it.bank if at == it.at else None)
                for it, at in near
            ]
            parties.append(Party(party.id, party.name, side="gm"))
        elif (
            not own
            and party.at is not None
            and (at := shown_at(party.level, campaign.level(party.level).locate(party.at)))
        ):
            parties.append(Party(party.id, party.name, at, level=party.level, side="gm"))
    return Foes(tuple(parties), tuple(seen))


def known_game(campaign: Campaign, rules: Rulebook, foes: Sequence[Group]) -> Game | None:
    """Redact the game. The result has no courses, since those were planned with the GM's knowledge."""
    if (game := campaign.game) is None:
        return None
    ours = [_own(group) for group in groups_on(campaign) if campaign.is_players(group.party)]
    time = game.now.time
    if any(party.side == "gm" for party in campaign.parties):
        # The world's clock keeps up with the GM's parties too.
        time = min(time, max([Time(time.day, morning(rules)), *(group.time for group in ours)]))
    now = GameState(
        time=time, weather=game.now.weather, date_shift=game.now.date_shift, groups=(*ours, *foes)
    )
    in_sight = {group.id for group in foes}
    players = {group for group in {it.group for it in game.trails} if is_players_group(campaign, group)}
    false = _known_to_be_false(game, players)
    return Game(
        now=now,
        journal=tuple(filter(None, _all_as_told(game.journal))),
        trails=tuple(
            bare
            for index, (trail, bare) in enumerate(zip(game.trails, _bare_trails(game.trails), strict=True))
            if (
                trail.known_to != "gm" and index not in false
                if trail.group in players
                else trail.known_to == "players" and trail.group in in_sight
            )
        ),
    )


def _known_to_be_false(game: Game, players: set[str]) -> set[int]:
    """The indexes of the supposed trails of groups that have since been found.

    A group that is lost still believes in those that lead unbroken to where it thinks it is.
    """
    believed = {group.id: group.believed_at for group in game.now.groups if group.id in players}
    false = set()
    for index, trail in reversed(list(enumerate(game.trails))):
        if trail.known_to == "players" and trail.group in believed:
            if trail.points[-1:] == (believed[trail.group],):
                believed[trail.group] = trail.points[0]
            else:
                believed[trail.group] = None
                false.add(index)
    return false


def _own(group: Group) -> Group:
    """A lost group is where it believes it is."""
    return Group(
        id=group.id,
        party=group.party,
        members=group.members,
        level=group.level,
        at=group.believed_at or group.at,
        bank=None if group.believed_at else group.bank,
        time=group.time,
        purse=group.purse,
        harm=group.harm,
        rations=group.rations,
        pace=group.pace,
        conditions=tuple(
            replace(each, left_at=each.left_at and (group.believed_at or each.left_at))
            for each in group.conditions
            if not each.suggested
        ),
        today=group.today,
        boat=replace(group.boat, at=group.boat.believed_at, bank=None, believed_at=None)
        if group.boat and group.boat.believed_at
        else group.boat,
        afloat=group.afloat,
    )


def _as_told(entry: JournalEntry) -> JournalEntry | None:
    if entry.secret and not entry.told:
        return None
    if entry.secret:
        mark = entry.mark if entry.rule else None
        return JournalEntry(time=entry.time, kind=entry.kind, text=entry.told, rule=entry.rule, mark=mark)
    text = entry.text
    if entry.veiled and entry.total is not None:
        text = f"{entry.who or 'Rolled'}: {entry.total} on {entry.dice}."
    rule = "" if entry.veiled else entry.rule
    return JournalEntry(
        time=entry.time,
        kind=entry.kind,
        text=text,
        rule=rule,
        mark=entry.mark if rule else None,
        who=entry.who,
        dice=entry.dice,
        total=entry.total,
        fate=entry.fate,
    )


def _bare(trail: Trail) -> Trail:
    return Trail(group=trail.group, level=trail.level, points=trail.points)


_all_as_told = RunningMap(_as_told)
_bare_trails = RunningMap(_bare)
