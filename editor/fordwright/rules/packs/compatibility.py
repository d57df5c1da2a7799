"""What a map would lose under another pack. A file with keys that its pack lacks can't be opened."""

from collections.abc import Mapping
from dataclasses import replace

from fordwright.core.errors import InputError
from fordwright.core.frozen import FrozenMap
from fordwright.core.words import quoted
from fordwright.model.campaign import Campaign
from fordwright.model.traits import Traits
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.specs import TraitSpec


def fitted(original: Campaign, rules: Rulebook) -> tuple[Campaign, list[str]]:
    """Return the map without the traits that these rules don't accept, and the keys of those traits."""
    for crossing in (crossing for map in original.levels for crossing in map.crossings):
        if crossing.kind not in rules.kinds:
            which = "A crossing" if crossing.name == "" else quoted(crossing.title)
            cause = f"{which} is of the kind {quoted(crossing.kind)}, which those rules lack."
            raise InputError(cause, "Change or delete every crossing of that kind first.")
    lost: dict[str, None] = {}

    def kept(traits: Traits, specs: Mapping[str, TraitSpec]) -> Traits:
        taken = {key: specs[key].taken(value) if key in specs else None for key, value in traits.items()}
        lost.update({key: None for key, value in taken.items() if value is None})
        return FrozenMap({key: value for key, value in taken.items() if value is not None})

    levels = tuple(
        replace(
            map,
            crossings=tuple(
                replace(it, traits=kept(it.traits, rules.kind(it.kind).traits)) for it in map.crossings
            ),
        )
        for map in original.levels
    )
    parties = tuple(
        replace(
            party,
            members=tuple(replace(it, traits=kept(it.traits, rules.attributes)) for it in party.members),
        )
        for party in original.parties
    )
    return replace(original, levels=levels, parties=parties), list(lost)


def attributes_changed(
    campaign: Campaign, old: Rulebook, new: Rulebook
) -> tuple[list[TraitSpec], list[TraitSpec]]:
    """The travellers' attributes that stop counting on this map under the new rules, and those that start."""
    kinds = {"ford", "bridge", *(crossing.kind for map in campaign.levels for crossing in map.crossings)}
    before, after = ({spec.key: spec for spec in rules.attributes_for(kinds)} for rules in (old, new))
    return [before[key] for key in before if key not in after], [
        after[key] for key in after if key not in before
    ]
