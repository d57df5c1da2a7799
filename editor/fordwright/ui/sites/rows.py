"""The rows of the table of sites, and the model that sorts and filters them."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QIcon

from fordwright.core.words import capitalised
from fordwright.geometry.points import Point
from fordwright.model.edits.terrain import terrain_title
from fordwright.model.features import UNSURVEYED, Crossing
from fordwright.model.map import Map, Ref
from fordwright.model.traits import Traits
from fordwright.network.sites.edits import water_title
from fordwright.network.sites.records import Placement, Site
from fordwright.network.sites.survey import survey
from fordwright.render.map.icons import crossing_icon
from fordwright.rules.rulebook import Rulebook
from fordwright.ui.canvas.picks import SitePick, caption_of, hex_or_point
from fordwright.ui.shell.appearance import icon, plain_tip, tone

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()


class SiteRow(NamedTuple):
    where: str
    what: str
    at: str
    pick: Ref | SitePick
    point: Point
    symbol: str
    problem: str = ""


def rows_of(map_: Map, rules: Rulebook) -> list[SiteRow]:
    found = survey(map_)
    rows = [
        _crossing_row(map_, rules, crossing, found.placements[crossing.id]) for crossing in map_.crossings
    ]
    return rows + [_site_row(map_, site) for site in found.unsurveyed]


def _site_row(map_: Map, site: Site) -> SiteRow:
    return SiteRow(
        caption_of(map_, site),
        "Unsurveyed",
        hex_or_point(map_, site.point),
        SitePick(site.id),
        site.point,
        UNSURVEYED,
    )


def _crossing_row(map_: Map, rules: Rulebook, crossing: Crossing, placement: Placement) -> SiteRow:
    what = _described(rules, crossing.kind, crossing.traits) + (", destroyed" if crossing.destroyed else "")
    where = crossing.name or whereabouts(map_, placement)
    symbol = rules.kind(crossing.kind).symbol
    return SiteRow(
        where,
        what,
        hex_or_point(map_, placement.point),
        Ref.to(crossing),
        placement.point,
        symbol,
        placement.problem,
    )


def whereabouts(map_: Map, placement: Placement) -> str:
    if placement.site:
        return caption_of(map_, placement.site)
    if placement.waters:
        return "Over " + ", ".join(dict.fromkeys(water_title(map_, water) for water in placement.waters))
    if placement.on == "nothing":
        return "Away from any river or way"
    terrain = map_.grid and map_.grid.terrain_at(map_.layout.hex_at(placement.point))
    return f"Over {terrain_title(map_, terrain).lower()}" if terrain else "Over land"


@lru_cache(maxsize=512)
def _described(rules: Rulebook, kind: str, traits: Traits) -> str:
    summary = rules.describe(Crossing("", kind=kind, traits=traits))
    return capitalised(summary)


def _natural(text: str) -> list[str | float]:
    """Return a sort key by which `road-9` comes before `road-10`."""
    return [
        float(part) if odd % 2 else part for odd, part in enumerate(re.split(r"([0-9]+)", text.casefold()))
    ]


class SitesModel(QAbstractTableModel):
    def __init__(self, current_map: Callable[[], Map]) -> None:
        super().__init__()
        self._current_map = current_map
        self._icons: dict[str, QIcon] = {}
        self._order = 0, Qt.SortOrder.AscendingOrder
        self.rows: list[SiteRow] = []

    def show_rows(self, rows: list[SiteRow]) -> None:
        """Show rows in the chosen order, except that flagged crossings stay on top."""
        column, order = self._order
        rows = sorted(
            rows, key=lambda row: _natural(str(row[column])), reverse=order == Qt.SortOrder.DescendingOrder
        )
        self.beginResetModel()
        self.rows, self._icons = sorted(rows, key=lambda row: not row.problem), {}
        self.endResetModel()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = column, order
        self.show_rows(self.rows)

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 3

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        if role != _Role.DisplayRole or orientation != Qt.Orientation.Horizontal:
            return None
        return ("Where", "What", "Hex" if self._current_map().grid else "At")[section]

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> Any:
        row, column = self.rows[index.row()], index.column()
        if role == _Role.DisplayRole:
            return row[column]
        if role == _Role.ToolTipRole:
            return plain_tip(f"{row.where}\n{row.what}\n{row.problem}".strip())
        if role == _Role.ForegroundRole and (row.problem or row.symbol == UNSURVEYED):
            return tone("bad" if row.problem else "muted")
        if role == _Role.DecorationRole and column == 0:
            return icon("flag-variant") if row.problem else self._icon(row.symbol)
        return None

    def _icon(self, symbol: str) -> QIcon:
        if symbol not in self._icons:
            self._icons[symbol] = crossing_icon(symbol, self._current_map())
        return self._icons[symbol]
