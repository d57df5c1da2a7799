"""The State field of a bridge that can rot, which also shows its rot and neglect."""

from collections.abc import Iterable
from dataclasses import replace

from fordwright.model.features import Crossing
from fordwright.rules.specs import TraitSpec
from fordwright.ui.widgets.fields import ChoiceField, word_labels
from fordwright.ui.widgets.form import Binding

_MAINTAINED, _NEGLECTED, _ROTTEN = "maintained", "neglected", "rotten"
_YEARS = "years_neglected"


def state_field(spec: TraitSpec, others: Iterable[TraitSpec]) -> tuple[ChoiceField, Binding] | None:
    """Make the State field, or return None unless `spec` would call a rotten bridge maintained."""
    if (spec.key, spec.type, spec.default) != ("state", "choice", _MAINTAINED):
        return None
    by_key = {other.key: other for other in others}
    rot, years = by_key.get(_ROTTEN), by_key.get(_YEARS)
    if not (rot and years and (rot.type, years.type) == ("flag", "whole")):
        return None
    if {_NEGLECTED, _ROTTEN} & set(spec.choices):
        return None

    def read(crossing: Crossing) -> object:
        if (state := spec.value_in(crossing.traits)) != _MAINTAINED:
            return state
        if rot.value_in(crossing.traits):
            return _ROTTEN
        return _NEGLECTED if years.value_in(crossing.traits) else _MAINTAINED

    def write(crossing: Crossing, state: str) -> Crossing:
        traits = crossing.traits.without(spec.key)
        if state == _MAINTAINED:
            traits = traits.without(_ROTTEN).without(_YEARS)
        elif state == _NEGLECTED:
            traits = traits.without(_ROTTEN) | {_YEARS: years.value_in(traits) or 1}
        else:
            traits = traits | ({_ROTTEN: True} if state == _ROTTEN else {spec.key: state})
        return replace(crossing, traits=traits)

    return ChoiceField(word_labels(_MAINTAINED, _NEGLECTED, _ROTTEN, *spec.choices)), Binding(read, write)
