"""A line or two for each place of a generated region, and a keeper for each bridge."""

import random
from collections.abc import Sequence
from dataclasses import replace

from fordwright.core.words import capitalised
from fordwright.generate.region.names import Namer
from fordwright.generate.region.options import Climate
from fordwright.model.features import Crossing, Place
from fordwright.model.upkeep import Upkeep

_TRADES = {
    "coast": ("salt fish", "boatbuilding", "wrecks and their salvage", "rope and sailcloth", "harbour dues"),
    "river": ("its mills", "the barge trade", "tanning", "dyeing", "eel traps"),
    "lake": ("its fishing boats", "reed and wildfowl", "smoked fish"),
    "forest": ("charcoal", "timber", "honey and wax", "hides"),
    "jungle": ("resin and feathers", "rare timber", "healing barks"),
    "hills": ("its flocks", "quarrying", "cheese"),
    "marsh": ("peat", "leeches", "basketwork"),
}
_DRY_TRADES: dict[Climate, tuple[str, ...]] = {
    "temperate": ("barley", "its orchards", "the horse fair", "wool"),
    "cold": ("furs", "its reindeer", "antler and bone work", "rye"),
    "arid": ("its wells", "dates", "the caravans", "salt"),
    "tropical": ("rice", "pepper", "sugar cane", "cotton"),
}
_SETTLEMENTS = {
    "city": ("A walled city, grown rich on {}.", "A crowded city of guilds, built on {}."),
    "town": ("A market town that lives by {}.", "A town with one good inn, known for {}."),
    "village": (
        "A village that lives by {}.",
        "Some forty households, busy with {}.",
        "A village known for {}.",
    ),
    "hamlet": ("A few roofs, kept going by {}.", "Three families, who depend on {}."),
}
_TALK = (
    "{who} will pay for a letter to be carried to {other}, unopened.",
    "It has not forgiven {other} for a boundary stone that moved in the night.",
    "{who} came back from {site} alone, and has not said why.",
    "A debt to {other} falls due within the month, and the chest is empty.",
    "Lights have been seen toward {site}, and the dogs will not go that way.",
    "{who} sells a map of {site}. About half of it is right.",
    "The carrier from {other} is six days late.",
    "{who} runs the place, whatever the elders think.",
    "A feast is being got ready, and guests are expected to wrestle.",
    "Somebody has been paying in coins that are three hundred years old.",
    "{who} is hiding a runaway from {other}.",
    "The water has tasted of iron since the last new moon.",
    "{who} needs an escort to {other}, and gives a different reason each time.",
    "A child here dreams of {site}, and draws it well.",
)
_SITES = {
    "castle": (
        "{who} holds it with half the garrison that is paid for.",
        "Its gate has been shut since spring. {who} still sends to {other} for wine.",
        "A hostage from {other} lives here in comfort, and wants to leave.",
    ),
    "mine": (
        "The lowest gallery is walled off, and {who} pays double to those who don't ask.",
        "The seam is failing. Its owners in {other} have not been told.",
        "The diggers have broken into a stair that nobody cut.",
    ),
    "temple": (
        "Any traveller may have one night's bed. {who} asks a true story in return.",
        "Its relic is a copy. {who} knows that the real one is in {other}.",
        "The sick come from as far as {other}, and some are cured.",
    ),
    "ruin": (
        "Roofless walls round a dry well. Somebody has left a new rope.",
        "{other} was built from its stones, all but the one door that would not come down.",
        "Outlaws under {who} camp in the cellars, and keep out of the deepest.",
    ),
    "tower": (
        "{who} watches the sky from it, and buys odd things at good prices.",
        "Its beacon would be seen in {other}. The wood is stacked, and the watch is gone.",
        "It has no door below the third floor.",
    ),
    "cave": (
        "Warm air breathes from it at dusk. The bones at the mouth are sorted by size.",
        "Smugglers from {other} use the first chamber, and leave a gift at the second.",
        "Painted hands lead inward, and grow larger as they go.",
    ),
    "inn": (
        "{who} keeps clean beds, and remembers everyone who has slept in them.",
        "The food is good and the locks are bad. {who} has a cousin in {other} who buys anything.",
        "One room is always paid for and never used.",
    ),
}


class KeyWriter:
    """Writes notes from lists of lines, and uses every line of a list before it repeats one."""

    def __init__(self, climate: Climate, namer: Namer, rng: random.Random) -> None:
        self._climate, self._namer, self._rng = climate, namer, rng
        self._left: dict[tuple[str, ...], list[str]] = {}

    def place(self, place: Place, setting: str, neighbours: Sequence[Place]) -> Place:
        """Give a place its notes. `neighbours` are the other places, nearest first."""
        other = next((it.title for it in neighbours if it.kind in _SETTLEMENTS), "the next valley")
        site = next((it.title for it in neighbours if it.kind in ("ruin", "cave", "tower")), "the wilds")
        if place.kind in _SETTLEMENTS:
            trade = self._draw(_TRADES.get(setting, _DRY_TRADES[self._climate]))
            text = f"{self._draw(_SETTLEMENTS[place.kind]).format(trade)} {self._draw(_TALK)}"
        else:
            text = self._draw(_SITES[place.kind])
        text = text.format(who=self._namer.person(), other=other, site=site.replace("Ruins", "the Ruins"))
        return replace(place, notes=capitalised(text))

    def crossing(self, crossing: Crossing) -> Crossing:
        is_bridge = crossing.kind == "bridge"
        return replace(crossing, upkeep=Upkeep(keeper=self._namer.person())) if is_bridge else crossing

    def _draw(self, lines: tuple[str, ...]) -> str:
        if not self._left.get(lines):
            self._left[lines] = self._rng.sample(lines, len(lines))
        return self._left[lines].pop()
