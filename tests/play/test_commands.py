from dataclasses import dataclass

import pytest

from fordwright.core.errors import InputError
from fordwright.formats.mapfile import read_campaign
from fordwright.model.commands import EndFlood, SetOut, SetWeather, StartFlood, Stop
from fordwright.model.game import Command
from fordwright.play import engine
from fordwright.serialization.markers import Tagged
from fordwright.serialization.plain import to_plain
from fordwright.serialization.records import Reader
from fordwright.serialization.yaml_tree import parse_yaml


def saved(order):
    return (
        read_campaign(f"fordwright: 1\ngame:\n  steps: [{{number: 1, order: {order}}}]").game.steps[0].command
    )


def test_every_command_has_a_handler():
    unhandled = engine.handle.dispatch(Command)
    assert [tag for tag, kind in Command.variants.items() if engine.handle.dispatch(kind) is unhandled] == []


@pytest.mark.parametrize(
    ("order", "command"),
    [
        ("{do: set-out, group: p, target: gather, course: 2}", SetOut("p", 2, gather=True)),
        ("{do: set-out, group: p, text: turning back, course: 2}", SetOut("p", 2, turning_back=True)),
        (
            "{do: flood, group: p, target: lode, amount: 3, text: as they cross}",
            StartFlood("lode", 3, as_they_cross=True, group="p"),
        ),
        ("{do: flood, target: lode, amount: 0}", EndFlood("lode")),
        ("{do: weather}", SetWeather()),
        ("{do: stop, group: p, course: 1}", Stop("p")),
    ],
)
def test_orders_of_the_first_release_are_read_as_commands(order, command):
    assert saved(order) == command
    assert saved(to_plain(command)) == command


def test_an_unknown_command_is_named():
    with pytest.raises(InputError, match="swim") as caught:
        saved("{do: swimm, group: p}")
    assert caught.value.line == 3


def test_a_new_variant_of_a_union_is_saved_with_no_more_code():
    class Shape(Tagged, tag_key="is"):
        pass

    @dataclass(frozen=True)
    class Disc(Shape, tag="disc"):
        radius: int

    assert to_plain(Disc(2)) == {"is": "disc", "radius": 2}
    assert Reader().read(parse_yaml("{is: disc, radius: 2}"), Shape, "shape") == Disc(2)
