"""The tab in which parties are made: members, order and attributes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QToolButton, QWidget

from fordwright.core.errors import InputError
from fordwright.model.edits.members import with_member, with_member_added, with_member_moved
from fordwright.model.map import Map
from fordwright.model.party import LONE_TRAVELLER, Party, Traveller
from fordwright.play.groups import rename_member, roster
from fordwright.rules.boats import why_not_aboard
from fordwright.rules.specs import TraitSpec
from fordwright.ui.party.forms import (
    attributes_in_use,
    boat_form,
    member_form,
    party_form,
    show_boat,
    show_party,
)
from fordwright.ui.party.members import MemberList
from fordwright.ui.routes.chooser import PartyChooser
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell.document import Document
from fordwright.ui.shell.status import Status
from fordwright.ui.travel.referee import Referee
from fordwright.ui.widgets.basic import (
    LazyView,
    TextLabel,
    column,
    discard,
    flat_button,
    holding,
    row,
    scrolling,
)
from fordwright.ui.widgets.fields import TextField


class PartyPanel(LazyView):
    def __init__(self, document: Document, status: Status, planner: Planner, referee: Referee) -> None:
        super().__init__()
        self._document = document
        self._status = status
        self._referee = referee
        self._planner = planner
        self._chooser = PartyChooser(self._planner)
        self.members = MemberList()
        self.party_form = party_form(self._level_of_party)
        self.boat_form = boat_form(self._level_of_party)
        self._boat_problem = TextLabel(colour="bad")
        self.member_form = member_form(())
        self._attributes: tuple[TraitSpec, ...] = ()
        self._show_all = QCheckBox("Also show attributes that no crossing here uses")
        self._member_place = column(self.member_form)
        self._nobody = TextLabel(
            "This map has no party, so routes are planned for one ordinary traveller. Press New party.",
            "muted",
        )
        self._lay_out()
        self._connect()

    @property
    def party(self) -> Party | None:
        group, campaign = self._planner.group, self._document.campaign
        chosen = campaign.find_party(group.party if group else self._planner.group_id)
        return chosen or next(iter(campaign.parties), None)

    def redraw(self) -> None:
        party = self.party
        self._nobody.setVisible(party is None)
        self._editor.setVisible(party is not None)
        self._chooser.setEnabled(party is not None)
        self._delete.setEnabled(party is not None)
        titles = {each.id: each.title for each in self._document.campaign.parties or (LONE_TRAVELLER,)}
        self._chooser.show_parties(titles, (party or LONE_TRAVELLER).id)
        if party:
            show_party(self.party_form, self._document.rules, party)
            show_boat(self.boat_form, self._document.rules, party)
            self._boat_problem.say(why_not_aboard(self._document.rules, party) if party.boat else "")
            self._show_members(party, self.members.current)

    def _level_of_party(self) -> Map:
        return self._document.campaign.level((self.party or LONE_TRAVELLER).level)

    def _lay_out(self) -> None:
        self._delete = self._button("Delete this party", "delete-outline", self._delete_party)
        self._member_buttons = (
            self._button("Copy", "content-copy", self._copy_member, captioned=True),
            self._button("Remove", "account-minus", self._remove_member, captioned=True),
            self._button("Earlier in the order (Alt+Up)", "arrow-up", partial(self._shift_member, -1)),
            self._button("Later in the order (Alt+Down)", "arrow-down", partial(self._shift_member, 1)),
        )
        add = self._button("Add", "account-plus", self._add_member, captioned=True)
        self._editor = holding(
            column(
                TextLabel("Members, in the order that they roll", bold=True),
                self.members,
                row(add, *self._member_buttons[:2], None, *self._member_buttons[2:]),
                self._member_place,
                self._show_all,
                TextLabel("The whole party", bold=True),
                self.party_form,
                TextLabel("On the water", bold=True),
                self.boat_form,
                self._boat_problem,
                spacing=6,
            )
        )
        new = self._button("New party", "account-multiple-plus", self._new_party, captioned=True)
        body = column(row(self._chooser, new, self._delete), self._nobody, self._editor, None, spacing=6)
        body.setContentsMargins(8, 8, 8, 8)
        self.setLayout(column(scrolling(body)))

    def _connect(self) -> None:
        self._document.settled.connect(self.refresh)
        self._planner.group_chosen.connect(self.refresh)
        self._show_all.toggled.connect(self.refresh)
        self.members.currentItemChanged.connect(self.refresh)
        self.members.dropped_at.connect(self._move_member)
        self.party_form.edited.connect(self._edit_party)
        self.boat_form.edited.connect(self._edit_party)
        self.member_form.edited.connect(self._edit_member)
        for keys, step in (("Alt+Up", -1), ("Alt+Down", 1)):
            shortcut = QShortcut(QKeySequence(keys), self.members)
            shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
            shortcut.activated.connect(partial(self._shift_member, step))

    def _button(
        self, caption: str, symbol: str, run: Callable[[], None], *, captioned: bool = False
    ) -> QToolButton:
        def commit_and_run() -> None:
            self.member_form.commit()
            self.party_form.commit()
            self.boat_form.commit()
            try:
                run()
            except InputError as error:
                self._status.refuse(str(error))

        button = flat_button(caption, symbol, captioned=captioned)
        button.clicked.connect(commit_and_run)
        return button

    def _show_members(self, party: Party, current: int) -> None:
        document = self._document
        everything = tuple(document.rules.attributes.values())
        wanted = (
            everything
            if self._show_all.isChecked()
            else attributes_in_use(document.committed, document.rules)
        )
        with QSignalBlocker(self.members):
            self.members.show_members(party.members, wanted, current)
        for button in self._member_buttons:
            button.setEnabled(bool(party.members))
        if party.members:
            member = party.members[self.members.current]
            self._keep_member_form(tuple(spec for spec in wanted if member.kind in spec.carried_by))
            self.member_form.show_record(member)
        self.member_form.setVisible(bool(party.members))

    def _keep_member_form(self, attributes: tuple[TraitSpec, ...]) -> None:
        if attributes == self._attributes:
            return
        old, self.member_form, self._attributes = self.member_form, member_form(attributes), attributes
        self.member_form.edited.connect(self._edit_member)
        self._member_place.addWidget(self.member_form)
        self.member_form.show()
        previous: QWidget = self._member_buttons[-1]
        for label, field in self.member_form.fields.items():
            self.setTabOrder(previous, field)
            previous = field
            if label in old.fields and old.fields[label].hasFocus():
                field.setFocus()
        discard(old)

    def _save(self, label: str, party: Party, current: int | None = None) -> None:
        document = self._document
        document.edit(label, document.campaign.with_party(party))
        if current is not None:
            self._show_members(party, current)

    def _new_party(self) -> None:
        campaign = self._document.campaign
        name = f"Party {len(campaign.parties) + 1}" if campaign.parties else "The party"
        party = Party(
            campaign.first_level.fresh_id("party", (party.id for party in campaign.parties)),
            name,
            members=(Traveller("Traveller"),),
        )
        self._save("New party", party)
        self._planner.choose_group(party.id)
        self._type_name()

    def _delete_party(self) -> None:
        if (party := self.party) and self._referee.dice_are_done():
            document = self._document
            document.edit(f"Delete {party.title}", document.campaign.without_party(party.id))

    def _edit_party(self, label: str, change: Callable[[Party], Party]) -> None:
        if party := self.party:
            self._save(f"{label} of {party.title}", change(party))

    def _edit_member(self, label: str, change: Callable[[Traveller], Traveller]) -> None:
        if (party := self.party) and party.members:
            document, index = self._document, self.members.current
            edited = with_member(party, index, change(party.members[index]))
            old, new = roster(party)[index].name, roster(edited)[index].name
            campaign = (
                document.campaign if old == new else rename_member(document.campaign, party.id, old, new)
            )
            document.edit(f"{label} of {old}", campaign.with_party(edited))

    def _add_member(self) -> None:
        if party := self.party:
            end = len(party.members)
            self._save("Add a traveller", with_member_added(party, end, Traveller("Traveller")), end)
            self._type_name()

    def _copy_member(self) -> None:
        if party := self.party:
            index, member = self.members.current + 1, party.members[self.members.current]
            self._save(f"Copy {member.name}", with_member_added(party, index, member), index)
            self._type_name()

    def _remove_member(self) -> None:
        if party := self.party:
            index = self.members.current
            self._save(f"Remove {party.members[index].name}", with_member(party, index, None))

    def _shift_member(self, step: int) -> None:
        self._move_member(self.members.current + step)

    def _move_member(self, to: int) -> None:
        if (party := self.party) and 0 <= to < len(party.members):
            self._save("Change the order", with_member_moved(party, self.members.current, to), to)

    def _type_name(self) -> None:
        field = self.member_form.fields["Name"]
        if isinstance(field, TextField):
            field.box.setFocus()
            field.box.selectAll()
