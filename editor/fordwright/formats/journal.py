"""The journal as text. Given a redacted campaign, it is the players' journal."""

from collections.abc import Iterator

from fordwright.formats.markdown import escaped
from fordwright.model.campaign import Campaign
from fordwright.model.game import JournalEntry
from fordwright.play.journal import by_day
from fordwright.play.views.recap import recap


def journal_lines(campaign: Campaign) -> Iterator[str]:
    """Yield the journal as lines for a terminal. The time is written only when it changes."""
    for day, entries in by_day(campaign):
        yield f"Day {day}"
        last_time = None
        for entry in entries:
            clock = entry.time.clock if entry.time.clock != last_time else ""
            last_time = entry.time.clock
            indent = "" if entry.kind == "heading" else "  "
            yield f"  {clock:5}  {indent}{entry.text}{_rule(entry, '  [{}]')}"


def journal_markdown(campaign: Campaign) -> str:
    title = campaign.first_level.title
    lines = [f"# {escaped(f'{title}: journal' if title else 'Journal')}"]
    for day, entries in by_day(campaign):
        lines += ["", f"## Day {day}", "", *(_bullet(entry) for entry in entries)]
    if not campaign.game or not campaign.game.journal:
        lines += ["", "Nothing has happened yet."]
    return "\n".join(lines) + "\n"


def recap_markdown(known: Campaign, *, dice: bool = False) -> str:
    """The story of each day, from the players' campaign."""
    title = known.first_level.title
    lines = [f"# {escaped(f'{title}: the story so far' if title else 'The story so far')}"]
    for day in recap(known, dice=dice):
        lines += ["", f"## {day.title}", "", escaped(day.text)]
    if len(lines) == 1:
        lines += ["", "Nothing has happened yet."]
    return "\n".join(lines) + "\n"


def _bullet(entry: JournalEntry) -> str:
    text = escaped(entry.text)
    if entry.kind == "heading":
        text = f"**{text}**"
    elif entry.kind == "note":
        text = f"*Note:* {text}"
    return f"- {entry.time.clock} {text}{_rule(entry, ' ({})')}{' *(GM only)*' if entry.secret else ''}"


def _rule(entry: JournalEntry, form: str) -> str:
    return form.format(entry.rule) if entry.rule else ""
