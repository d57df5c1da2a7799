"""The colours of a crossing's pictures. They follow from a theme's own, so any theme file has them."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtGui import QColor

from fordwright.core.frozen import FrozenMap
from fordwright.model.features import Season
from fordwright.render.colours import as_colour, channels, mixed
from fordwright.render.theme import Theme, load_theme

_NATURAL = {
    "plains": "#93a555",
    "farmland": "#a0aa58",
    "forest": "#6f8846",
    "hills": "#9aa25c",
    "mountains": "#9b9880",
    "marsh": "#858f50",
    "desert": "#dcbf84",
    "jungle": "#5a8346",
    "tundra": "#a8a888",
    "cave": "#948874",
    "blight": "#8f8474",
    "rock": "#554c46",
    "straw": "#c9b866",
    "earth": "#7d6242",
    "sand": "#cdb98c",
    "road": "#c4a574",
    "shallows": "#77b0a2",
    "water": "#4b8a8f",
    "deep": "#2e5d6d",
    "flood": "#8c8558",
    "bog": "#3f6358",
    "toxic": "#87a636",
    "foam": "#f4fbf4",
    "snow": "#eef2f4",
    "ice": "#c4e0e6",
    "hole": "#120e10",
    "stone": "#b5ac99",
    "paving": "#a79d8a",
    "boulder": "#989486",
    "wood": "#ac8250",
    "old-wood": "#8f7d62",
    "bark": "#6f5236",
    "rope": "#dcc48c",
    "metal": "#7f8a90",
    "rust": "#9a5a32",
    "roof": "#a8624a",
    "slate": "#6c7784",
    "thatch": "#b99c5e",
    "plaster": "#e6dcc2",
    "leaf": "#5b8a3c",
    "leaf-2": "#76963a",
    "leaf-3": "#467a45",
    "needles": "#376648",
    "reed": "#8ba14a",
    "moss": "#6f8a3c",
    "flower": "#f6efd0",
    "fungus": "#96609f",
    "danger": "#b8382c",
    "caution": "#e2b636",
}
_SEASONAL: dict[Season, dict[str, str]] = {
    "spring": {"plains": "#91aa5c", "leaf": "#72a446", "leaf-2": "#92b44c", "straw": "#bcc86a"},
    "summer": {},
    "autumn": {
        **{"plains": "#a6a056", "farmland": "#b0a25a", "forest": "#8b8244", "hills": "#a89c5c"},
        **{
            "leaf": "#ba7a34",
            "leaf-2": "#b99e40",
            "leaf-3": "#9c5634",
            "reed": "#b8a154",
            "straw": "#cfae62",
        },
    },
    "winter": {
        **dict.fromkeys(("plains", "farmland", "hills", "forest", "marsh"), "#8f8c68"),
        "reed": "#b9a678",
        "shallows": "#7fb0b4",
        "water": "#46788e",
        "road": "#b3a18a",
        "moss": "#e4eaec",
    },
}
_FOLLOWS = {
    "shallows": "water",
    "road": "road",
    "paving": "stone",
    "boulder": "stone",
    "old-wood": "wood",
} | {role: role for role in ("water", "deep", "toxic", "stone", "wood", "metal", "roof", "danger")}
"""The theme's colour that each moves with."""
_SUNLIGHT, _SHADE = QColor("#fff8d8"), QColor("#1a1822")
_NIGHT, _LAMPLIGHT = (0.56, 0.6, 0.7), (0.86, 0.84, 0.84)
"""What a dark theme leaves of red, green and blue. What is built stays brighter, so that it stands out."""
_BUILT = (
    "stone",
    "paving",
    "wood",
    "old-wood",
    "rope",
    "metal",
    "rust",
    "roof",
    "toxic",
    "caution",
    "sunlight",
)


@dataclass(frozen=True)
class CrossingPalette:
    colours: FrozenMap[str, str]
    mono: bool
    """Black lines on white, for a theme that has no colour."""
    season: Season

    def __getitem__(self, role: str) -> QColor:
        return as_colour(self.colours[role])

    def tone(self, role: str, light: float = 0, opacity: float = 1) -> QColor:
        """Return a colour lit (up to 1) or shaded (down to -1). In ink, only deep shade is grey."""
        return _tone(self.colours[role], light, opacity, self.mono, self.colours["sunlight"])


@lru_cache(maxsize=4096)
def _tone(name: str, light: float, opacity: float, mono: bool, sunlight: str) -> QColor:
    if mono:
        colour = mixed(as_colour(name), QColor("black"), max(0, -light - 0.2) * 0.55)
    else:
        colour = mixed(as_colour(name), as_colour(sunlight) if light > 0 else _SHADE, min(1, abs(light)))
    colour.setAlphaF(opacity)
    return colour


@lru_cache(maxsize=16)
def palette_of(theme: Theme, season: Season) -> CrossingPalette:
    lines = {"ink": theme.colour("ink").name(), "paper": theme.colour("paper").name()}
    if all(theme.colour(role).saturation() < 12 for role in ("ground", "water", "roof", "wood")):
        tints = dict.fromkeys(("water", "shallows", "deep", "bog"), "#dcdcdc")
        tints |= {"flood": "#c8c8c8", "toxic": "#c0c0c0", "rock": "#e2e2e2", "sunlight": lines["paper"]}
        tints |= dict.fromkeys(("hole", "danger", "shadow", "grid"), lines["ink"])
        return CrossingPalette(
            FrozenMap(dict.fromkeys(_NATURAL, lines["paper"]) | tints | lines), True, season
        )
    night = theme.colour("ground").lightness() < 110
    reference = load_theme("dark" if night else "parchment")
    colours = {"shadow": "#141826", "grid": "#d8d2bc" if night else "#241c14"}
    for role, name in (_NATURAL | _SEASONAL[season] | {"sunlight": _SUNLIGHT.name()}).items():
        light = (1, 1, 1) if not night else _LAMPLIGHT if role in _BUILT else _NIGHT
        dimmed = [part * share for part, share in zip(channels(QColor(name)), light, strict=True)]
        ours, usual = (channels(_themed(each, role)) for each in (theme, reference))
        moved = (part + 0.6 * (own - other) for part, own, other in zip(dimmed, ours, usual, strict=True))
        colours[role] = QColor(*(min(255, max(0, round(part))) for part in moved)).name()
    lines["ink"] = mixed(theme.colour("ink"), _SHADE, 0.45).name()
    return CrossingPalette(FrozenMap(colours | lines), False, season)


def _themed(theme: Theme, role: str) -> QColor:
    if role in theme.terrain and role != "water":
        return as_colour(theme.terrain[role].fill)
    return theme.colour(_FOLLOWS[role]) if role in _FOLLOWS else QColor("black")
