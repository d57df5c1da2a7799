"""Choose the map's pack."""

from dataclasses import replace
from pathlib import Path

from fordwright.core.errors import InputError
from fordwright.core.words import listed
from fordwright.rules.packs import house_packs, load_rules, shipped_packs
from fordwright.rules.packs.compatibility import attributes_changed, fitted
from fordwright.ui.shell import dialogs
from fordwright.ui.shell.window import Window


def packs_on_offer(current: str | None, folder: Path | None) -> dict[str, str | None]:
    """Map the caption of each pack that can be chosen to the value that `rules` would get."""
    names = [*shipped_packs(), *(house_packs(folder) if folder else [])]
    if current:
        names = [current if current in (name, Path(name).stem) else name for name in (*names, current)]
    return {"Standard rules": None} | {name: name for name in names}


def choose_pack(window: Window, name: str | None) -> None:
    """Change the pack as one undo step, unless it can't be used or the GM cancels."""
    document = window.document
    try:
        rules = load_rules(name, document.folder)
        edited, lost = fitted(document.campaign, rules)
    except InputError as error:
        dialogs.error(window, "The map can't use those rules.", error)
        return
    stopped, started = attributes_changed(document.campaign, document.rules, rules)
    changes = ((stopped, "These attributes stop counting"), (started, "These start to count"))
    news = [f"{lead}: {listed([spec.label for spec in specs])}." for specs, lead in changes if specs]
    stated = {key for party in document.campaign.parties for member in party.members for key in member.traits}
    if lost or any(spec.key in stated for spec in stopped):
        dropped = f"These values will be taken off the map: {', '.join(lost)}. Undo brings them back."
        detail = " ".join([*news, *[dropped] * bool(lost)])
        answer = dialogs.ask(window, "Those rules have no use for some values.", detail, ("Change", "Cancel"))
        if answer != "Change":
            return
    document.edit("Change the rule pack", replace(edited, rules=name))
    if news:
        window.status.say(" ".join(news))
