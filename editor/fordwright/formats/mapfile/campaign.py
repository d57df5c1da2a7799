"""Builds a Campaign from a map file's tree. The first level's keys are among the campaign's own."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from fordwright.core.coins import NO_COINS, Coins, checked_coins
from fordwright.core.errors import InputError
from fordwright.core.limits import MOST_LEVELS, refuse_past
from fordwright.core.words import fold, quoted, suggestion
from fordwright.formats.mapfile.reader import LevelReader, items_in, value_of
from fordwright.model.campaign import Campaign
from fordwright.model.features import Region
from fordwright.model.game import Command, Memory
from fordwright.model.links import Address, Link
from fordwright.model.map import FIRST_LEVEL, Map
from fordwright.model.party import Boat, Party
from fordwright.model.positions import Position
from fordwright.rules.rulebook import Rulebook
from fordwright.serialization.records import Reader, keyed, text_of, unknown_key
from fordwright.serialization.type_hints import fields_by_key
from fordwright.serialization.yaml_tree import MappingNode, Node, ScalarNode

_THE_MAP = "the map"
_CAMPAIGN_KEYS = fields_by_key(Campaign)
_MAP_KEYS = {key: field for key, field in fields_by_key(Map).items() if key != "id"}


def read_tree(tree: MappingNode, rules: Rulebook, warnings: list[str], strict: bool = True) -> Campaign:
    """Read a campaign. Unless `strict`, unknown kinds, traits and terrains are kept as typed."""
    pairs = keyed(tree, _THE_MAP)
    own = MappingNode(tree.line, [pair for key, pair in pairs.items() if key in _MAP_KEYS])
    coins = _coins(value_of(tree, "coins"))
    readers = {FIRST_LEVEL: LevelReader(own, _THE_MAP, rules, warnings, strict, coins)}
    typed: dict[str, tuple[Node, str]] = {FIRST_LEVEL: (own, _THE_MAP)}
    further = items_in(value_of(tree, "levels"))
    refuse_past(len(further) + 1, MOST_LEVELS, "levels")
    for node in further:
        level_id = _level_id(node, readers)
        readers[level_id] = LevelReader(node, "levels", rules, warnings, strict, coins)
        typed[level_id] = node, "levels"
    levels = tuple(readers[level].read_level(*typed[level]) for level in readers)
    for key, (name, _) in pairs.items():
        if key not in _MAP_KEYS and key not in _CAMPAIGN_KEYS:
            raise unknown_key(name, [field.key for field in (_MAP_KEYS | _CAMPAIGN_KEYS).values()], _THE_MAP)

    first = readers[FIRST_LEVEL]
    # What players remember may be of a kind that the rules have since lost.
    lenient = LevelReader(MappingNode(tree.line, []), _THE_MAP, rules, [], strict=False)
    lenient.add_special(
        {
            Region: lambda node, key: lenient.record(node, Region, key),
            Address: lambda node, key: _address(text_of(node, key), readers),
        }
    )
    first.add_special(
        {
            Memory: lambda node, key: lenient.record(node, Memory, key),
            Party: lambda node, key: _party(node, key, readers),
            Address: lambda node, key: _place_address(text_of(node, key), readers),
            Command: lambda node, key: _read_command(first, node, key),
        }
    )
    rest = [pair for key, pair in pairs.items() if key not in _MAP_KEYS and key != "levels"]
    return replace(first.record(MappingNode(tree.line, rest), Campaign, _THE_MAP), levels=levels)


def broken_links(campaign: Campaign, tree: MappingNode) -> Iterator[InputError]:
    """An error for each end of a link that is no place."""
    places = [Address(map.id, place.id) for map in campaign.levels for place in map.places]
    known = set(places)
    link: Link
    for link, node in zip(campaign.links, items_in(value_of(tree, "links")), strict=True):
        for end in (end for end in (link.start, link.end) if end not in known):
            cause = f"The link {quoted(link.id)} ends at {quoted(str(end))}, which is no place."
            remedy = suggestion(str(end), [str(place) for place in places]) if places else "Add the place."
            yield InputError(cause, remedy, line=node.line)


def _coins(node: Node | None) -> Coins:
    """Read the coins. They are read first, as any sum may be typed in them."""
    if node is None:
        return NO_COINS
    try:
        return checked_coins(Reader().read(node, Coins | None, "coins") or NO_COINS)
    except InputError as error:
        raise error.within(line=node.line) from None


def _level_id(node: Node, taken: Mapping[str, object]) -> str:
    pair = keyed(node, "levels").get("id")
    level_id = text_of(pair[1], "id") if pair else ""
    if not level_id.strip() or "/" in level_id:
        raise InputError("A level needs an id, with no “/” in it.", "Give it a short word.", line=node.line)
    if level_id in taken:
        cause = f"The id {quoted(level_id)} is used twice in “levels”."
        raise InputError(cause, "Give each its own id.", line=node.line)
    return level_id


def _address(text: str, readers: Mapping[str, LevelReader]) -> Address:
    """Parse `LEVEL/ID`, unless the slash is part of a hex corner or of an id on the first level."""
    prefix, slash, rest = text.partition("/")
    if slash and prefix and text not in readers[FIRST_LEVEL].positions.place_ids:
        for level in sorted(readers, key=lambda level: level != prefix):
            if level and fold(level) == fold(prefix):
                return Address(level, rest.strip())
    return Address(FIRST_LEVEL, text)


def _place_address(text: str, readers: Mapping[str, LevelReader]) -> Address:
    level, name = _address(text, readers)
    return Address(level, readers[level].positions.place_named(name) or name)


def _party(node: Node, key: str, readers: Mapping[str, LevelReader]) -> Party:
    """Read a party. Its position and its boat's are read by the level that it is on."""
    at, boat = value_of(node, "at"), value_of(node, "boat")
    others = [pair for name, pair in keyed(node, key).items() if name not in ("at", "boat")]
    party = readers[FIRST_LEVEL].record(MappingNode(node.line, others), Party, key)
    level = party.level
    if level not in readers:
        remedy = suggestion(level, list(readers)[1:]) if len(readers) > 1 else "Leave “level” out."
        raise InputError(f"There is no level {quoted(level)}.", remedy)
    if isinstance(at, ScalarNode) and not level and (address := _address(at.text, readers)).level:
        level, at = address.level, ScalarNode(at.line, address.id)
    if isinstance(boat, ScalarNode) and items_in(boat):
        boat = MappingNode(boat.line, [(ScalarNode(boat.line, "kind"), boat)])
    party = replace(party, boat=readers[level].read(boat, Boat | None, "boat") if boat else None)
    return replace(party, level=level, at=readers[level].read(at, Position | None, "at") if at else None)


def _read_command(reader: LevelReader, node: Node, key: str) -> Command:
    from fordwright.formats.mapfile.commands import read_command

    return read_command(reader, node, key)
