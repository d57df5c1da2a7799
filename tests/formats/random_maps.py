"""Seeded maps that use any field of the model, made from its type hints so that new fields are covered."""

import dataclasses
import enum
import random
import typing
from dataclasses import replace

from fordwright.core.coins import NO_COINS, USUAL_COINS, Coins
from fordwright.core.frozen import FrozenMap
from fordwright.core.words import fold
from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.points import Point
from fordwright.model.campaign import Campaign
from fordwright.model.commands import StartFlood
from fordwright.model.features import Crossing, Place, Region
from fordwright.model.game import Command, Memory
from fordwright.model.grid import Grid
from fordwright.model.links import Address
from fordwright.model.map import FIRST_LEVEL, Map
from fordwright.model.party import Traveller
from fordwright.model.positions import AtCorner, AtHex, AtPlace, Position
from fordwright.model.scale import Scale
from fordwright.model.tables import Table
from fordwright.model.terrain import STANDARD_TERRAIN, CustomTerrain
from fordwright.model.year import SEASONS, Calendar, Month
from fordwright.rules.packs import standard_rules
from fordwright.serialization.markers import Between, Count, Folded
from fordwright.serialization.type_hints import REQUIRED, fields_of, is_named_tuple, shape_of

AWKWARD_TEXTS = (
    *("Ashby", "No", "null", "~", "0102", "01.10", "1:30", "-", "a, b", "# not a comment", "x #y", "k: v"),
    *('<b>Tom</b> & "Łąka" 橋', "it's", " padded ", "two\nlines", "ends\n", "\n\n", "[x]", "*star", "🌉"),
)


def records_in(hint, not_inside=()):
    """The dataclasses and named tuples that a value of this type can hold, itself included, less commands."""
    hint = shape_of(hint).hint
    if hint in (Position, Point, Hex, Command):
        return set()
    if dataclasses.is_dataclass(hint) or is_named_tuple(hint):
        inner = (
            []
            if hint in not_inside
            else [field.hint for field in fields_of(hint) if not field.takes_other_keys]
        )
        return {hint}.union(*(records_in(each, not_inside) for each in inner))
    holds_others = typing.get_origin(hint) in (tuple, FrozenMap)
    return set().union(*(records_in(each, not_inside) for each in typing.get_args(hint) if holds_others))


def random_map(seed):
    return _Maker(random.Random(seed)).map()


def random_record(record_type, rng):
    return _Maker(rng).record(record_type)


class _Maker:
    def __init__(self, rng):
        self.rng = rng
        self.grid = self._grid() if rng.random() < 0.8 else None
        self.place_ids = []
        self.ids = iter([*rng.sample(AWKWARD_TEXTS[:-4], 6), *(f"id {number}" for number in range(1000))])

    def map(self):
        places = []
        for _ in range(self.rng.randrange(4)):
            places.append(self.value(Place))
            self.place_ids.append(places[-1].id)
        level = replace(self.record(Map), id=FIRST_LEVEL, grid=self.grid, places=tuple(places))
        campaign = self.record(Campaign)
        parties = tuple(replace(party, level=FIRST_LEVEL) for party in campaign.parties)
        return replace(campaign, levels=(level,), links=(), parties=parties, rules=None)

    def value(self, hint):
        shape = shape_of(hint)
        if shape.optional and self.rng.random() < 0.2:
            return None
        special = {
            Position: self._position,
            Point: lambda: Point(self._number(-99, 99), self._number(-99, 99)),
            Hex: self._hex,
            Map: Map,
            Calendar: self._calendar,
            Coins: lambda: self.rng.choice([NO_COINS, USUAL_COINS]),
            Grid: lambda: self.grid,
            Scale: lambda: Scale(self._number(1, 2000), self.rng.choice(["miles", "km", "feet", "metres"])),
            Crossing: self._crossing,
            Region: self._region,
            Command: self._command,
            Memory: self._memory,
            Address: lambda: Address(FIRST_LEVEL, self._id()),
            Table: self._table,
            Traveller: lambda: replace(
                self.record(Traveller), traits=self._traits(standard_rules().attributes)
            ),
            CustomTerrain: lambda: replace(self.record(CustomTerrain), id=fold(self._id()), like="marsh"),
            bool: lambda: self.rng.random() < 0.5,
        }
        return special[shape.hint]() if shape.hint in special else self._by_shape(shape)

    def record(self, record_type):
        values = {
            field.name: self.value(field.hint)
            for field in fields_of(record_type)
            if not field.takes_other_keys and (field.default is REQUIRED or self.rng.random() < 0.6)
        }
        if "id" in [field.name for field in fields_of(record_type)]:
            values["id"] = self._id()
        return record_type(**values)

    def _by_shape(self, shape):
        hint, origin, arguments = shape.hint, typing.get_origin(shape.hint), typing.get_args(shape.hint)
        bounds, count = shape.marker(Between) or Between(-50, 50), shape.marker(Count) or Count(0, 2)
        if hint is str:
            return self.rng.choice(["inn", "odd-one"] if shape.marker(Folded) else AWKWARD_TEXTS)
        if hint in (int, float):
            return (
                self.rng.randint(int(bounds.low), int(bounds.high))
                if hint is int
                else self._number(bounds.low, bounds.high)
            )
        if origin is typing.Literal or isinstance(hint, enum.EnumMeta):
            return self.rng.choice(arguments or list(hint))
        if origin is FrozenMap:
            return FrozenMap({self.value(arguments[0]): self.value(arguments[1]) for _ in range(2)})
        if origin is tuple and arguments[-1] is Ellipsis:
            length = self.rng.randint(count.low, min(count.high, count.low + 2))
            return tuple(self.value(arguments[0]) for _ in range(length))
        if origin is tuple:
            return tuple(map(self.value, arguments))
        assert dataclasses.is_dataclass(hint) or is_named_tuple(hint), hint
        return self.record(hint)

    def _id(self):
        return next(word for word in self.ids if word.strip())

    def _number(self, low, high):
        return min(max(round(self.rng.uniform(low, high), self.rng.choice([0, 2, 17])), low), high)

    def _hex(self):
        return Hex(self.rng.choice([1, 7, -2, 120]), self.rng.choice([2, 10, 0, -3]))

    def _grid(self):
        grid = replace(Grid.filled(4, 3, layout=self.rng.choice(list(Layout))), first=self._hex())
        for cell in self.rng.sample(list(grid.hexes()), 6):
            grid = grid.painted([cell], self.rng.choice([*STANDARD_TERRAIN, None]))
        return grid

    def _position(self):
        choices = [self.value(Point), *map(AtPlace, self.place_ids)]
        if self.grid:
            choices += [
                AtHex(self._hex()),
                AtCorner(self._hex(), self.rng.choice(self.grid.layout.corner_names)),
            ]
        return self.rng.choice(choices)

    def _memory(self):
        """Its positions are always plain points."""
        grid, place_ids = self.grid, self.place_ids
        self.grid, self.place_ids = None, []
        memory = self.record(Memory)
        self.grid, self.place_ids = grid, place_ids
        return memory

    def _calendar(self):
        names = self.rng.sample(AWKWARD_TEXTS[:12], 4)
        months = tuple(
            Month(name, self.rng.randint(1, 40), it) for name, it in zip(names, SEASONS, strict=True)
        )
        numbers = (self.rng.randint(1, 999) for _ in range(3))
        return Calendar(*numbers, months[: self.rng.choice([0, 4])], tuple(names[: self.rng.randrange(4)]))

    def _table(self):
        results = FrozenMap({"1-2": self.value(str), "3,4": self.value(str)})
        return replace(self.record(Table), name=self._id(), dice=self.rng.choice(["", "d4"]), results=results)

    def _command(self):
        command = self.record(self.rng.choice(list(Command.variants.values())))
        return replace(command, days=command.days or 1) if isinstance(command, StartFlood) else command

    def _crossing(self):
        kind = self.rng.choice(list(standard_rules().kinds.values()))
        where = self.rng.choice([(self._position(), ()), (None, (self._position(), self._position()))])
        return replace(
            self.record(Crossing),
            kind=kind.id,
            at=where[0],
            points=where[1],
            traits=self._traits(kind.traits),
        )

    def _region(self):
        painted = self.grid and self.rng.random() < 0.5
        hexes = (self._hex(), self._hex()) if painted else ()
        points = () if painted else tuple(self._position() for _ in range(3))
        return replace(self.record(Region), hexes=hexes, points=points)

    def _traits(self, specs):
        chosen = [spec for spec in specs.values() if self.rng.random() < 0.4]
        return FrozenMap((spec.key, self._trait(spec)) for spec in chosen)

    def _trait(self, spec):
        if spec.type in ("whole", "number"):
            return self.rng.choice([spec.low, spec.high])
        if spec.type in ("choice", "word"):
            return self.rng.choice(spec.choices or ["other"])
        return self.value({"flag": bool, "text": str, "position": Position}[spec.type])
