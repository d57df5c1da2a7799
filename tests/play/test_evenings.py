"""Whatever a GM does, in whatever order."""

from random import Random

import pytest

from fordwright.core.errors import InputError
from fordwright.model.commands import PassTime, Raft, Rejoin, SearchForFord, Split, Swim
from fordwright.play import actions, corrections
from fordwright.play.changes import new_game
from fordwright.play.engine import perform
from fordwright.play.travel import trip
from fordwright.play.travel.situation import can_rejoin, situation
from fordwright.play.views import fog
from fordwright.play.views.redaction import redact
from tests.play.games import RULES, names, reopened, rolls, route_for, vale

COUNTRY = """
roads:
  - {id: way, points: [wick, "0503", holt]}
  - {id: lane, class: track, points: [wick, "0101", "0701", holt]}
crossings: [{id: x, kind: bridge, at: [3.03, 2], condition: perilous, toll: 1}]
"""


def something(campaign, rng):
    group = rng.choice([group.id for group in campaign.game.now.groups]) if campaign.game else "p"
    now, correctable = (
        situation(campaign, RULES, group),
        campaign.game and [r for r in rolls(campaign) if corrections.can_correct(campaign, r)],
    )
    if now is None or now.state == "idle" or rng.random() < 0.05:
        return actions.set_out(
            campaign, RULES, group, route_for(campaign, rng.choice(["wick", "holt", "0801"]), group)
        )
    if correctable and rng.random() < 0.15:
        roll = rng.choice(correctable[-8:])
        return corrections.correct(campaign, RULES, roll, rng.choice(corrections.bounds_of(roll)))
    if now.state == "rolling" or rng.random() < 0.6:
        return trip.advance(campaign, RULES, group, rng, rng.choice(["hex", "hour", "day", "on"]))
    if others := can_rejoin(campaign, group):
        return perform(campaign, RULES, Rejoin(group, others[0].id))
    plain = (actions.turn_back, actions.wait_for_morning)
    return rng.choice(
        [
            *(
                lambda kind=kind: perform(campaign, RULES, kind(group))
                for kind in (SearchForFord, Swim, Raft)
            ),
            *(lambda act=act: act(campaign, RULES, group) for act in plain),
            lambda: perform(campaign, RULES, Split(group, tuple(names(campaign, group)[:1]))),
            lambda: actions.start_flood(campaign, RULES, "lode", 2),
            lambda: perform(campaign, RULES, PassTime(200)),
        ]
    )()


def on_east_bank(campaign):
    over = [group for group in campaign.game.now.groups if (group.bank or group.at).x > 3.03]
    return {name for group in over for name in names(campaign, group.id)}


@pytest.mark.parametrize("seed", range(6))
def test_travellers_banks_and_money_add_up_and_the_game_reopens_and_resets(seed):
    rng, prepared = Random(seed), fog.start_fog(vale(COUNTRY))
    campaign, taken = prepared, 0
    for count in range(70):
        try:
            before, campaign, taken = campaign, something(campaign, rng), taken + 1
        except InputError:
            continue
        groups = campaign.game.now.groups
        assert sorted(name for group in groups for name in names(campaign, group.id)) == ["Ada", "Bo", "Cy"]
        if before.game and before.game.now.groups and before.game.passages == campaign.game.passages:
            assert on_east_bank(campaign) == on_east_bank(before)
        if not campaign.game.pending:
            tolls = sum(passage.toll for passage in campaign.game.passages)
            assert sum(group.purse for group in groups) == pytest.approx(30 - tolls)
        assert all(fog.in_view(campaign.first_level, group.at) for group in groups)
        if count % 20 == 19:
            assert reopened(campaign) == campaign
            assert reopened(redact(campaign, RULES)) == redact(campaign, RULES)
    assert taken > 35
    assert new_game(campaign) == prepared
