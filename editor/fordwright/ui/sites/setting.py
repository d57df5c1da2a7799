"""Putting crossings on sites, by choice or by the dice (G2)."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from fordwright.model.edits.naming import fresh_ids
from fordwright.model.edits.snapping import tidy
from fordwright.model.features import NOTHING, Crossing
from fordwright.model.map import Map, Ref
from fordwright.network.sites.records import Placement, Site
from fordwright.network.sites.survey import survey
from fordwright.rules.dice import Dice
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.sites import Found, roll_site
from fordwright.rules.specs import KindSpec
from fordwright.ui.canvas.picks import caption_of
from fordwright.ui.shell.tasks import CancelledError, Progress, run_with_progress
from fordwright.ui.shell.window import Window


def kinds_for(rules: Rulebook, crossing: Crossing) -> list[KindSpec]:
    """List the kinds that a crossing can be changed to."""
    return [kind for kind in rules.kinds.values() if kind.shape != "point" or not crossing.points]


def with_kind(rules: Rulebook, crossing: Crossing, kind_id: str) -> Crossing:
    """Change a crossing's kind, keeping its name, toll and notes, and any traits that the new kind has."""
    specs = rules.kind(kind_id).traits
    alien = [
        key
        for key, value in crossing.traits.items()
        if key not in specs or specs[key].value_in(crossing.traits) != value
    ]
    return replace(
        crossing, kind=kind_id, traits=crossing.traits.without(*alien), destroyed=False, close_up=None
    )


class Surveyor:
    def __init__(self, window: Window) -> None:
        self._window, self._document = window, window.document
        self.rng = Random()

    def roll_all(self) -> None:
        self.roll(survey(self._document.committed).unsurveyed)

    def roll(self, sites: Sequence[Site], totals: Sequence[int] = ()) -> None:
        """Roll for what is at some sites.

        `totals` are from the GM's dice, and the program throws the rest.
        """
        if not sites:
            self._window.status.refuse(
                "There is no unsurveyed site to roll. One appears where a road crosses a river."
            )
            return
        before, rules, dice = self._document.committed, self._document.rules, Dice(totals, self.rng)

        def roll_each(progress: Progress) -> Map:
            finds = []
            for site in sites:
                finds.append(roll_site(rules, site.facts, dice))
                progress(len(finds) / len(sites))
            rolled = _with_finds(before, sites, finds)
            survey(rolled)  # It is cached, and the window need not stall for it.
            return rolled

        try:
            after = run_with_progress(self._window, "Rolling the sites…", roll_each)
        except CancelledError:
            return
        new = after.crossings[len(before.crossings) :]
        self._settle("Roll", after, len(sites))
        if len(new) == 1:
            self._window.status.say(
                f"{caption_of(after, sites[0])}: {rules.describe(new[0])}. {_rolls(dice)}"
            )
        else:
            self._window.status.say(f"Rolled {len(new):,} sites. {_tally(rules, new)}")

    def set_kind(self, sites: Sequence[Site], kind_id: str) -> None:
        finds = [Found(kind_id)] * len(sites)
        self._settle("Set", _with_finds(self._document.committed, sites, finds), len(sites))

    def place(self, placement: Placement, kind_id: str) -> None:
        """Add a crossing on a site, or anywhere else that one can sit."""
        map_ = self._document.committed
        crossing_id = map_.fresh_id(_wanted_id(kind_id, placement.rivers))
        crossing = Crossing(crossing_id, "", kind=kind_id, at=tidy(placement.point))
        self._document.edit("Add crossing", map_.with_item(crossing))
        self._document.select([Ref.to(crossing)])

    def change_kind(self, crossing: Crossing, kind_id: str) -> None:
        map_, changed = self._document.committed, with_kind(self._document.rules, crossing, kind_id)
        # An id made from the old kind would mislead, but a game's journal may refer to it.
        unplayed = self._document.campaign.game is None
        if unplayed and f"{crossing.id}-".startswith(f"{_wanted_id(crossing.kind)}-"):
            changed = replace(
                changed,
                id=map_.fresh_id(_wanted_id(kind_id) + crossing.id.removeprefix(_wanted_id(crossing.kind))),
            )
        crossings = tuple(changed if other.id == crossing.id else other for other in map_.crossings)
        self._document.edit("Change kind", replace(map_, crossings=crossings))
        self._document.select([Ref.to(changed)])

    def _settle(self, verb: str, after: Map, count: int) -> None:
        self._document.edit(f"{verb} a site" if count == 1 else f"{verb} {count:,} sites", after)
        self._document.select([Ref.to(after.crossings[-1])] if count == 1 else ())


def _with_finds(map_: Map, sites: Sequence[Site], finds: Sequence[Found]) -> Map:
    pairs = list(zip(sites, finds, strict=True))
    ids = fresh_ids(map_, (_wanted_id(found.kind, site.water.rivers) for site, found in pairs))
    crossings = (
        Crossing(new, "", kind=found.kind, at=tidy(site.point), traits=found.traits)
        for new, (site, found) in zip(ids, pairs, strict=True)
    )
    return replace(map_, crossings=(*map_.crossings, *crossings))


def _wanted_id(kind_id: str, rivers: Sequence[str] = ()) -> str:
    return "-".join(("no-crossing" if kind_id == NOTHING else kind_id, *rivers[:1]))


def _rolls(dice: Dice) -> str:
    rolls = [f"{entry.total} for {entry.request.purpose}" for entry in dice.rolls if entry.request]
    return f"Rolled {', then '.join(rolls)}." if rolls else ""


def _tally(rules: Rulebook, crossings: Sequence[Crossing]) -> str:
    counts = Counter(rules.kind(crossing.kind).label for crossing in crossings)
    return " ".join(f"{label}: {count:,}." for label, count in counts.most_common())
