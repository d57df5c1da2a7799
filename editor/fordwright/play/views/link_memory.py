"""The links between levels as players last saw them. A link is seen from either of its ends."""

from collections.abc import Iterable
from dataclasses import replace

from fordwright.geometry.points import Point
from fordwright.model.campaign import Campaign
from fordwright.model.features import Place
from fordwright.model.game import Memory
from fordwright.model.links import Address, Link
from fordwright.play.views.fog import in_view
from fordwright.play.views.known_levels import known_levels
from fordwright.play.views.recall import in_old_order, spots_recalled
from fordwright.play.views.sight import Sight


def held_links(memories: Iterable[Memory]) -> dict[str, Memory]:
    """The memories of links that players still go by, by the link's id."""
    return {memory.id: memory for memory in memories if memory.of == "link" and memory.until is None}


def links_recalled(campaign: Campaign) -> list[Link]:
    """List the links as players last saw them. Their ends may be places that players don't know."""
    own = held_links(campaign.game.memories if campaign.game else ())
    looks = {link.id: _look_of(link) for link in campaign.links} | {it.id: it.link for it in own.values()}
    order = in_old_order((link.id for link in campaign.links), own.values())
    return [link for name in order if (link := looks[name])]


def links_out_of_date(campaign: Campaign, level: str) -> list[Memory]:
    """The memories of the links that end on a level, or did when players last saw them."""
    return [
        memory
        for memory in held_links(campaign.game.memories if campaign.game else ()).values()
        if any(end.level == level for end in _ends(memory.link, _find(campaign, memory.id)))
    ]


def with_link_changes(
    memories: Iterable[Memory], before: Campaign, after: Campaign, step: int
) -> tuple[Memory, ...]:
    """Add the old look of each link that looks different now. A change of secrecy ends its memory."""
    memories = tuple(memories)
    if before.links is after.links:
        return memories
    own = held_links(memories)
    order = in_old_order((link.id for link in before.links), own.values())
    unfogged = {level for level in known_levels(before) if before.level(level).fog is None}
    for name in dict.fromkeys(link.id for link in (*before.links, *after.links)):
        then, now = _find(before, name), _find(after, name)
        if then == now:
            continue
        ends = _ends(then, now)
        if (then and now and then.secret != now.secret) or any(end.level in unfogged for end in ends):
            memories = tuple(memory for memory in memories if (memory.of, memory.id) != ("link", name))
        elif name not in own and (was := _if_known(before, then)) != _if_known(after, now):
            index = order.index(name) if name in order else None
            memories += (Memory(step=step, level=ends[0].level, of="link", id=name, index=index, link=was),)
    return memories


def link_unseen(memory: Memory, campaign: Campaign, level: str, sight: Sight) -> Memory | None:
    """What is left of a link's memory once players have looked round on a level."""

    def is_seen(link: Link | None) -> bool:
        spots = (_spot(campaign, end) for end in _ends(link) if end.level == level)
        return any(spot is not None and sight.reaches(spot) for spot in spots)

    now = _look_of(_find(campaign, memory.id))
    if is_seen(now):
        return None
    if not is_seen(memory.link):
        return memory
    # They see that it has gone, but not where to.
    return replace(memory, link=None) if now else None


def _find(campaign: Campaign, name: str) -> Link | None:
    return next((link for link in campaign.links if link.id == name), None)


def _ends(*links: Link | None) -> list[Address]:
    return [end for link in links if link for end in link.ends]


def _look_of(link: Link | None) -> Link | None:
    if link is None or link.secret:
        return None
    return Link(link.id, link.name, start=link.start, end=link.end, hours=link.hours, one_way=link.one_way)


def _if_known(campaign: Campaign, link: Link | None) -> Link | None:
    """Its look, if both of its ends are in country that players know."""
    spots = ((end.level, _spot(campaign, end)) for end in _ends(link))
    known = all(spot is not None and in_view(campaign.level(level), spot) for level, spot in spots)
    return _look_of(link) if known else None


def _spot(campaign: Campaign, end: Address) -> Point | None:
    """Where players take a place to be. One that has gone unseen is still where it was."""
    if (map := campaign.find_level(end.level)) is None:
        return None
    map = spots_recalled(map, campaign.game.memories if campaign.game else ())
    place = map.find(Place, end.id)
    return map.locate(place.at) if place else None
