"""Files as released versions wrote them. Never edit one: a field added later goes in a file of its own."""

import dataclasses
from collections.abc import Mapping
from fractions import Fraction
from pathlib import Path

import pytest
import yaml

from fordwright.formats.mapfile import load_map, map_bytes
from fordwright.formats.mapfile.versions import VERSION
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from fordwright.model.campaign import Campaign
from fordwright.model.features import Crossing, Place, Toll
from fordwright.model.scale import Scale
from fordwright.play.views.redaction import redact
from fordwright.rules.crossing import Conditions
from fordwright.rules.odds import p_clear
from fordwright.rules.packs import standard_rules
from fordwright.serialization.type_hints import fields_of, is_named_tuple
from tests.formats.random_maps import records_in

FOLDER = Path(__file__).with_name("frozen")
FILES = sorted(FOLDER.glob("version-*.yaml"))


def fields_set_in(value):
    if dataclasses.is_dataclass(value) or is_named_tuple(type(value)):
        for field in fields_of(type(value)):
            if (inner := getattr(value, field.name)) != field.default:
                yield type(value).__name__, field.name
                yield from fields_set_in(inner)
    elif isinstance(value, Mapping | tuple):
        for inner in value.values() if isinstance(value, Mapping) else value:
            yield from fields_set_in(inner)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_it_opens_and_nothing_in_it_is_lost(path):
    loaded, typed = load_map(path), yaml.safe_load(path.read_bytes())
    assert loaded.warnings == ()
    if typed["fordwright"] == VERSION:
        assert yaml.safe_load(map_bytes(loaded.campaign)) == typed


def test_between_them_they_set_every_field_of_the_model():
    every = {(record.__name__, field.name) for record in records_in(Campaign) for field in fields_of(record)}
    assert every - {pair for path in FILES for pair in fields_set_in(load_map(path).campaign)} == set()


def test_between_them_they_use_every_standard_kind_trait_and_attribute():
    rules, maps = standard_rules(), [load_map(path).campaign for path in FILES]
    traits = {
        (each.kind, key)
        for campaign in maps
        for each in campaign.first_level.crossings
        for key in ("", *each.traits)
    }
    assert {(kind.id, key) for kind in rules.kinds.values() for key in ("", *kind.traits)} - traits == set()
    members = [member for campaign in maps for party in campaign.parties for member in party.members]
    assert set(rules.attributes).difference(*(member.traits for member in members)) == set()


def test_version_1_still_means_what_it_meant():
    loaded = load_map(FOLDER / "version-1.yaml")
    campaign = loaded.campaign
    assert (
        campaign.first_level.scale,
        campaign.first_level.grid.terrain_at(Hex(0, 2)),
        campaign.first_level.grid.terrain_at(Hex(7, 6)),
    ) == (
        Scale(1.5, "km"),
        "peat",
        None,
    )
    assert campaign.first_level.locate(campaign.first_level.find(Place, "cairn").at) == pytest.approx(
        Point(0, 3**0.5 + 3**-0.5)
    )
    assert campaign.first_level.find(Crossing, "old").toll == Toll(person=1, animal=2, cart=3, bulk=0.5)
    # Two people each miss a d20 at 9 and 10, against the house pack's difficulty of 11.
    assert p_clear(
        loaded.rules, campaign.first_level.find(Crossing, "wade"), campaign.parties[1], Conditions()
    ) == Fraction(9, 40)
    assert [(group.members, group.purse) for group in campaign.game.now.groups] == [
        ((), 12.5),
        (("Bo",), 12.5),
    ]


def test_what_players_remember_of_deleted_features_is_still_on_their_map():
    loaded = load_map(FOLDER / "version-1-redrawn.yaml")
    known = redact(loaded.campaign, loaded.rules).first_level
    assert [feature.id for feature in known.features()] == [
        "wick",
        "lode",
        "lane",
        "moor",
        "wolves",
        "seen~1",
    ]
    assert "rest" in loaded.campaign.game.group("p").today.done
