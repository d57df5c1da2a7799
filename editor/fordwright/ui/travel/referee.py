"""Turns what the GM asks for into steps of the game, each of which is one undo step.

The engine is imported where it is used, since the launch makes a referee but plays nothing.
"""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import TYPE_CHECKING, TypeAlias

from PySide6.QtCore import QObject, Signal

from fordwright.core.errors import InputError
from fordwright.model.campaign import Campaign
from fordwright.model.commands import PlaceGroup
from fordwright.model.game import Command, Course, PendingRoll
from fordwright.play.groups import prepared_party
from fordwright.play.wording import without_rule_ids
from fordwright.rules.rulebook import Rulebook
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell import dialogs
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.tasks import CancelledError, run_with_progress
from fordwright.ui.shell.window import Window

if TYPE_CHECKING:
    from fordwright.play.travel.situation import Situation

GroupAction: TypeAlias = Callable[[Campaign, Rulebook, str], Campaign]
"""Takes the campaign, the rules and the id of the chosen group."""

_MANY = 200
"""Crossings, roads and travellers. With fewer, no step is worth a dialog that would swallow typed dice."""


def commanding(command: Callable[..., Command], **fields: object) -> GroupAction:
    """Make an action that gives the chosen group a command of this type."""

    def action(campaign: Campaign, rules: Rulebook, group: str) -> Campaign:
        from fordwright.play.engine import perform

        return perform(campaign, rules, command(group, **fields))

    return action


def placed(campaign: Campaign, rules: Rulebook, group: str) -> Campaign:
    """Put a party that has yet to move on the map, where it was prepared."""
    from fordwright.play.engine import perform

    if not (campaign.game and campaign.game.group(group)):
        party = prepared_party(campaign, group)
        if party.at is not None:
            at = campaign.level(party.level).locate(party.at)
            return perform(campaign, rules, PlaceGroup(group, at, level=party.level))
    return campaign


def on_the_map(action: GroupAction) -> GroupAction:
    """Wrap an action, so that a party that has yet to move is first put where it was prepared."""
    return lambda campaign, rules, group: action(placed(campaign, rules, group), rules, group)


class Referee(QObject):
    acted = Signal()

    refused = Signal(str)
    """Why an action was not done."""

    def __init__(self, window: Window, planner: Planner) -> None:
        super().__init__(window)
        self._window = window
        self._document = window.document
        self._planner = planner
        self._step_label = "Roll the dice"
        self._looked_at: tuple[Campaign, Rulebook, str] | None = None
        self._situation: Situation | None = None
        self.rng = Random()
        self.throws_everything = False
        """In Play, whether steps run to their end without asking for any roll."""
        self.skips_idle_rolls = False
        """Whether rolls that can change nothing are thrown without asking."""

    @property
    def rules(self) -> Rulebook:
        return self._document.rules

    @property
    def pending(self) -> PendingRoll | None:
        game = self._document.campaign.game
        return game.pending if game else None

    @property
    def situation(self) -> "Situation | None":
        from fordwright.play.travel.situation import situation

        campaign, rules, group = self._document.campaign, self._document.rules, self._planner.group_id
        if self._looked_at != (campaign, rules, group):
            self._looked_at, self._situation = (campaign, rules, group), situation(campaign, rules, group)
        return self._situation

    @property
    def can_set_out(self) -> bool:
        return not self.pending and not self._planner.stale and self._planner.walkable is not None

    @property
    def can_go_on(self) -> bool:
        if self.pending or self.can_set_out:
            return True
        now = self.situation if self._planner.course else None
        return now is not None and now.state in ("moving", "halted")

    def dice_are_done(self) -> bool:
        """Whether no roll is pending. If one is, this says so, before the GM fills in a dialog in vain."""
        if wanted := self.pending:
            self._window.status.refuse(
                f"First finish the roll of {wanted.dice} for {wanted.purpose}, or take the step back."
            )
        return wanted is None

    def act(self, label: str, action: GroupAction, *, aside: bool = False) -> bool:
        """Do an action as one undo step, or say in the status bar why not and return False.

        An `aside` leaves a wanted roll alone.
        """
        from fordwright.play import actions, corrections
        from fordwright.play.rulings import skip_idle_rolls

        before, rules, group = self._document.campaign, self._document.rules, self._planner.group_id
        map = self._document.committed
        playing = self._window.mode is Mode.PLAY
        finish = self.throws_everything and playing

        def work(_: object = None) -> Campaign:
            done = action(actions.roll_weather_from_now(before) if playing else before, rules, group)
            if aside:
                return done
            if finish:
                return corrections.throw_all(done, rules, self.rng)
            return skip_idle_rolls(done, rules, self.rng) if self.skips_idle_rolls else done

        try:
            slow = len(map.crossings) + len(map.roads) + len(self._planner.party.members) > _MANY
            after = run_with_progress(self._window, "Working it out…", work) if slow else work()
        except CancelledError:
            return False
        except InputError as error:
            self._window.status.refuse(
                without_rule_ids(str(error)), holds=lambda: self._planner.group_id == group
            )
            self.refused.emit(str(error))
            return False
        self._record(label, before, after)
        self.acted.emit()
        return True

    def give(self, total: int | None) -> None:
        """Answer the roll that is wanted. Without a total, the program throws it."""
        from fordwright.play import corrections

        if total is None:
            self.act("", lambda campaign, rules, _: corrections.throw(campaign, rules, self.rng))
        else:
            self.act("", lambda campaign, rules, _: corrections.answer(campaign, rules, total))

    def overrule(self, ruling: str, action: GroupAction) -> None:
        """Apply a ruling and say so in the status bar, since the log may not show it until later."""
        if self.act("Overrule", action):
            self._window.status.say(f"Ruled: {ruling}." + " The other rolls go on." * bool(self.pending))

    def take_back(self) -> None:
        from fordwright.play import corrections

        self.act("Take the step back", lambda campaign, *_: corrections.cancel(campaign))

    def set_out(self) -> None:
        self._go_on("Set out", lambda campaign, *_: campaign)

    def one_roll(self) -> None:
        from fordwright.play.travel import trip

        if self.pending:
            self.give(None)
        else:
            self._go_on("Cross", trip.next_roll)

    def one_crossing(self) -> None:
        from fordwright.play.travel import trip

        label = "" if self.pending else "Cross"
        self._go_on(
            label, lambda campaign, rules, group: trip.resolve_crossing(campaign, rules, group, self.rng)
        )

    def throw_the_rest(self) -> None:
        from fordwright.play import corrections

        self.act("", lambda campaign, rules, _: corrections.throw_all(campaign, rules, self.rng))

    def whole_trip(self) -> None:
        from fordwright.play.travel import trip

        self._go_on(
            "The whole trip",
            lambda campaign, rules, group: trip.resolve_trip(campaign, rules, group, self.rng),
        )

    def _go_on(self, label: str, action: GroupAction) -> None:
        """Sets out first, if the route is still only a plan."""
        if self._planner.course or self.pending:
            self.act(label, action)
        elif not self.can_set_out:
            stale = self._planner.stale
            self._window.status.refuse(
                "The route is still being planned." if stale else "Plan a route first.",
                holds=lambda: self._planner.stale == stale and not self.can_go_on,
            )
        elif self._may_set_out() and self.act(label, partial(_set_out_and, self._departure(), action)):
            self._planner.follow_course()

    def _may_set_out(self) -> bool:
        """A trial in Prepare would uproot a party that is in the middle of a real game."""
        planner, game = self._planner, self._document.campaign.game
        if self._window.mode is Mode.PLAY or planner.token or game is None:
            return True
        # A party that has not moved yet is in the game too, if it has a place and others are playing.
        waiting = game.now.groups if planner.party.at is not None else ()
        groups = (planner.group,) if planner.group else waiting
        if all(_is_trial(game.course_of(group)) for group in groups):
            return True
        detail = (
            "A trip from here gathers the party at the start, heals it and goes into the journal. "
            "To go on from where it stands, switch to Play."
        )
        headline = "This party is in the middle of a game."
        return dialogs.ask(self._window, headline, detail, ("Go ahead", "Cancel")) != "Cancel"

    def _departure(self) -> GroupAction:
        """A trip tried out in Prepare has the whole party and fair weather."""
        from fordwright.play import actions

        route, trial = self._planner.walkable, self._window.mode is Mode.PREPARE
        assert route is not None
        gather = trial and self._planner.token is None
        return partial(
            actions.set_out,
            route=route,
            level=route.level_at(0),
            weather="clear" if trial else None,
            gather=gather,
        )

    def _record(self, label: str, before: Campaign, after: Campaign) -> None:
        """A step's rolls, which come without a label, join the undo step that began it."""
        from fordwright.play import corrections

        waiting, step = corrections.open_step(before), corrections.open_step(after)
        if label and step and not waiting:
            self._step_label = label
        elif label:
            step = None
        else:
            step = waiting
        merge = ("step", step.number) if step else None
        self._document.edit(label or self._step_label, after, merge)


def _is_trial(course: Course | None) -> bool:
    return course is not None and course.weather is not None and course.weather_until is None


def _set_out_and(
    departure: GroupAction, action: GroupAction, campaign: Campaign, rules: Rulebook, group: str
) -> Campaign:
    """A party may be stopped by the water, or have arrived, as soon as it sets out."""
    from fordwright.play.travel.situation import situation

    campaign = departure(campaign, rules, group)
    now = situation(campaign, rules, group)
    return action(campaign, rules, group) if now and now.state not in ("blocked", "idle") else campaign
