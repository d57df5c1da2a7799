"""Records which close-ups a step changed, and puts them back when it is rewound."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from fordwright.model.campaign import Campaign
from fordwright.model.edits.plan_tokens import tokens_of, with_tokens
from fordwright.model.features import Crossing
from fordwright.model.game import CloseUpChange, Step


def close_up_changes(before: Campaign, after: Campaign) -> Iterator[CloseUpChange]:
    for old, new in zip(before.levels, after.levels, strict=True):
        if old.crossings is not new.crossings:
            was = {crossing.id: crossing.close_up for crossing in old.crossings}
            for crossing in new.crossings:
                if crossing.close_up != was.get(crossing.id):
                    yield CloseUpChange(level=new.id, crossing=crossing.id, was=was.get(crossing.id))


def with_close_ups_before(campaign: Campaign, steps: Iterable[Step]) -> Campaign:
    for change in reversed([change for step in steps for change in step.close_ups]):
        map = campaign.find_level(change.level)
        if map and (crossing := map.find(Crossing, change.crossing)):
            # Tokens are moved by edits, which no replay would make again.
            restored = with_tokens(replace(crossing, close_up=change.was), tokens_of(crossing), alone=True)
            campaign = campaign.with_level(map.with_item(restored))
    return campaign
