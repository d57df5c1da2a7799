"""The deck, piers and arches of a layout, and what damage has done to them."""

import random
from dataclasses import replace

from fordwright.generate.crossing.records import (
    Arch,
    Deck,
    DeckHole,
    Extent,
    Flotsam,
    FlotsamKind,
    Landscape,
    Leaves,
    Pier,
)
from fordwright.model.build import ARCHED, ON_PIERS
from fordwright.model.features import Crossing
from fordwright.rules.damage import damage_of
from fordwright.rules.dimensions import FEET_IN_BOARD_INCH, Dimensions
from fordwright.rules.drawbridge import Drawbridge
from fordwright.rules.rulebook import Rulebook

_BEARING_FT = 4
_HANGING = ("suspension", "rope")
_DEBRIS: tuple[FlotsamKind, ...] = ("barrels", "barricade", "casket", "barrels", "boat")


def deck_of(rules: Rulebook, crossing: Crossing, built: Dimensions, land: Landscape, hinge: int) -> Deck:
    half = built.length_ft / 2
    if built.family == "bridge" and built.length_ft >= land.width:
        half = max(half, land.width / 2 + _BEARING_FT)
    hump = 0.0
    if built.style in _HANGING:
        hump = -min(built.length_ft / 10, built.height_ft / 2)
    elif built.style in (*ARCHED, "trestle"):
        hump = min(max(0, built.height_ft - max(bank.height for bank in land.banks)), half / 5)
    battle = crossing.close_up.battle if crossing.close_up else None
    deck = Deck(
        seed=built.seed,
        style=built.style,
        extent=Extent(-half, half),
        width=built.width_ft,
        height=built.height_ft,
        hump=hump,
        paving=built.deck,
        parapet=built.parapet,
        parapet_height=built.parapet_ft,
        damage="riddled" if crossing.destroyed else damage_of(crossing.traits),
        turned=battle.turned if battle and built.style == "swing" else 0,
    )
    if built.style == "drawbridge":
        traffic = crossing.close_up.traffic if crossing.close_up else None
        angle = (
            traffic.angle if traffic and traffic.angle is not None else rules.trait_number(crossing, "angle")
        )
        kind = str(rules.trait(crossing, "type") or "double")
        deck = replace(deck, leaves=leaves_at(rules, built, kind, angle, hinge))
    return _damaged(replace(deck, fallen=_fallen(crossing, built, land)), land)


def leaves_at(rules: Rulebook, built: Dimensions, kind: str, angle: float, hinge: int = 0) -> Leaves:
    """A drawbridge's leaves at any angle, to put in a deck with `replace`."""
    gap, rise = Drawbridge(rules, kind, built.leaf_ft).opening(angle)
    half = min(built.moving_ft, built.length_ft) / 2
    return Leaves(kind, Extent(-half, half), angle, gap, rise, hinge)


def _fallen(crossing: Crossing, built: Dimensions, land: Landscape) -> tuple[Extent, ...]:
    if not crossing.destroyed or built.family not in ("bridge", "causeway"):
        return ()
    half = min(land.width, built.length_ft) / 2
    supports = [-half, *(at - built.length_ft / 2 for at in built.piers_ft), half]
    span = crossing.close_up.span if crossing.close_up else None
    if span and span.falls_in == 0:  # A broken arch has brought all of it down (U10).
        return (Extent(-half, half),)
    if lost := [n for n in (span.lost_foundations if span else ()) if n < len(supports) - 1]:
        # Each run of neighbours leaves one gap.
        firsts, lasts = (sorted(n for n in set(lost) if n + step not in lost) for step in (-1, 1))
        return tuple(Extent(supports[a - 1], supports[b + 1]) for a, b in zip(firsts, lasts, strict=True))
    if built.style not in (*ON_PIERS, "log-causeway", "stone-causeway"):
        return (Extent(-half * 0.85, half * 0.85),)
    dice = random.Random(built.seed + 1)
    return (Extent(-half * dice.uniform(0.4, 0.7), half * dice.uniform(0.4, 0.7)),)


def _damaged(deck: Deck, land: Landscape) -> Deck:
    """Add a deck's holes and breaches. Each condition has all the damage of the one before, and more."""
    stage = ("", "worn", "holed", "riddled").index(deck.damage)
    if not stage or deck.family not in ("bridge", "causeway"):
        return deck
    reach, stretches = min(land.width, deck.extent.length) / 2, min(12, max(1, round(land.width / 60)))
    dice = random.Random(deck.seed)
    slots = [reach * ((2 * n + 1) / (6 * stretches) - 1) for n in range(6 * stretches)]
    breaches = [
        (n % 2, Extent(x - size, x + size))
        for n, x in enumerate(dice.sample(slots, len(slots)))
        for size in [min(reach / 4, dice.uniform(2, 4.5))]
    ][: 2 * stage * stretches]
    holes = [
        DeckHole(x, dice.choice((-1, 1)) * deck.width * dice.uniform(0.1, 0.3), radius)
        for x in dice.sample(slots, len(slots))
        for radius in [min(deck.width * 0.26, reach / 5, dice.uniform(1.6, 2.8))]
    ][: (0, 0, 2, 5)[stage] * stretches]
    first, second = (tuple(sorted(gap for hand, gap in breaches if hand == side)) for side in (0, 1))
    return replace(
        deck, holes=tuple(hole for hole in holes if deck.stands_at(hole.x)), breaches=(first, second)
    )


def piers_of(built: Dimensions, deck: Deck) -> tuple[Pier, ...]:
    return tuple(
        Pier(index, x, built.pier_width_ft, deck.stands_at(x))
        for index, at in enumerate(built.piers_ft)
        for x in [at - built.length_ft / 2]
    )


def arches_of(built: Dimensions, deck: Deck, piers: tuple[Pier, ...]) -> tuple[Arch, ...]:
    if built.family != "bridge":
        return ()
    half = built.length_ft / 2 - built.abutment_ft
    lefts = [-half, *(pier.x + pier.thickness / 2 for pier in piers)]
    rights = [*(pier.x - pier.thickness / 2 for pier in piers), half]
    return tuple(
        _arch(index, Extent(left, right), deck)
        for index, (left, right) in enumerate(zip(lefts, rights, strict=True))
        if right > left
    )


def _arch(index: int, extent: Extent, deck: Deck) -> Arch:
    standing, top = deck.stands_at(extent.middle), deck.height_at(extent.middle)
    if deck.style not in ARCHED:
        return Arch(index, extent, "flat", max(0, top - 1), max(0, top - 1), standing)
    crown = max(top - 1.5 - extent.length / 40, top / 2)
    if deck.style == "pointed-arch" or (deck.style == "town-arch" and deck.seed % 2):
        return Arch(index, extent, "pointed", max(0, crown - extent.length * 0.6), crown, standing)
    springing = crown - extent.length / 2
    return Arch(index, extent, "round" if springing >= 0 else "segmental", max(0, springing), crown, standing)


def flotsam_of(crossing: Crossing, built: Dimensions, land: Landscape) -> tuple[Flotsam, ...]:
    dice = random.Random(built.seed + 2)
    if built.family == "ferry" and not crossing.destroyed:
        x = min(0, -land.width / 2 + dice.uniform(26, 36))
        return (Flotsam("punt", x, 0) if built.style == "cable-ferry" else Flotsam("boat", x, 3, 12),)
    if crossing.close_up and (battle := crossing.close_up.battle):
        inch = FEET_IN_BOARD_INCH
        return tuple(Flotsam(it.kind, it.x * inch, it.y * inch, dice.uniform(0, 180)) for it in battle.debris)
    if built.style != "debris" or crossing.destroyed:
        return ()
    count = min(60, max(1, round(land.width / 11)))
    return tuple(
        Flotsam(
            dice.choice(_DEBRIS[: 5 if lane else 3]),
            land.width * ((n + dice.uniform(0.35, 0.65)) / count - 0.5) + land.skew * y,
            y,
            dice.uniform(0, 180),
        )
        for lane in (0, -1, 1)
        for n in range(count)
        if not lane or (n + lane) % 2 == 0
        for y in [lane * 19 + dice.uniform(-4, 4)]
    )
