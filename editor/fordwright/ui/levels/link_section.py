"""A place's links, in the inspector."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from fordwright.core.errors import InputError
from fordwright.model.campaign import Campaign
from fordwright.model.edits.levels import far_end, level_title, links_at, new_link, with_link, without_link
from fordwright.model.links import Address, Link
from fordwright.network.link_titles import address_title
from fordwright.ui.levels.link_marks import go_to_place
from fordwright.ui.shell.appearance import plain_caption
from fordwright.ui.shell.window import Window
from fordwright.ui.widgets.basic import Framed, column, discard, flat_button, give_menu, offer, row
from fordwright.ui.widgets.fields import ChoiceField, FlagField, NotesField, TextField, number_field
from fordwright.ui.widgets.form import Binding, Form
from fordwright.ui.widgets.key_fields import MarkdownField

_WAYS = {"both": "Both ways", "out": "Only from here", "in": "Only to here"}


class LinkSection(QWidget):
    """Lists and edits a place's links. It is empty in a campaign of one map that has none."""

    def __init__(self, window: Window, place_id: str) -> None:
        super().__init__()
        self._window, self._document = window, window.document
        self._here = Address(self._document.level, place_id)
        self.cards: dict[str, _LinkCard] = {}
        self._list = column()
        self.add = flat_button("Link to a place", "stairs", "Join this place to one on any level")
        give_menu(self.add, self._offer_places)
        self.setLayout(column(self._list, row(self.add, None)))
        self._document.settled.connect(self._show)
        self._show()

    def _show(self) -> None:
        campaign = self._document.campaign
        links = {link.id: link for link in links_at(campaign, self._here)}
        for gone in self.cards.keys() - links.keys():
            discard(self.cards.pop(gone))
        for link in links.values():
            if link.id not in self.cards:
                self.cards[link.id] = _LinkCard(self._window, self._here, link)
                self._list.addWidget(self.cards[link.id])
            self.cards[link.id].show_link(link)
        self.add.setVisible(len(campaign.levels) > 1)

    def _offer_places(self, menu: QMenu) -> None:
        campaign = self._document.campaign
        for map in sorted(campaign.levels, key=lambda map: map.id == self._here.level):
            places = menu.addMenu(plain_caption(level_title(map)))
            places.setStyleSheet("QMenu {menu-scrollable: 1}")
            for end, title in _ends(campaign, self._here, map.id).items():
                if end.level == map.id:
                    offer(places, title, partial(self._link_to, end))
            if places.isEmpty():
                places.addAction("Put a place on it first").setEnabled(False)

    def _link_to(self, end: Address) -> None:
        campaign = self._document.campaign
        self._document.edit("Add a link", with_link(campaign, new_link(campaign, self._here, end)))


class _LinkCard(Framed):
    def __init__(self, window: Window, here: Address, link: Link) -> None:
        super().__init__()
        self._window, self._document = window, window.document
        self._here, self._link = here, link
        self._ends: dict[str, Address] = {}
        self._titles: dict[str, str] = {}
        self._to = ChoiceField({})
        self.form = Form()
        self.form.add("Link to", self._to, Binding(lambda it: str(far_end(it, here)), self._led_to))
        self.form.add("Called", TextField(placeholder="Unnamed"), Binding(lambda it: it.name or "", _named))
        self.form.add("Hours", number_field(0, 1e6, empty=0), "hours", "The time that it takes to pass.")
        self.form.add("Goes", ChoiceField(_WAYS), Binding(self._way_of, self._going))
        tip = "Left out of the players' routes, journal and exports."
        self.form.add("Secret link", FlagField("Secret link"), "secret", tip, labelled=False)
        self.form.add("Notes", MarkdownField(window, "For your eyes only", 2), "notes")
        go = flat_button("Go to the other end", "arrow-right-bold-outline")
        go.clicked.connect(lambda: go_to_place(window, far_end(self._link, here)))
        delete = flat_button("Delete this link", "delete-outline", captioned=False)
        delete.clicked.connect(self._delete)
        self.setLayout(column(self.form, row(go, None, delete)))
        self.setContentsMargins(8, 8, 8, 4)
        self.form.edited.connect(self._edit)

    def show_link(self, link: Link) -> None:
        campaign, far, self._link = self._document.campaign, far_end(link, self._here), link
        titles = _ends(campaign, self._here, self._here.level)
        titles.setdefault(far, address_title(campaign, far, self._here.level))
        self._ends = {str(end): end for end in titles}
        if (choices := {str(end): title for end, title in titles.items()}) != self._titles:
            self._titles = choices
            self._to.offer(choices)
            self._to.show_value(str(far))
        self.form.show_record(link)

    def _led_to(self, link: Link, text: str) -> Link:
        end = self._ends[text]
        return replace(link, end=end) if link.start == self._here else replace(link, start=end)

    def _way_of(self, link: Link) -> str:
        return "both" if not link.one_way else "out" if link.start == self._here else "in"

    def _going(self, link: Link, way: str) -> Link:
        if way == "both":
            return replace(link, one_way=False)
        ends = self._here, far_end(link, self._here)
        start, end = ends if way == "out" else reversed(ends)
        return replace(link, start=start, end=end, one_way=True)

    def _edit(self, label: str, change: Callable[[Link], Link]) -> None:
        campaign, field = self._document.campaign, self.form.fields[label]
        if self._link not in campaign.links:
            return
        try:
            merge = field.undo_key if isinstance(field, NotesField) else None
            self._document.edit("Change the link", with_link(campaign, change(self._link)), merge)
        except InputError as error:
            self._window.status.refuse(str(error))

    def _delete(self) -> None:
        self._document.edit("Delete the link", without_link(self._document.campaign, self._link.id))


def _named(link: Link, name: str) -> Link:
    return replace(link, name=name)


def _ends(campaign: Campaign, here: Address, seen_from: str) -> dict[Address, str]:
    """Every other place with its title, level by level. Unnamed ones come last."""
    places = (
        Address(map.id, place.id)
        for map in campaign.levels
        for place in sorted(map.places, key=lambda place: (place.name == "", place.title.casefold()))
    )
    return {end: address_title(campaign, end, seen_from) for end in places if end != here}
