"""Edits that may move, make or remove sites. Crossings follow, and the GM hears of any left stranded."""

from collections.abc import Hashable

from fordwright.model.campaign import Campaign
from fordwright.model.map import Map
from fordwright.network.sites.edits import follow_sites
from fordwright.network.sites.survey import survey
from fordwright.ui.canvas.picks import caption_of
from fordwright.ui.shell.window import Window


def preview_reshaped(window: Window, edited: Map) -> None:
    window.document.preview(follow_sites(window.document.committed, edited))


def reshape(window: Window, label: str, edited: Campaign | Map, merge: Hashable = None) -> None:
    before = window.document.committed
    flagged = _flagged(before)
    campaign = window.document.campaign if isinstance(edited, Map) else edited
    after = follow_sites(before, edited if isinstance(edited, Map) else edited.level(before.id))
    window.document.edit(label, campaign.with_level(after), merge)
    problems = _flagged(after)
    if fresh := [each for each in after.crossings if each.id in problems and each.id not in flagged]:
        more = f" The Sites tab shows {len(problems) - 1:,} more." if len(problems) > 1 else ""
        window.status.refuse(f"{caption_of(after, fresh[0])} is flagged. {problems[fresh[0].id]}{more}")


def _flagged(map_: Map) -> dict[str, str]:
    placements = survey(map_).placements if map_.crossings else {}
    return {
        crossing_id: placement.problem for crossing_id, placement in placements.items() if placement.problem
    }
