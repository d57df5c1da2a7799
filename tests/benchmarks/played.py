"""A campaign that the engine has really played, from town to town on a generated region."""

import tempfile
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

from fordwright.core.errors import InputError
from fordwright.formats.atomic import write_atomically
from fordwright.formats.mapfile import load_map, map_bytes
from fordwright.generate.region.builder import make_region
from fordwright.generate.region.options import RegionOptions
from fordwright.model.commands import Wait
from fordwright.model.fog import Fog
from fordwright.model.party import Party, Traveller
from fordwright.model.positions import AtPlace
from fordwright.network.graph.planner import plan
from fordwright.network.graph.routes import NoRoute
from fordwright.network.lookup import find_position
from fordwright.play.actions import set_out
from fordwright.play.engine import perform
from fordwright.play.groups import party_now
from fordwright.play.travel.trip import travel
from fordwright.rules.dice import Dice
from fordwright.rules.packs import standard_rules

PARTY = "company"
_CACHE = Path(tempfile.gettempdir()) / "fordwright-benchmarks"
_TOWNS_TO_TRY = 20


@cache
def played_file(days):
    """The file of the campaign at that age. It is played once, and kept in the temporary folder."""
    path = _CACHE / f"played-{days}.yaml"
    with suppress(InputError):
        load_map(path)
        return path
    _CACHE.mkdir(exist_ok=True)
    write_atomically(path, map_bytes(played(days)))
    return path


def played(days, columns=60, rows=40):
    region = make_region(RegionOptions(7, columns, rows, land="inland"))
    map_, rules, rng = region.first_level, standard_rules(), Random(days)
    members = tuple(Traveller(name) for name in ("Ada", "Bo", "Cy", "Dee", "Eli"))
    party = Party(PARTY, "The Company", AtPlace(map_.places[0].id), members=members, purse=1e6)
    campaign = replace(region.with_level(replace(map_, fog=Fog())), parties=(party,))
    town, dice = map_.places[0].id, Dice(rng=rng)
    while campaign.game is None or campaign.game.now.time.day < days:
        town, route = route_from(campaign, rules, town, rng)
        if days > 1:
            campaign = travel(campaign, rules, PARTY, route, None, dice).campaign
            campaign = perform(campaign, rules, Wait(PARTY, 1), dice)
        else:
            campaign = set_out(campaign, rules, PARTY, route, dice=dice)
    return campaign


def route_from(campaign, rules, town, rng):
    """Another town, and the way to it."""
    map_ = campaign.first_level
    for place in rng.sample(map_.places, min(_TOWNS_TO_TRY, len(map_.places))):
        stops = find_position(map_, town), find_position(map_, place.id)
        route = plan(map_, campaign.season, rules, party_now(campaign, PARTY), stops)
        if place.id != town and not isinstance(route, NoRoute):
            return place.id, route
    return route_from(campaign, rules, rng.choice(map_.places).id, rng)
