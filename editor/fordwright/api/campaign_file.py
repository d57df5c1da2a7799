"""An opened map file, with the methods of the public API."""

import os
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from fordwright.api.options import ExportChoices, RouteOptions, Tell, in_season, known_options, party_named
from fordwright.api.planning import Planned, PlannedRoute, describe_route, plan_named
from fordwright.core.errors import InputError
from fordwright.formats.atomic import write_atomically
from fordwright.formats.mapfile import Loaded, checked_bytes, load_map, loses_comments

if TYPE_CHECKING:
    from fordwright.api.checking import CheckReport
    from fordwright.api.travelling import TripReport
    from fordwright.network.graph.route_graph import RouteGraph
    from fordwright.render.exports.job import Written


def load(path: str | os.PathLike[str]) -> "CampaignFile":
    """Open a map file. Raises InputError, which names the line, if it can't be read."""
    return CampaignFile(Path(path), load_map(Path(path)), lambda text: warnings.warn(text, stacklevel=2))


class CampaignFile:
    """A campaign as it was read, and as `travel` has changed it since. Only `save` writes to its file."""

    def __init__(self, path: Path, loaded: Loaded, tell: Tell) -> None:
        self._path, self._loaded, self._tell = path, loaded, tell
        self._campaign = loaded.campaign

    @property
    def warnings(self) -> tuple[str, ...]:
        """The slips in the file that did not stop it from opening."""
        return self._loaded.warnings

    def check(self) -> "CheckReport":
        """Count what is on the map, and list its warnings. Raises InputError if a link leads nowhere."""
        from fordwright.api.checking import check_campaign

        if self._loaded.link_errors:
            raise self._loaded.link_errors[0].within(str(self._path))
        return check_campaign(self._campaign, self._loaded)

    def route(self, start: str, end: str, **options: Unpack[RouteOptions]) -> PlannedRoute:
        """Plan a route between two places or hexes, or raise NoRoute. It changes nothing."""
        return describe_route(self._plan(start, end, options), self._loaded.rules)

    def route_graph(self, *, party: str | None = None, season: str | None = None) -> "RouteGraph":
        """A new networkx.MultiDiGraph of every level's ways and crossings, and the links between them."""
        from fordwright.network.graph.campaign_graph import campaign_graph

        campaign = in_season(self._campaign, season)
        with self._by_its_rules():
            return campaign_graph(campaign, self._loaded.rules, party_named(campaign, party))

    def travel(
        self,
        start: str,
        end: str,
        *,
        seed: int | None = None,
        dice: Iterable[int] | None = None,
        weather: str = "clear",
        **options: Unpack[RouteOptions],
    ) -> "TripReport":
        """Plan as `route` does, and take the party there roll by roll. `save` keeps the game."""
        from fordwright.api.travelling import dice_from, take_trip, weather_named

        thrown, sky = dice_from(seed, dice), weather_named(weather)
        planned = self._plan(start, end, options)
        with self._by_its_rules():
            self._campaign, report = take_trip(self._campaign, self._loaded.rules, planned, sky, thrown)
        return report

    def save(self, path: str | os.PathLike[str] | None = None) -> None:
        """Write the campaign to its own file or to another, keeping the GM's comments and layout."""
        target, original = Path(path or self._path), self._loaded.original
        saved = checked_bytes(self._campaign, self._loaded.rules, self._loaded)
        if target.resolve() == self._path.resolve() and loses_comments(original, saved):
            backup = target.with_name(f"{target.name}.bak")
            write_atomically(backup, original)
            self._tell(f"warning: some of your comments could not be kept. The old file is now {backup}.")
        write_atomically(target, saved)

    def export(self, path: str | os.PathLike[str], **choices: Unpack[ExportChoices]) -> "Written":
        """Write a picture, a PDF, a gazetteer, a tabletop scene or a graph, as the name's ending says."""
        from fordwright.api.exporting import write_export  # It loads Qt.

        known_options(choices, ExportChoices)
        if Path(path).resolve() == self._path.resolve():
            raise InputError("That would replace the map itself.", "Export under another name.")
        return write_export(self._campaign, self._loaded, Path(path), choices, self._tell)

    def _plan(self, start: str, end: str, options: RouteOptions) -> Planned:
        known_options(options, RouteOptions)
        with self._by_its_rules():
            return plan_named(self._campaign, self._loaded.rules, start, end, options, self._tell)

    @contextmanager
    def _by_its_rules(self) -> Iterator[None]:
        """Refuse if the rule pack is broken, as other odds would mislead, and name the file in any error."""
        if self._loaded.rules_error:
            raise self._loaded.rules_error
        try:
            yield
        except InputError as error:
            raise error.within(str(self._path)) from None
