"""What each letter of a map's grid looks like, in a theme."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from fordwright.core.frozen import FrozenMap
from fordwright.core.words import quoted, suggestion
from fordwright.model.map import Map
from fordwright.model.terrain import UNKNOWN, WATER, CustomTerrain, default_title
from fordwright.render.colours import as_colour
from fordwright.render.glyphs import cover_names
from fordwright.render.pictures import ImageFile
from fordwright.render.theme import Look, Theme


@dataclass(frozen=True)
class Terrain:
    name: str
    title: str
    look: Look
    like: str
    picture: ImageFile | None = None

    @classmethod
    def named(cls, name: str, shown: Map, theme: Theme, folder: Path | None) -> "Terrain":
        if name == UNKNOWN:
            return cls(name, "Unexplored", Look(theme.colours["fog"]), name)
        custom = shown.find(CustomTerrain, name)
        title = (custom and custom.name) or default_title(name)
        picture = ImageFile.find(custom.image, folder) if custom and custom.image else None
        look = theme.look_of(name, custom)
        return cls(
            name, title, replace(look, cover=None) if picture else look, shown.standard_terrain(name), picture
        )

    @property
    def is_water(self) -> bool:
        return self.like == WATER


@dataclass(frozen=True)
class Terrains:
    """The look of each of a map's terrains, by code: its place in the order of painting, from 1."""

    by_letter: FrozenMap[str, Terrain]

    @classmethod
    def of(cls, shown: Map, theme: Theme, folder: Path | None) -> "Terrains":
        legend = shown.grid.legend.items() if shown.grid else ()
        order = {name: place for place, name in enumerate(theme.terrain)}
        terrains = [(letter, Terrain.named(name, shown, theme, folder)) for letter, name in legend]
        terrains.sort(key=lambda pair: (order.get(pair[1].like, -1), pair[1].name))
        return cls(FrozenMap(terrains))

    def among(self, rows: tuple[str, ...]) -> "Terrains":
        letters = "".join(rows)
        return Terrains(FrozenMap(pair for pair in self.by_letter.items() if pair[0] in letters))

    @cached_property
    def by_code(self) -> dict[int, Terrain]:
        return dict(enumerate(dict.fromkeys(self.by_letter.values()), 1))

    @cached_property
    def codes(self) -> dict[str, int]:
        code_of = {terrain: code for code, terrain in self.by_code.items()}
        return {letter: code_of[terrain] for letter, terrain in self.by_letter.items()}

    @cached_property
    def looks(self) -> dict[str, Look]:
        return {terrain.name: terrain.look for terrain in self.by_letter.values()}

    @cached_property
    def blank_codes(self) -> tuple[int, ...]:
        return (0, *(code for code, terrain in self.by_code.items() if terrain.name == UNKNOWN))


def problem_with(custom: CustomTerrain) -> str:
    """Say why a custom terrain can't look as the GM asked, or nothing if it can."""
    if custom.colour and not as_colour(custom.colour).isValid():
        return f"{quoted(custom.colour)} is not a colour. Give {quoted(custom.id)} one like “#b4d5d8”."
    if custom.glyph and custom.glyph not in (*cover_names(), "none"):
        return f"There is no glyph called {quoted(custom.glyph)}. {suggestion(custom.glyph, cover_names())}"
    return ""
