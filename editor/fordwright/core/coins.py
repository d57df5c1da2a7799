"""Coins, and sums of money counted out in them."""

import re
from fractions import Fraction
from typing import TypeAlias

from fordwright.core.errors import InputError
from fordwright.core.frozen import FrozenMap
from fordwright.core.words import fold, quoted

Coins: TypeAlias = FrozenMap[str, Fraction]
"""What each coin is worth as a plain number. A name may have its plural after a slash: `penny/pence`."""

NO_COINS: Coins = FrozenMap()
USUAL_COINS: Coins = FrozenMap({"gp": Fraction(1), "sp": Fraction(1, 10), "cp": Fraction(1, 100)})
"""Understood when a campaign names none."""

_MOST_COINS = 20
_NAME = re.compile(r"[^\d/,:;+\-.]{1,30}(/[^\d/,:;+\-.]{1,30})?")
_LEAST, _MOST = Fraction(1, 10**6), 10**6


def names_of(coin: str) -> tuple[str, str]:
    """Return the singular and the plural of a coin that is written like `penny/pence`."""
    one, _, many = coin.partition("/")
    return one.strip(), many.strip() or one.strip()


def checked_coins(coins: Coins) -> Coins:
    if len(coins) > _MOST_COINS:
        raise InputError(f"There are {len(coins):,} coins.", f"Name at most {_MOST_COINS}.")
    taken: set[str] = set()
    for coin, worth in coins.items():
        names = set(map(fold, names_of(coin)))
        if not _NAME.fullmatch(coin) or "" in names:
            remedy = "Use a short word with no digits or punctuation, such as “gp” or “penny/pence”."
            raise InputError(f"{quoted(coin)} can't be the name of a coin.", remedy)
        if names & taken:
            raise InputError(f"The coin {quoted(coin)} is named twice.", "Give each its own name.")
        if not _LEAST <= worth <= _MOST:
            raise InputError(
                f"The worth of {quoted(coin)} is out of range.", "It must be from a millionth to a million."
            )
        taken |= names
    return coins


def in_coins(amount: float, coins: Coins) -> str:
    """Write a sum in coins, largest first: `1 gp 2 sp`. Any remainder is a fraction of the smallest."""
    *larger, smallest = sorted(coins, key=lambda coin: -coins[coin])
    left = Fraction(round(abs(Fraction(amount)) / coins[smallest] * 100), 100) * coins[smallest]
    sign = "-" if amount < 0 and left else ""
    counts: dict[str, Fraction | int] = {}
    for coin in larger:
        counts[coin], left = divmod(left, coins[coin])
    counts[smallest] = left / coins[smallest]
    plain = min(coins, key=lambda coin: abs(coins[coin] - 1))
    held = {coin: count for coin, count in counts.items() if count} or {plain: 0}
    return sign + " ".join(
        f"{round(float(count), 2):,.15g} {names_of(coin)[count != 1]}" for coin, count in held.items()
    )
