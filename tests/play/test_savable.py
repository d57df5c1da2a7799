"""Whatever the engine accepts is saved in a file that opens, as the same campaign."""

import math
from contextlib import suppress
from dataclasses import fields, replace
from random import Random

import pytest

from fordwright.core.errors import InputError
from fordwright.formats.mapfile import load_map, map_bytes
from fordwright.geometry.points import Point
from fordwright.model import closeup_commands as do
from fordwright.model.bank_commands import HireFerry
from fordwright.model.closeups import Vehicle
from fordwright.model.commands import GetBoat, PassTime, PlaceGroup, Wait
from fordwright.model.game import Command
from fordwright.play import corrections
from fordwright.play.closeups.underground.actions import bridge_actions, require_fit
from fordwright.play.engine import perform
from fordwright.rules.packs import standard_rules
from tests.formats.random_maps import random_record
from tests.play.closeups.scenes import person, subject_of
from tests.play.games import halted, reopened, road
from tests.play.histories import played

RULES = standard_rules()
KINDS = sorted(kind.id for kind in RULES.kinds.values() if kind.close_up)
SIDE_VIEWS = [kind for kind in KINDS if RULES.kind(kind).close_up == "side-view"]
PARTY = "{id: p, purse: 30, members: [{name: Ada, strength: 18}, {name: Bo}, {name: Van, kind: vehicle}]}"

_NAMES = {
    "group": ["p"],
    "level": [""],
    "crossing": ["x"],
    "party": ["p"],
    "river": ["lode"],
    "who": [("Ada",), ("Bo", "Van")],
    "kind": ["canoe", "raft"],
    "dice": ["2d6"],
    "pace": ["slow", "fast"],
    "condition": ["hurt", "dead"],
    "by": ["", "x", "Ada"],
    "days": [1, 3, 0, -1],
    "index": [0, 0, 1, 2, 7, -1],
}


def any_command(rng, command_type):
    """Mostly about what is on the map, with numbers that are ordinary, at a limit, or past one."""
    command, changes = random_record(command_type, rng), {}
    for field in fields(command):
        value = getattr(command, field.name)
        if field.name in _NAMES:
            changes[field.name] = rng.choice(_NAMES[field.name])
        elif type(value) is int:
            changes[field.name] = rng.choice([1, 1, 2, 3, 90, value, 0, -1, 5000])
        elif type(value) is float:
            changes[field.name] = rng.choice([1, 2.5, 10, value, -1, 1e11, math.nan])
    return replace(command, **changes)


def play_at_random(campaign, command_types, seed, rules=RULES):
    """Yields the campaign after each command that is accepted."""
    rng = Random(seed)
    for command_type in rng.sample(command_types, len(command_types)):
        with suppress(InputError):
            begun = perform(campaign, rules, any_command(rng, command_type))
            campaign = corrections.throw_all(begun, rules, rng)
            yield campaign


def commands_of(close_up):
    return [each for each in Command.variants.values() if getattr(each, "close_up", None) == close_up]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("kind", KINDS)
def test_any_close_up_commands(kind, seed):
    start = halted(road(f"kind: {kind}", PARTY))
    if RULES.kind(kind).close_up == "board" and seed % 2:
        start = perform(start, RULES, do.BeginBattle(crossing="x"))
    accepted = list(play_at_random(start, commands_of(RULES.kind(kind).close_up), seed))
    assert len(accepted) > 1
    for campaign in accepted:
        assert reopened(campaign) == campaign


@pytest.mark.parametrize("seed", range(3))
def test_any_commands_of_a_journey(seed):
    accepted = list(play_at_random(halted(road("kind: wooden-bridge", PARTY)), commands_of(None), seed))
    assert len(accepted) > 5
    for campaign in accepted[::3] + accepted[-1:]:
        assert reopened(campaign) == campaign


@pytest.mark.parametrize(
    ("kind", "command", "words"),
    [
        ("wooden-bridge", do.SawSupport(), "can't be done at a wooden bridge"),
        ("log-bridge", do.Weaken(), "can't be done at a log bridge"),
        ("rope-bridge", do.BreakArch(1), "It takes a stone one"),
        ("wooden-bridge", do.Sabotage(1), "has no anchor 1"),
        ("suspension-bridge", do.Sabotage(99), "has no anchor 99"),
        ("stone-bridge", do.BreakArch(99), "has no arch 99"),
        ("stone-bridge", do.DestroyFoundation(99), "has no foundation 99"),
        ("drawbridge", do.SetSlick(21), "at most 20"),
        ("drawbridge", do.SetVehicle(0, Vehicle("Bus", speed_mph=1001)), "at most 1,000"),
        ("swing-bridge", do.Pin(-1), "at least 0"),
    ],
)
def test_what_does_not_fit_is_refused_with_the_reason(kind, command, words):
    with pytest.raises(InputError, match=words):
        perform(road(f"kind: {kind}"), RULES, replace(command, crossing="x"))


@pytest.mark.parametrize("command", [Wait("p", math.inf), PlaceGroup("p", Point(math.nan, 0))])
def test_a_number_that_no_file_can_hold_is_refused(command):
    with pytest.raises(InputError, match="not a number"):
        perform(halted(road()), RULES, command)


@pytest.mark.parametrize(
    "command", [GetBoat("p", "canoe", 0), HireFerry("p", fare=1e11)], ids=["boats", "fare"]
)
def test_a_step_whose_result_no_file_can_hold_is_refused(command):
    with pytest.raises(InputError, match="out of range"):
        perform(halted(road("kind: none")), RULES, command)


def test_a_bridge_neglected_past_its_packs_limit_still_opens():
    campaign = played(road("kind: suspension-bridge, years_neglected: 999"), PassTime(364 * 3))
    assert reopened(campaign) == campaign


@pytest.mark.parametrize("kind", SIDE_VIEWS)
def test_all_that_a_side_view_offers_fits_its_bridge(kind):
    subject = subject_of(kind, person("Ada", strength=18))
    choices = [choice for action in bridge_actions(subject) for choice in action.choices]
    assert len(choices) > 2
    for choice in choices:
        require_fit(subject, choice.command)


def test_a_house_kind_is_not_given_a_trait_that_it_lacks(tmp_path):
    pack = "fordwright_pack: 1\nkinds: {planks: {like: bridge, close_up: side-view}}"
    (tmp_path / "house.yaml").write_text(pack)
    text = map_bytes(replace(road(), rules="house.yaml")).decode().replace("kind: bridge", "kind: planks")
    (tmp_path / "map.yaml").write_text(text)
    loaded = load_map(tmp_path / "map.yaml")
    with pytest.raises(InputError, match="“rotten” that the kind “planks” can't have"):
        perform(loaded.campaign, loaded.rules, do.Weaken(crossing="x"))
