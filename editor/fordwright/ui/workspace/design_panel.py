"""The Design tab: the open crossing's build, its parts, its river and its cover."""

from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from types import SimpleNamespace
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMenu

from fordwright.generate.crossing.records import PlacedPart
from fordwright.model.build import ON_PIERS, PARTS, BuildPart
from fordwright.model.edits import builds
from fordwright.model.features import Crossing, River
from fordwright.network.sites.build_sites import dimensions_of, public_placement
from fordwright.network.titles import heading_of
from fordwright.rules.dimensions import Dimensions, styles_for
from fordwright.ui.widgets.basic import (
    LazyView,
    TextLabel,
    column,
    menu_button,
    offer,
    push_button,
    row,
    scrolling,
)
from fordwright.ui.widgets.fields import ChoiceField, spell_word, word_labels
from fordwright.ui.workspace.design_forms import Design, copied_design, part_form, river_form, structure_form
from fordwright.ui.workspace.design_layer import BuildItem, DesignLayer, record_of
from fordwright.ui.workspace.state import OpenCrossing


class DesignPanel(LazyView):
    def __init__(self, state: OpenCrossing, layer: DesignLayer) -> None:
        super().__init__()
        self._state, self._layer = state, layer
        self._styles = styles_for(state.subject.rules, state.crossing)
        self.structure, self.part, self.river = structure_form(self._styles), part_form(), river_form()
        self.parts = ChoiceField({})
        self.parts.box.setAccessibleName("Parts")
        self._part_problems = TextLabel(colour="bad")
        self._remove = push_button("Remove", lambda: layer.remove(state.selected), "Delete")
        body = column(
            self.structure,
            TextLabel("Parts", bold=True),
            row(self.parts, menu_button("Add", self._offer_parts), self._remove),
            self._part_problems,
            self.part,
            TextLabel("The site", bold=True),
            self.river,
            row(
                menu_button("Cover", self._offer_cover, "Trees, rocks and the like. Drag them on the plan."),
                menu_button("Copy to", self._offer_targets, "Give another crossing this design"),
                push_button("Reset", self._reset, "Go back to what the map suggests"),
            ),
            None,
            spacing=6,
        )
        body.setContentsMargins(10, 8, 10, 8)
        self._scroll = scrolling(body)
        self.setLayout(column(self._scroll))
        self.structure.edited.connect(self._edit_structure)
        self.part.edited.connect(self._edit_part)
        self.river.edited.connect(self._edit_river)
        self.parts.edited.connect(state.select)
        state.changed.connect(self.refresh)
        state.picked.connect(self._follow_pick)

    def redraw(self) -> None:
        design, problems = self._design(self._state.crossing), self._state.scene.layout.problems
        built = design.built
        if (styles := styles_for(self._state.subject.rules, design.crossing)) != self._styles:
            self._styles, field = styles, self.structure.fields["Style"]
            assert isinstance(field, ChoiceField)
            field.offer(word_labels(*styles))
            field.show_value(built.style)
        self.structure.show_record(design)
        own = {
            problem.field: str(problem)
            for problem in reversed(problems)
            if not problem.key.startswith("part")
        }
        self.structure.dress(built, own, _unused_fields(built))
        self._show_parts(built)
        river = self._river()
        self.river.setVisible(river is not None)
        if river:
            self.river.show_record(river)
            self.river.dress(built.channel, {})

    def _show_parts(self, built: Dimensions) -> None:
        layout = self._state.scene.layout
        chosen = record_of(layout, self._state.selected)
        self._remove.setEnabled(chosen is not None)
        names = {
            BuildItem("part", index): f"{spell_word(part.part)} at {part.at_ft or 0:.0f} ft"
            for index, part in enumerate(built.parts)
        }
        self.parts.offer({None: f"Pick a part ({len(names)})" if names else "None yet", **names})
        self.parts.show_value(self._state.selected if isinstance(chosen, PlacedPart) else None)
        problems = {it.key: it for it in layout.problems if it.key.startswith("part")}
        own = problems.pop(chosen.key, None) if chosen else None
        self._part_problems.say("\n".join(map(str, problems.values())))
        self.part.setVisible(isinstance(chosen, PlacedPart))
        if isinstance(chosen, PlacedPart) and chosen.index is not None:
            self.part.show_record(built.parts[chosen.index])
            sizes = {f"{name}_ft": asdict(chosen)[name] for name in ("length", "width", "height")}
            self.part.dress(
                SimpleNamespace(offset_ft=chosen.y, **sizes), {own.field: str(own)} if own else {}
            )

    def _follow_pick(self) -> None:
        self.refresh()
        if self.part.isVisible():
            QTimer.singleShot(0, self, lambda: self._scroll.ensureWidgetVisible(self.part, 0, 0))

    def _design(self, crossing: Crossing) -> Design:
        subject = self._state.subject
        material = subject.rules.kind(crossing.kind).traits.get("material")
        built = dimensions_of(subject.map, subject.rules, crossing)
        return Design(crossing, built, material.choices if material else ())

    def _river(self) -> River | None:
        map = self._state.document.committed
        rivers = public_placement(map, self._state.crossing).rivers
        return map.find(River, rivers[0]) if rivers else None

    def _edit_structure(self, label: str, change: Callable[[Design], Crossing]) -> None:
        self._state.edit(_change_of(label), lambda crossing: change(self._design(crossing)))

    def _edit_part(self, label: str, change: Callable[[BuildPart], BuildPart]) -> None:
        layout = self._state.scene.layout
        chosen, parts = record_of(layout, self._state.selected), list(layout.dimensions.parts)
        if isinstance(chosen, PlacedPart) and chosen.index is not None:
            parts[chosen.index] = change(parts[chosen.index])
            self._state.edit("Change part", lambda crossing: builds.with_parts(crossing, parts))

    def _edit_river(self, label: str, change: Callable[[Any], River]) -> None:
        document = self._state.document
        document.edit(_change_of(label), document.committed.with_item(change(self._river())))

    def _offer_parts(self, menu: QMenu) -> None:
        for part in PARTS[self._state.scene.layout.deck.family]:
            offer(menu, spell_word(part), partial(self._layer.add_part, part))

    def _offer_cover(self, menu: QMenu) -> None:
        variation = self._design(self._state.crossing).build.variation + 1
        for label, change in (
            ("Clear all cover", partial(builds.with_cover_reset, bare=True)),
            ("Put the cover back", partial(builds.with_cover_reset, bare=False)),
            ("Other banks, cover and stonework", partial(builds.with_build, variation=variation % 10**9)),
        ):
            offer(menu, label, partial(self._state.edit, label, change))

    def _offer_targets(self, menu: QMenu) -> None:
        subject, style = self._state.subject, self._state.scene.layout.deck.style
        for other in subject.map.crossings:
            if other.id != subject.crossing.id and style in styles_for(subject.rules, other):
                offer(menu, heading_of(subject.map, other), partial(self._copy_to, other))
        if menu.isEmpty():
            menu.addAction("No other crossing can be built in this style").setEnabled(False)

    def _copy_to(self, other: Crossing) -> None:
        self._state.edit("Copy design", lambda own: copied_design(self._design(own), self._design(other)))
        map = self._state.document.committed
        razed = (map.find(Crossing, other.id) or other).castles < other.castles
        ending = ", in place of its castle." if razed else "."
        self._state.window.status.say(f"{heading_of(map, other)} has this design now{ending}")

    def _reset(self) -> None:
        self._state.edit("Reset design", lambda crossing: replace(crossing, build=None))


def _change_of(label: str) -> str:
    return f"Change {label.removesuffix(' (ft)').lower()}"


def _unused_fields(built: Dimensions) -> list[str]:
    has_deck = built.family in ("bridge", "causeway")
    used = {
        **dict.fromkeys(("length_ft", "height_ft", "deck", "parapet"), has_deck),
        **dict.fromkeys(("spans", "piers_ft", "pier_width_ft"), built.style in ON_PIERS),
        "width_ft": has_deck or built.family == "ford",
        "parapet_ft": has_deck and built.parapet != "none",
        "depth_ft": built.family == "ford",
        "leaf_ft": built.style == "drawbridge",
    }
    return [key for key, wanted in used.items() if not wanted]
