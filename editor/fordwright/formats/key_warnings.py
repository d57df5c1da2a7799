"""What is wrong in a campaign's key. None of it stops the campaign from opening."""

import os
from collections.abc import Iterator
from pathlib import Path

from fordwright.core.words import quoted
from fordwright.model.campaign import Campaign
from fordwright.model.key import Key, Keyed


def broken_links(campaign: Campaign) -> Iterator[str]:
    key = Key(campaign)
    for keyed in key:
        for problem in key.broken_links(key.writing_on(keyed), keyed.ref.level):
            yield f"{_about(keyed)}: {problem}"


def missing_pictures(campaign: Campaign, folder: Path | None) -> Iterator[str]:
    for keyed in Key(campaign):
        if keyed.picture and not os.path.isfile(Path(folder or "", keyed.picture)):  # noqa: PTH113 (never raises)
            yield picture_problem(keyed)


def picture_problem(keyed: Keyed) -> str:
    return f"{_about(keyed)}: The picture {quoted(keyed.picture or '')} is missing, or can't be read."


def _about(keyed: Keyed) -> str:
    return f"{keyed.title}, on level {keyed.ref.level}" if keyed.ref.level else keyed.title
