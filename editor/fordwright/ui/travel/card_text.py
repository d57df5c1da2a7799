"""The text of an open card: each traveller's odds or fate, and the rules in plain words."""

from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction
from html import escape

from fordwright.model.game import Fate, Mark
from fordwright.play.views.card_facts import CardFacts
from fordwright.play.views.number_formats import percent
from fordwright.play.wording import without_rule_ids
from fordwright.rules.odds import Odds
from fordwright.rules.specs import MARKS, RuleText
from fordwright.ui.shell.appearance import Tone, tone

FATE_TONES: dict[Fate, Tone] = {"across": "good", "harmed": "bad", "stranded": "warning"}

_BY_WATER = {"swim": "by swimming:", "raft": "on a raft:"}
_MOST_ROWS = 6
_LONGEST_NAME = 24


def names_on(facts: CardFacts) -> list[str]:
    """List the travellers on a card: those who tried the crossing, or else those who will."""
    yet_to_try = facts.odds or facts.rolling
    return [member.name for member in facts.party.members] if yet_to_try else list(facts.fates)


def travellers_html(facts: CardFacts) -> str:
    """Write the table of travellers. A fate that can be overruled links to its index in `names_on`."""
    odds, names = facts.odds, names_on(facts)
    columns = [fate for fate in FATE_TONES if odds and _worth_a_column(odds, fate)]
    rows = [_cells("", [_coloured(fate.capitalize(), "muted") for fate in columns])] if odds else []
    if len(names) > _MOST_ROWS:
        rows += _shared_rows(facts, names, columns)
    else:
        rows += (_own_row(facts, index, name, columns) for index, name in enumerate(names))
    return f"<table width='100%' cellspacing='0'>{''.join(rows)}</table>" if rows else ""


def _own_row(facts: CardFacts, index: int, name: str, columns: Sequence[Fate]) -> str:
    fate = facts.fates.get(name)
    result = _state(facts, name) or (_coloured("decide", "accent") if facts.step else "")
    link = f"<a href='{index}'>{result}</a>" if facts.step else result
    return _cells(_name(facts, name), (*_chances(facts, index, fate, columns), *filter(None, [link])))


def _shared_rows(facts: CardFacts, names: Sequence[str], columns: Sequence[Fate]) -> list[str]:
    """Write one row for those who fare alike, so that a large party's card stays short. The safe go last."""
    alike: dict[tuple[bool, tuple[str, ...]], list[str]] = {}
    for index, name in enumerate(names):
        fate, shown = facts.fates.get(name), _name(facts, name)
        link = f"<a href='{index}' style='text-decoration: none'>{shown}</a>" if facts.step else shown
        cells = _chances(facts, index, fate, columns)
        # A result takes the place of the last chance, if that is blank, to leave the names more room.
        if state := _state(facts, name):
            cells = (*(cells if any(cells) else cells[:-1]), state)
        alike.setdefault((fate == "across", cells), []).append(link)
    rows = sorted(alike.items(), key=lambda row: row[0][0])
    return [_cells(", ".join(links), cells, ruled=True) for (_, cells), links in rows]


def _name(facts: CardFacts, name: str) -> str:
    short = escape(name if len(name) <= _LONGEST_NAME else name[:_LONGEST_NAME].rstrip() + "…")
    return f"<b>▸&nbsp;{short}</b>" if name == facts.roller else short


def _state(facts: CardFacts, name: str) -> str:
    if fate := facts.fates.get(name):
        return _coloured(fate, FATE_TONES[fate])
    return _coloured("on the span", "muted") if name in facts.on_the_span else ""


def _chances(facts: CardFacts, index: int, fate: Fate | None, columns: Sequence[Fate]) -> tuple[str, ...]:
    """Write a traveller's chances, which are blank if the dice have already dealt with them."""
    if facts.odds is None or (
        facts.rolling and (fate or facts.party.members[index].name in facts.on_the_span)
    ):
        return ("",) * len(columns)
    return tuple(_chance(getattr(facts.odds.travellers[index], each), each) for each in columns)


def overall(facts: CardFacts) -> str:
    """What the figures of single travellers don't tell."""
    odds = facts.odds
    if odds is None:
        ways = [f"{_BY_WATER[how]} {percent(chance)}" for how, chance in facts.by_water.items()]
        return f"All get across {'; '.join(ways)}." if ways else ""
    return f"The crossing is destroyed: {percent(odds.p_destroyed)}." if odds.p_destroyed else ""


def rule_label(rule: RuleText, part: Mark | None = None) -> str:
    """Write a tooltip with a rule's ID and title, and whose rule it is."""
    mark = rule.mark_for(part)
    return f"Rule {rule.id}, {rule.title}. {mark}: {MARKS[mark]}"


def rules_html(rules: Sequence[RuleText], spelt_out: Collection[str]) -> str:
    """Write out the rules that are `spelt_out`, then list the others. Each title links to its rule's id."""
    paragraphs, titles = [], []
    for rule in rules:
        title = escape(rule.title)
        link = f"<a href='{escape(rule.id)}' style='text-decoration: none'>"
        if rule.id not in spelt_out:
            titles.append(f"{link}{title.replace(' ', '&nbsp;')}</a>")
            continue
        paragraphs.append(f"{link}<b>{title}.</b></a> {escape(without_rule_ids(rule.text))}")
        added = (("Our reading:", rule.reading), ("House rule:", rule.house))
        paragraphs += [
            f"{_coloured(lead, 'muted')} {escape(without_rule_ids(text))}" for lead, text in added if text
        ]
    if titles:
        paragraphs.append(f"{_coloured('Also', 'muted')} {' · '.join(titles)}")
    return "".join(f"<p style='margin: 3px 0'>{paragraph}</p>" for paragraph in paragraphs)


def _worth_a_column(odds: Odds, fate: Fate) -> bool:
    return fate == "across" or any(getattr(chances, fate) for chances in odds.travellers)


def _chance(chance: Fraction, fate: Fate) -> str:
    if not chance:
        return _coloured("–", "muted")
    return escape(percent(chance)) if fate == "across" else _coloured(percent(chance), FATE_TONES[fate])


def _coloured(text: str, colour: Tone) -> str:
    return f"<span style='color: {tone(colour).name()}'>{escape(text)}</span>"


def _cells(first: str, rest: Iterable[str], *, ruled: bool = False) -> str:
    cell = f"td style='border-top: 1px solid {tone('line').name()}'" if ruled else "td"
    figures = "".join(f"<{cell} align='right'>&nbsp;{each}</td>" for each in rest)
    return f"<tr><{cell}>{first}</td>{figures}</tr>"
