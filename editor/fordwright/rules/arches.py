"""How one stone bridge differs from the next where its build says nothing. No rule reads these choices."""

import math
from random import Random

from fordwright.model.build import BuildStyle, Parapet, Paving

_PARAPET_SHARES = {"round-arch": (0.7, 0.85, 1), "pointed-arch": (0.7, 0.85, 1), "town-arch": (1, 1.15, 1.3)}


def _draw(seed: int, purpose: str) -> float:
    """Return a random number from 0 to 1, which is always the same for one seed and purpose."""
    return Random(f"{seed}/{purpose}").random()


def length_past_banks(seed: int, gap: float) -> float:
    """Return the feet that a bridge adds to its gap at both ends together, in whole squares."""
    return 10 * (1 + int(_draw(seed, "length") * (4 if gap >= 40 else 2)))


def arch_shares(seed: int, opening: float, usual_span: float, most: int) -> list[float]:
    """The widths of the arches, in proportion to each other. A wide river has wide arches."""
    span = usual_span * max(1, opening / 100) ** 0.4
    fewest = max(1, math.ceil(opening / (1.55 * span)))
    choices = max(1, math.floor(opening / (0.9 * span)) - fewest + 1)
    count, swell = min(fewest + int(_draw(seed, "span") * choices), most), 0.1 + 0.5 * _draw(seed, "swell")
    shares = [1 + swell * math.sin(math.pi * (n + 0.5) / count) for n in range(count)]
    if count % 2 == 0:  # An arch, and not a pier, goes over the main current.
        shares[count // 2 - (_draw(seed, "side") < 0.5)] *= 1.4 + swell / 3
    return shares


def finish(seed: int, style: BuildStyle) -> tuple[Paving, Parapet]:
    paving: Paving = "flags" if _draw(seed, "paving") < 0.4 else "cobbles"
    if style == "packhorse":
        return paving, "none" if _draw(seed, "parapet") < 0.3 else "kerb"
    return paving, "wall"


def parapet_share(seed: int, style: BuildStyle) -> float:
    """Return the height of a bridge's parapet, as a fraction of the usual height of a wall."""
    shares = _PARAPET_SHARES.get(style, (1,))
    return shares[int(_draw(seed, "parapet") * len(shares))]
