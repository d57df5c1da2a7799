"""Ids for the players' map. `bridge-orme-2` would tell them that there is a `bridge-orme`."""

import re
from collections import defaultdict
from collections.abc import Mapping

_NUMBERED = re.compile(r"(.+)-([2-9]|[1-9][0-9]{1,8})")


def known_ids(is_known: Mapping[str, bool]) -> dict[str, str]:
    """Give each known id the number that it would have if the unknown ones had never been made."""
    parts = {
        name: (match[1], int(match[2])) if (match := _NUMBERED.fullmatch(name)) else (name, 1)
        for name in is_known
    }
    hidden = defaultdict(list)
    for name, (stem, number) in parts.items():
        if not is_known[name]:
            hidden[stem].append(number)
    ids = {}
    for name, (stem, number) in parts.items():
        if is_known[name]:
            lowered = number - sum(other < number for other in hidden[stem])
            ids[name] = f"{stem}-{lowered}" if lowered > 1 else stem
    return ids
