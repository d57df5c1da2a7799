"""Edits of the tokens on a crossing's plan. Each returns the changed crossing."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from fordwright.core.errors import InputError
from fordwright.model.closeups import MOST_FIGURES, CloseUp, PlanToken
from fordwright.model.features import Crossing


def with_tokens(crossing: Crossing, tokens: Iterable[PlanToken], *, alone: bool = False) -> Crossing:
    """Add tokens, replacing any for the same travellers. With `alone`, all others are removed."""
    merged = {
        (token.party, token.name): token for token in (*(() if alone else tokens_of(crossing)), *tokens)
    }
    if len(merged) > MOST_FIGURES:
        raise InputError(f"A plan holds at most {MOST_FIGURES:,} tokens.", "Take a party off it first.")
    return _holding(crossing, tuple(merged.values()))


def without_tokens(crossing: Crossing, travellers: Collection[tuple[str, str]]) -> Crossing:
    """Remove the tokens of some travellers, each given as a party's id and a name."""
    return _holding(crossing, tuple(t for t in tokens_of(crossing) if (t.party, t.name) not in travellers))


def tokens_of(crossing: Crossing) -> tuple[PlanToken, ...]:
    return crossing.close_up.tokens if crossing.close_up else ()


def _holding(crossing: Crossing, tokens: tuple[PlanToken, ...]) -> Crossing:
    close_up = replace(crossing.close_up or CloseUp(), tokens=tokens)
    return replace(crossing, close_up=None if close_up == CloseUp() else close_up)
