"""The Inspect panel, which shows the page for what is selected."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea

from fordwright.model.features import Crossing
from fordwright.ui.canvas.picks import picked_features, picked_hexes, picked_sites
from fordwright.ui.inspector.extras import InspectorSections
from fordwright.ui.inspector.ground_pages import HexPage, ManyPage
from fordwright.ui.inspector.map_page import MapPage
from fordwright.ui.inspector.page import InspectorPage
from fordwright.ui.shell.window import Window
from fordwright.ui.sites.setting import Surveyor
from fordwright.ui.widgets.basic import LazyView, column, discard_page


class Inspector(LazyView):
    def __init__(self, window: Window, surveyor: Surveyor, sections: InspectorSections) -> None:
        super().__init__()
        self._surveyor = surveyor
        self._sections = sections
        self._window, self._document = window, window.document
        self._made_for: object = None
        self.page: InspectorPage | None = None
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFrameShape(QFrame.Shape.NoFrame)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(column(self._scroll))
        self._document.replaced.connect(self._drop_page)
        self._document.settled.connect(self.refresh)
        self._document.selection_changed.connect(self.refresh)

    def redraw(self) -> None:
        if self.page and self._wanted()[0] != self._made_for:
            # What was typed belongs to the old page. This may edit the map, and so redraw again.
            self.page.form.commit()
        made_for, make = self._wanted()
        if self.page is None or made_for != self._made_for:
            focused = self._focused_label()
            self._drop_page()
            self._made_for, self.page = made_for, make()
            self._scroll.setWidget(self.page)
            if focused in self.page.form.fields:
                self.page.form.fields[focused].setFocus()
        self.page.refresh()

    def take_keyboard(self) -> None:
        self._window.panels.bring_up("inspector")
        if self.page:
            self.page.take_keyboard()

    def _focused_label(self) -> str:
        fields = self.page.form.fields.items() if self.page else ()
        return next((label for label, field in fields if field.hasFocus()), "")

    def _drop_page(self) -> None:
        page, self.page = self.page, None
        if page:
            page.form.blockSignals(True)
            discard_page(self._scroll, self._window.canvas)

    def _wanted(self) -> tuple[object, Callable[[], InspectorPage]]:
        """What the page depends on, and how to make it."""
        window, document = self._window, self._document
        features, sites, cells = picked_features(document), picked_sites(document), picked_hexes(document)
        count = len(features) + len(sites) + len(cells)
        shared = (
            document.rules,
            document.level,
            document.committed.style,
            document.committed.terrains,
            document.committed.grid is None,
        )
        if count == 0:
            return shared, partial(MapPage, window, self._sections)
        if count > 1:
            return (shared, document.selection), partial(ManyPage, window, self._surveyor)
        if features:
            from fordwright.ui.inspector.page_table import PAGES

            only = features[0]
            form = (only.kind, bool(only.points)) if isinstance(only, Crossing) else None
            return (shared, type(only), only.id, form), partial(
                PAGES[type(only)], window, self._surveyor, self._sections, only
            )
        if sites:
            from fordwright.ui.inspector.site_page import SitePage

            return (shared, sites[0]), partial(SitePage, window, self._surveyor, sites[0])
        return (shared, cells), partial(HexPage, window, *cells)
