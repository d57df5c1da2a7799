"""The choices of a day on the road: dusk, pace, food and rest, and what becomes of the harmed."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from fordwright.model.commands import Camp, Forage, Hunt, PushOn, Rescue, Rest, SetCondition, SetPace
from fordwright.play.wording import span_of
from fordwright.rules.rulebook import Rulebook
from fordwright.ui.travel.referee import GroupAction, commanding

if TYPE_CHECKING:
    from fordwright.play.travel.activities import Activity
    from fordwright.play.travel.afflictions import HarmQuestion
    from fordwright.play.travel.situation import Situation

DayChoice = tuple[str, GroupAction, bool, str]
"""A caption, the action, whether it matters here and now, and a tip."""

ACTIVITIES: dict["Activity", tuple[str, str, GroupAction]] = {
    "camp": ("Camp", "V", commanding(Camp)),
    "push-on": ("Push on an hour", "P", commanding(PushOn)),
    "rest": ("Rest", "R", commanding(Rest)),
    "forage": ("Forage", "G", commanding(Forage)),
    "hunt": ("Hunt", "H", commanding(Hunt)),
}
"""Each with its caption and its key."""

_TIPS = {
    "camp": "Until the next morning",
    "push-on": "A forced march, past dusk",
    "rest": "For a whole day",
    "forage": "Look for food on the way, once a day",
    "hunt": "In place of the day’s march",
}


def day_choices(rules: Rulebook, now: "Situation") -> list[DayChoice]:
    """List the day's choices that these rules have. With no procedures, Camp is a button only at dusk."""
    from fordwright.play.travel.activities import forced_hours_left
    from fordwright.play.travel.afflictions import rescuable

    has_procedures = rules.has_procedures
    at_leisure = now.state in ("idle", "moving") and not now.dusk and has_procedures
    choices: list[DayChoice] = [
        (caption, action, now.dusk if name == "push-on" else at_leisure, f"{_TIPS[name]} ({key})")
        for name, (caption, key, action) in ACTIVITIES.items()
        if name in now.activities and (name != "push-on" or now.dusk)
    ]
    if now.dusk and (left := forced_hours_left(rules, now.group)) > 1:
        tip = f"Until they arrive, for at most {span_of(left)}"
        choices.append(("Push on to the end", commanding(PushOn, hours=left), True, tip))
    if "rescue" in now.activities:
        for each in rescuable(rules, now.group):
            choices.append((f"Pull {each.who} out", commanding(Rescue, who=(each.who,)), True, ""))
    return choices


def pace_choices(rules: Rulebook) -> dict[str, GroupAction]:
    return {
        pace: commanding(SetPace, pace=pace) for pace in rules.travel.paces if len(rules.travel.paces) > 1
    }


def harm_answers(rules: Rulebook, question: "HarmQuestion") -> list[DayChoice]:
    """List the answers to what a harm has done, with the suggested condition first."""
    answer: Callable[..., GroupAction] = partial(commanding, SetCondition, who=(question.who,))
    specs = sorted(rules.conditions.values(), key=lambda spec: spec.id != question.suggested)
    choices: list[DayChoice] = [(spec.label, answer(condition=spec.id), True, spec.help) for spec in specs]
    return [*choices, ("None the worse", answer(), True, "The harm has no consequence")]
