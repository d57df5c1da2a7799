"""A crossing's build with everything filled in (B1). Rules, symbols and drawings all read this."""

import itertools
import zlib
from dataclasses import dataclass, replace
from functools import lru_cache

from fordwright.model.build import (
    ARCHED,
    MOST_SPANS,
    ON_PIERS,
    STYLES,
    Build,
    BuildPart,
    BuildStyle,
    Family,
    Parapet,
    Paving,
    family_of,
)
from fordwright.model.features import Crossing
from fordwright.rules import arches
from fordwright.rules.build_parts import placed_parts
from fordwright.rules.channels import BuildSite, Channel, build_figure, channel_of, stated_or
from fordwright.rules.rulebook import Rulebook

FEET_IN_BOARD_INCH = 5
"""An inch of the toll bridge's board is one square of a plan."""

_STYLE_OF_SYMBOL: dict[str, BuildStyle] = {
    "suspension-bridge": "suspension",
    "wooden-bridge": "trestle",
    "stone-bridge": "round-arch",
    "rope-bridge": "rope",
    "log-bridge": "log",
    "swing-bridge": "swing",
    "drawbridge": "drawbridge",
    "debris": "debris",
    "stones": "gravel-ford",
    "ice": "ice",
    "none": "none",
    "rapids": "none",
    "falls": "none",
}
_FINISHES: dict[BuildStyle, tuple[Paving, Parapet]] = {
    "clapper": ("flags", "none"),
    "packhorse": ("cobbles", "kerb"),
    "round-arch": ("flags", "wall"),
    "pointed-arch": ("cobbles", "wall"),
    "town-arch": ("cobbles", "wall"),
    "trestle": ("planks", "rail"),
    "covered": ("planks", "rail"),
    "pontoon": ("planks", "ropes"),
    "suspension": ("planks", "ropes"),
    "rope": ("planks", "ropes"),
    "log": ("logs", "none"),
    "drawbridge": ("grating", "rail"),
    "swing": ("grating", "rail"),
    "paved-ford": ("flags", "none"),
    "log-causeway": ("logs", "none"),
    "stone-causeway": ("cobbles", "kerb"),
}
_LONGEST_ABUTMENT_FT = 10


@dataclass(frozen=True, slots=True)
class Dimensions:
    """The fields of `Build`, with none left out."""

    style: BuildStyle
    channel: Channel
    length_ft: float
    width_ft: float
    height_ft: float
    depth_ft: float
    """Of the water where the way goes over: a ford's own, or else the channel's."""
    abutment_ft: float
    """How far from each end the spans begin."""
    piers_ft: tuple[float, ...]
    """From the start, in order. They are U10's foundations."""
    pier_width_ft: float
    deck: Paving
    parapet: Parapet
    parapet_ft: float
    leaf_ft: float
    moving_ft: float
    """How much of a drawbridge's middle moves."""
    parts: tuple[BuildPart, ...]
    """Each has its `at_ft`."""
    seed: int

    @property
    def family(self) -> Family:
        return family_of(self.style)

    @property
    def spans(self) -> int:
        return len(self.piers_ft) + 1

    @property
    def castles(self) -> tuple[bool, bool]:
        """Whether a castle stands at the start, and whether one stands at the far end (G11)."""
        ends = {(part.at_ft or 0) > self.length_ft / 2 for part in self.parts if part.part == "castle"}
        return False in ends, True in ends


def styles_for(rules: Rulebook, crossing: Crossing) -> tuple[BuildStyle, ...]:
    """Return the styles that a crossing can be built in. A kind with no symbol of its own can take any."""
    if rules.kind(crossing.kind).symbol == "generic":
        return tuple(itertools.chain(*STYLES.values()))
    return STYLES[family_of(_usual_style(rules, crossing, BuildSite(), 0))]


@lru_cache(maxsize=1024)
def dimensions(rules: Rulebook, crossing: Crossing, site: BuildSite) -> Dimensions:
    """Fill in whatever a crossing's build leaves out.

    It reads nothing that the shipped rules hide from players, so they get the same result as the GM.
    """
    build = crossing.build or Build()
    # Fog can cut a crossing with points into pieces, whose ids end in ~2, ~3 and so on.
    seed = zlib.crc32(f"{crossing.id.partition('~')[0]}/{build.variation}".encode(errors="replace"))
    style = _usual_style(rules, crossing, site, seed)
    if build.style and build.style in styles_for(rules, crossing):
        style = build.style
    channel = channel_of(rules, site)
    if site.width_ft is None:
        board_ft = rules.trait_number(crossing, "width_in") * FEET_IN_BOARD_INCH
        width = rules.trait_number(crossing, "span_ft") or board_ft or channel.width_ft
        channel = replace(channel, width_ft=max(width, 1))
    leaf = (
        build.leaf_ft or rules.trait_number(crossing, "leaf_ft") or build_figure(rules, "span_ft.drawbridge")
    )
    moving = (leaf if rules.trait(crossing, "type") == "single" else 2 * leaf) * (style == "drawbridge")
    gap = max(channel.width_ft, moving)
    length = build.length_ft or _usual_length(rules, crossing, site, style, gap, seed)
    abutment = min(max(0, (length - gap) / 2), _LONGEST_ABUTMENT_FT)
    piers = _piers(rules, crossing, style, length, abutment, moving, seed)
    paving, parapet = _FINISHES.get(style, ("gravel", "none"))
    wall_share = 1.0
    if _varies(rules, crossing, style):
        paving, parapet = arches.finish(seed, style)
        wall_share = 1 if build.parapet else arches.parapet_share(seed, style)
    parapet = build.parapet or parapet
    mean_span = (length - 2 * abutment) / (len(piers) + 1)
    ford_depth = stated_or(build.depth_ft, min(build_figure(rules, "ford_depth_ft"), channel.depth_ft))
    return Dimensions(
        style=style,
        channel=channel,
        length_ft=length,
        width_ft=build.width_ft or _usual_width(rules, crossing, site, style),
        height_ft=stated_or(build.height_ft, _usual_height(rules, site, style, channel)),
        depth_ft=ford_depth if family_of(style) == "ford" else channel.depth_ft,
        abutment_ft=abutment,
        piers_ft=piers,
        pier_width_ft=build.pier_width_ft or _usual_pier_width(style, mean_span),
        deck=build.deck or paving,
        parapet=parapet,
        parapet_ft=stated_or(
            build.parapet_ft, round(wall_share * build_figure(rules, f"parapet_ft.{parapet}"), 2)
        ),
        leaf_ft=leaf,
        moving_ft=moving,
        parts=placed_parts(rules, crossing, site, style, length, piers, seed),
        seed=seed,
    )


def _varies(rules: Rulebook, crossing: Crossing, style: BuildStyle) -> bool:
    """Whether it is an arched bridge whose measures no rule reads, as a close-up's rules do (U10)."""
    ruled = rules.kind(crossing.kind).close_up or rules.trait(crossing, "foundations") is not None
    return style in ARCHED and not ruled


def _usual_style(rules: Rulebook, crossing: Crossing, site: BuildSite, seed: int) -> BuildStyle:
    lineage = [rules.kind(each) for each in rules.lineage(crossing.kind)]
    kind = next((each for each in lineage if each.symbol != "generic"), lineage[0])
    stone = rules.trait(crossing, "material") == "stone"
    if style := _STYLE_OF_SYMBOL.get(kind.symbol):
        return style
    if kind.symbol == "ford":
        return "paved-ford" if site.way == "highway" or site.in_town else "gravel-ford"
    if kind.symbol == "causeway":
        return "stone-causeway" if stone else "log-causeway"
    if kind.symbol == "ferry" or (kind.symbol == "generic" and kind.carries):
        return "rowed-ferry" if site.kind == "lake" or site.way == "track" else "cable-ferry"
    if not stone:
        return "covered" if site.way != "track" and seed % 7 == 0 else "trestle"
    if site.way == "track" and site.size != "great":
        return "clapper" if site.size == "stream" and site.kind == "water" and seed % 2 else "packhorse"
    if site.in_town and site.size != "stream":
        return "town-arch"
    return "pointed-arch" if seed % 5 < 3 else "round-arch"


def _usual_length(
    rules: Rulebook, crossing: Crossing, site: BuildSite, style: BuildStyle, gap: float, seed: int
) -> float:
    if span := rules.trait_number(crossing, "span_ft"):
        return span if site.width_ft is None or "span_ft" in crossing.traits else gap
    if style == "swing":
        return max(float(rules.number("N1.bridge_length_in")) * FEET_IN_BOARD_INCH, gap + 10)
    if _varies(rules, crossing, style):
        return gap + arches.length_past_banks(seed, gap)
    if style in (*ARCHED, "drawbridge"):
        return gap + 2 * _LONGEST_ABUTMENT_FT
    return gap + 10 if family_of(style) in ("bridge", "causeway") else gap


def _usual_width(rules: Rulebook, crossing: Crossing, site: BuildSite, style: BuildStyle) -> float:
    if style == "log" and (diameter := rules.trait_number(crossing, "diameter_ft")):
        return diameter
    if style == "swing":
        return float(rules.number("N1.bridge_width_in")) * FEET_IN_BOARD_INCH
    return build_figure(rules, f"deck_ft.{style if style in rules.keys('B1.deck_ft') else site.way}")


def _usual_height(rules: Rulebook, site: BuildSite, style: BuildStyle, channel: Channel) -> float:
    family = family_of(style)
    if family not in ("bridge", "causeway"):
        return 0
    if site.kind == "chasm":
        return channel.depth_ft
    rows = (style, family if family == "causeway" else site.size, "bridge")
    return build_figure(rules, f"height_ft.{next(row for row in rows if row in rules.keys('B1.height_ft'))}")


def _usual_pier_width(style: BuildStyle, span: float) -> float:
    if style in ARCHED:
        return round(min(max(span / 4.5, 1), 16), 1)
    return min({"clapper": 3, "pontoon": 5.5, "drawbridge": 6, "swing": 20}.get(style, 1.2), span / 2)


def _piers(
    rules: Rulebook,
    crossing: Crossing,
    style: BuildStyle,
    length: float,
    abutment: float,
    moving: float,
    seed: int,
) -> tuple[float, ...]:
    build, opening = crossing.build or Build(), length - 2 * abutment
    if style == "drawbridge":
        return ((length - moving) / 2, (length + moving) / 2) if opening > moving + 1 else ()
    if style not in ON_PIERS:
        return (length / 2,) if style == "swing" else ()
    if build.piers_ft is not None:
        return tuple(sorted(build.piers_ft))
    founded = style in ARCHED and rules.trait(crossing, "foundations") is not None
    usual = opening / (build_figure(rules, f"span_ft.{style}") * (0.75 + (seed >> 8) % 100 / 200))
    if founded:
        usual = int(rules.trait_number(crossing, "foundations")) + 1
    spans = min(max(stated_or(build.spans, round(usual)), 1), MOST_SPANS)
    weights = [1.0] * spans
    if style in ARCHED and not founded and build.spans is None:
        weights = arches.arch_shares(seed, opening, build_figure(rules, f"span_ft.{style}"), MOST_SPANS)
    return tuple(abutment + opening * share / sum(weights) for share in itertools.accumulate(weights[:-1]))
