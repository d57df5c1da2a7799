"""Taking levels and parties from another file, and writing a party to a file of its own."""

from dataclasses import replace
from pathlib import Path

from fordwright.core.errors import InputError
from fordwright.core.words import quoted
from fordwright.formats.atomic import write_atomically
from fordwright.formats.linked_files import FileCopy
from fordwright.formats.mapfile.campaign import read_tree
from fordwright.formats.mapfile.loading import load_map, parse_map
from fordwright.formats.mapfile.saving import campaign_to_plain, map_bytes
from fordwright.formats.mapfile.versions import VERSION_KEY
from fordwright.model.campaign import Campaign
from fordwright.model.edits.levels import off_the_map, with_levels_of
from fordwright.model.map import Map
from fordwright.model.party import Party
from fordwright.play.changes import new_game
from fordwright.rules.rulebook import Rulebook
from fordwright.serialization.text_files import decode
from fordwright.serialization.yaml_writer import yaml_text


class _FullPaths(FileCopy):
    """Names files by their full paths and copies nothing, for a campaign that has no folder yet."""

    def _name_in_new_folder(self, house_file: Path) -> str:
        return house_file.as_posix()

    def _picture(self, image: str) -> str:
        return (self.new_folder / image).as_posix()


def with_map_file(
    campaign: Campaign, rules: Rulebook, path: Path, folder: Path | None
) -> tuple[Campaign, list[str]]:
    """Add a file's levels and links as they were prepared. Return the campaign, and what to tell the GM.

    Its pictures and themes are copied to `folder`. With none, they are named by their full paths.
    """
    loaded = load_map(path.absolute())
    prepared = new_game(loaded.campaign)
    first, *rest = (replace(map, fog=map.fog and replace(map.fog, rows=())) for map in prepared.levels)
    other = Campaign(levels=(replace(first, title=first.title or path.stem), *rest), links=prepared.links)
    _require_readable(other, rules, path)
    source, remarks = loaded.folder or path.absolute().parent, list(loaded.warnings)
    mover = FileCopy(source, folder.absolute()) if folder else _FullPaths(source, source)
    other, problems = mover.carry(other, rules)
    remarks += problems
    left = [what for what, there in (("parties", prepared.parties), ("tables", prepared.tables)) if there]
    remarks += [f"The {' and '.join(left)} of {quoted(path.name)} stay there."] if left else []
    return with_levels_of(campaign, other), remarks


def with_party_copied(campaign: Campaign, party: Party) -> Campaign:
    """Add a copy of a party at the end, with an id and a name that no other party has."""
    groups = campaign.game.now.groups if campaign.game else ()
    taken = [*(each.id for each in campaign.parties), *(group.id for group in groups)]
    name, titles = party.title, {each.title for each in campaign.parties}
    while name in titles:
        name += " (copy)"
    return campaign.with_party(replace(party, id=Map().fresh_id(party.id, taken), name=name))


def save_party(path: Path, campaign: Campaign, party: Party) -> None:
    """Write a party to a map file with nothing else in it, with the purse and rations that it has now."""
    groups = [it for it in campaign.game.now.groups if it.party == party.id] if campaign.game else []
    if purses := [group.purse for group in groups if group.purse is not None]:
        party = replace(party, purse=round(sum(purses), 2))
    if rations := [group.rations for group in groups if group.rations is not None]:
        party = replace(party, rations=round(sum(rations), 2))
    plain = campaign_to_plain(Campaign(parties=(off_the_map(party),)))
    write_atomically(path, yaml_text({key: plain[key] for key in (VERSION_KEY, "parties")}).encode())


def with_parties_from(campaign: Campaign, rules: Rulebook, path: Path) -> Campaign:
    """Add the parties from a party's file or any map file, without putting them on the map."""
    parties = tuple(off_the_map(party) for party in load_map(path).campaign.parties)
    if not parties:
        raise InputError(f"{quoted(path.name)} has no party.", "Choose a saved party, or a map that has one.")
    _require_readable(Campaign(parties=parties), rules, path)
    for party in parties:
        campaign = with_party_copied(campaign, party)
    return campaign


def _require_readable(other: Campaign, rules: Rulebook, path: Path) -> None:
    """What only another rule pack knows would keep the campaign from opening again."""
    try:
        read_tree(parse_map(decode(map_bytes(other))), rules, [])
    except InputError as error:
        raise InputError(
            f"{quoted(path.name)} needs rules that this campaign doesn't have. {error.cause}",
            "Choose its rule pack in the Rules menu first.",
        ) from None
