"""The lists of a game that grow for as long as it is played."""

import typing
from typing import Any

from fordwright.model.game import Game

_NAMES = ("journal", "passages", "ledger", "trails", "changes", "fog_changes")

LOGS: dict[str, Any] = {name: typing.get_args(Game.__annotations__[name])[0] for name in _NAMES}
"""The type of each one's records. These are read without their map, so they hold no `Position`."""
