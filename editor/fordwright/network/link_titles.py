"""Links and their ends in words."""

from fordwright.core.words import quoted
from fordwright.model.campaign import Campaign
from fordwright.model.edits.levels import far_end, level_title, place_at
from fordwright.model.links import Address, Link
from fordwright.network.titles import title_of


def address_title(campaign: Campaign, address: Address, seen_from: str) -> str:
    """The place's name, with its level's unless that is the one that it is seen from."""
    if (place := place_at(campaign, address)) is None:
        return f"{quoted(str(address))}, which is no place"
    map = campaign.level(address.level)
    return title_of(map, place) + (f" ({level_title(map)})" if map.id != seen_from else "")


def describe_link(campaign: Campaign, link: Link, near: Address) -> str:
    """Describe a link as seen from one of its ends."""
    way = "from" if link.one_way and near == link.end else "to"
    kind = ", ".join(["one way"] * link.one_way + ["secret"] * link.secret)
    where = address_title(campaign, far_end(link, near), near.level)
    return f"{link.name or 'Link'} {way} {where}" + (f", {kind}" if kind else "")
