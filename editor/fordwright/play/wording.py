"""Small pieces of the journal's sentences."""

import re
from collections.abc import Sequence

from fordwright.core.coins import NO_COINS, Coins, in_coins

_RULE_IDS = re.compile(r" \((?:[A-Z]\d{1,2}(?:, | and | to )?)+\)")


def without_rule_ids(text: str) -> str:
    """The text without references in brackets, such as `(G13, G14)`."""
    return _RULE_IDS.sub("", text)


def listed(names: Sequence[str]) -> str:
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else "".join(names)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def money(amount: float, coins: Coins = NO_COINS) -> str:
    """A plain number, unless the campaign names its coins."""
    return in_coins(amount, coins) if coins else f"{round(amount, 2) + 0:,.2f}".removesuffix(".00")


def span_of(hours: float) -> str:
    """`2 hours 30 minutes`."""
    days, minutes = divmod(round(hours * 60), 24 * 60)
    parts = zip((days, *divmod(minutes, 60)), ("day", "hour", "minute"), strict=True)
    return " ".join(counted(number, unit) for number, unit in parts if number) or "a moment"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def opening(text: str) -> str:
    """Text that starts a sentence, and may start with a name, which stays as it was typed."""
    return sentence(text) if text.startswith("the ") else text
