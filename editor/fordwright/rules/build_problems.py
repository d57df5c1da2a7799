"""Why a build can't stand, in words that say what to change."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from fordwright.core.words import counted, feet
from fordwright.model.build import ARCHED, ON_PIERS, PARTS, Build, BuildPart
from fordwright.model.features import Crossing
from fordwright.rules.dimensions import Dimensions, styles_for
from fordwright.rules.rulebook import Rulebook

FURTHEST_INLAND_FT = 100
"""How far past an end a part may stand."""

_LOWEST_ARCH_FT = 2
_ON_THE_DECK = ("gate-tower", "lifting-span", "sinkhole")


class BuildProblem(NamedTuple):
    key: str
    """What is at fault, as the layout names it: `deck`, `pier:0` or `part:2`."""
    cause: str
    remedy: str
    field: str
    """Of the build or the part: the one to change."""

    def __str__(self) -> str:
        return f"{self.cause} {self.remedy}"


def build_problems(rules: Rulebook, crossing: Crossing, built: Dimensions) -> tuple[BuildProblem, ...]:
    build = crossing.build or Build()
    parts = (
        BuildProblem(f"part:{index}", *problem, "at_ft")
        for index, part in enumerate(built.parts)
        if (problem := _of_part(part, built))
    )
    return (*_of_deck(rules, crossing, build, built), *_of_piers(build, built), *parts)


def _of_deck(rules: Rulebook, crossing: Crossing, build: Build, built: Dimensions) -> Iterator[BuildProblem]:
    if build.style and build.style != built.style:
        cause = f"A {rules.kind(crossing.kind).label.lower()} can't be built in the style {build.style}."
        yield BuildProblem(
            "deck", cause, f"Change its kind, or use: {', '.join(styles_for(rules, crossing))}.", "style"
        )
    if built.length_ft < built.channel.width_ft and built.family in ("bridge", "causeway"):
        gap = feet(built.channel.width_ft)
        cause = f"It is too short: its length is {feet(built.length_ft)}, and the river's width is {gap}."
        yield BuildProblem(
            "deck", cause, f"Make its length at least {gap}, or the river narrower.", "length_ft"
        )
    if built.moving_ft > built.length_ft:
        cause = f"It is {feet(built.length_ft)} long, and the part that moves is {feet(built.moving_ft)}."
        yield BuildProblem("deck", cause, "Shorten the leaf, or lengthen the bridge.", "leaf_ft")
    if built.style in ARCHED and build.height_ft is not None and build.height_ft < _LOWEST_ARCH_FT:
        cause = f"It is {feet(built.height_ft)} high, which leaves no room for an arch."
        yield BuildProblem("deck", cause, f"Make its height at least {feet(_LOWEST_ARCH_FT)}.", "height_ft")
    if build.spans == 0 and built.family == "bridge":
        yield BuildProblem("deck", "It has no spans.", "Set its spans to 1 or more.", "spans")
    elif build.spans and build.piers_ft is not None and build.spans != len(build.piers_ft) + 1:
        cause = f"It has {counted(build.spans, 'span')} but {counted(len(build.piers_ft), 'pier')}."
        yield BuildProblem(
            "deck", cause, f"Set its spans to {len(build.piers_ft) + 1}, or list other piers.", "spans"
        )


def _of_piers(build: Build, built: Dimensions) -> Iterator[BuildProblem]:
    if built.style not in ON_PIERS:
        return
    for index, at in enumerate(built.piers_ft):
        if not 0 < at < built.length_ft:
            remedy = f"Move it to between 0 and {feet(built.length_ft)}."
            yield BuildProblem(f"pier:{index}", f"The pier at {feet(at)} is off the end.", remedy, "piers_ft")
    for index, (before, after) in enumerate(itertools.pairwise(built.piers_ft)):
        if after - before <= built.pier_width_ft and build != Build():
            cause = f"The piers at {feet(before)} and {feet(after)} leave no span between them."
            yield BuildProblem(
                f"pier:{index + 1}", cause, "Move one, make them thinner, or have fewer spans.", "piers_ft"
            )
            return


def _of_part(part: BuildPart, built: Dimensions) -> tuple[str, str] | None:
    name, at, length = part.part.replace("-", " "), part.at_ft or 0, built.length_ft
    if part.part not in PARTS[built.family]:
        return f"This kind of crossing has no use for the {name}.", "Remove that part."
    if part.part in _ON_THE_DECK and not 0 <= at <= length:
        return f"The {name} at {feet(at)} is off the end.", f"Move it to between 0 and {feet(length)}."
    if max(-at, at - length, abs(part.offset_ft or 0)) > FURTHEST_INLAND_FT:
        remedy = f"Move it to within {feet(FURTHEST_INLAND_FT)} of the crossing."
        return f"The {name} at {feet(at)} is too far off.", remedy
    if part.part == "castle" and abs(at - length / 2) < min(length, built.channel.width_ft) / 2:
        return f"The castle at {feet(at)} stands in the river.", f"Move it to an end: 0 or {feet(length)}."
    return None
