"""Which glyphs show a crossing's kind and the state that it is in."""

from collections.abc import Mapping
from functools import lru_cache

from fordwright.model.features import Crossing
from fordwright.model.traits import Traits
from fordwright.render.glyphs import glyph_set
from fordwright.rules.rulebook import Rulebook

_UNBROKEN_WAYS = ("bridge", "causeway", "generic", "unsurveyed")
_TURNED = "swing-bridge-turned"


def symbol_of(crossing: Crossing, rules: Rulebook) -> str:
    symbol = rules.kind(crossing.kind).symbol
    if symbol == "swing-bridge" and crossing.close_up and crossing.close_up.turned_away:
        return _TURNED
    return _variant_for(rules, crossing.kind, crossing.traits)


@lru_cache(maxsize=1024)
def _variant_for(rules: Rulebook, kind: str, traits: Traits) -> str:
    plain = Crossing("", kind=kind, traits=traits)
    return variant_of(rules.kind(kind).symbol, {key: rules.trait(plain, key) for key in ("material", "type")})


def variant_of(symbol: str, traits: Mapping[str, object]) -> str:
    variants = (f"{symbol}-{traits.get(key)}" for key in ("material", "type"))
    return next((variant for variant in variants if variant in glyph_set("crossings")), symbol)


def carries_the_way(symbol: str) -> bool:
    """Whether the road goes on under the symbol, or stops at the banks."""
    return any(word in symbol for word in _UNBROKEN_WAYS) and symbol not in (
        "rope-bridge",
        "log-bridge",
        _TURNED,
    )
