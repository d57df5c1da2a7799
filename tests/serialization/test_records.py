from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

import pytest

from fordwright.core.errors import InputError
from fordwright.core.frozen import FrozenMap
from fordwright.serialization.markers import Between, FileKey, Folded
from fordwright.serialization.plain import to_plain
from fordwright.serialization.records import Reader
from fordwright.serialization.yaml_tree import parse_yaml
from fordwright.serialization.yaml_writer import yaml_text


@dataclass(frozen=True)
class Boat:
    name: str
    boat_class: Annotated[Literal["flat-bottom", "keel"], FileKey("class")] = "keel"
    oars: Annotated[int, Between(0, 8)] | None = 2
    draught: float = 1
    share: Fraction = Fraction(1)
    leaks: bool = False
    paint: tuple[Annotated[str, Folded()], ...] = ()
    cargo: FrozenMap[str, int] = FrozenMap()


def read(text):
    return Reader().read(parse_yaml(text), Boat, "boat")


def test_values_are_read_as_people_type_them():
    typed = "Name: null\nCLASS: Flat_Bottom\noars: 4.0\ndraught: 0,5\nshare: 3/4\n"
    typed += "leaks: Yes\npaint: Sky Blue\ncargo: ~"
    assert read(typed) == Boat("null", "flat-bottom", 4, 0.5, Fraction(3, 4), True, ("sky-blue",))


def test_defaults_are_left_out_and_none_is_kept_apart_from_them():
    boat = Boat("Swan", oars=None, share=Fraction(1, 3), cargo=FrozenMap({"ale": 2}))
    text = yaml_text(to_plain(boat))
    assert text == 'name: Swan\noars:\nshare: "1/3"\ncargo:\n  ale: 2\n'
    assert read(text) == boat


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("oars: 9", "at most 8"),
        ("oars: 1.5", "whole"),
        ("draught: 1,500", "ambiguous"),
        ("draught: nan", "not a number"),
        ("draught: 1e999", "too large"),
        ("share: 1/0", "zero"),
        ("leaks: maybe", "true or false"),
        ("class: kele", "“keel”"),
        ("ores: 1", "“oars”"),
        ("oars: [1]", "single value"),
        ("NAME: Duck", "twice"),
    ],
)
def test_a_bad_value_is_reported_on_its_line(typed, says):
    with pytest.raises(InputError, match=says) as raised:
        read(f"name: Swan\n{typed}")
    assert raised.value.line == 2
