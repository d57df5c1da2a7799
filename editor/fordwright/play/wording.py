"""Small pieces of the journal's sentences."""

import re

from fordwright.core.coins import NO_COINS, Coins, in_coins
from fordwright.core.words import capitalised, counted

_RULE_IDS = re.compile(r" \((?:[A-Z]\d{1,2}(?:, | and | to )?)+\)")


def without_rule_ids(text: str) -> str:
    """The text without references in brackets, such as `(G13, G14)`."""
    return _RULE_IDS.sub("", text)


def money(amount: float, coins: Coins = NO_COINS) -> str:
    """Write a sum in the campaign's coins, or as a plain number if it names none."""
    return in_coins(amount, coins) if coins else f"{round(amount, 2) + 0:,.2f}".removesuffix(".00")


def span_of(hours: float) -> str:
    """Write a length of time in words, as in `2 hours 30 minutes`."""
    days, minutes = divmod(round(hours * 60), 24 * 60)
    parts = zip((days, *divmod(minutes, 60)), ("day", "hour", "minute"), strict=True)
    return " ".join(counted(number, unit) for number, unit in parts if number) or "a moment"


def opening(text: str) -> str:
    """Capitalise a leading "the" to start a sentence. A name stays as it was typed."""
    return capitalised(text) if text.startswith("the ") else text
