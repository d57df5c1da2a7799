"""One crossing's card."""

from collections import Counter
from fractions import Fraction

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QLabel, QSizePolicy, QWidget

from fordwright.model.features import NOTHING, UNSURVEYED
from fordwright.play.views.card_facts import CardFacts, rules_on
from fordwright.play.views.number_formats import exact, percent
from fordwright.play.wording import without_rule_ids
from fordwright.render.map.icons import crossing_icon
from fordwright.ui.shell.appearance import Tone, icon, is_dark, plain_tip, tone
from fordwright.ui.shell.document import Document
from fordwright.ui.travel import card_text
from fordwright.ui.travel.extras import CardExtras
from fordwright.ui.travel.referee import Referee
from fordwright.ui.travel.rulings import offer_fates
from fordwright.ui.widgets.basic import Framed, TextLabel, column, discard, holding, pop_up, row

_LINKS = Qt.TextInteractionFlag.LinksAccessibleByMouse | Qt.TextInteractionFlag.LinksAccessibleByKeyboard
_SYMBOL_PIXELS = 32
_FAIRLY_SAFE = Fraction(9, 10)
_RISKY = Fraction(3, 5)


class _Head(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.symbol = QLabel()
        self.symbol.setFixedSize(_SYMBOL_PIXELS, _SYMBOL_PIXELS)
        self.title = TextLabel(bold=True)
        self.verdict = TextLabel(bold=True, wrap=False)
        self.details = TextLabel(colour="muted")
        self.chevron = QLabel()
        top = row(self.title, self.verdict, self.chevron)
        top.setStretch(0, 1)
        self.setLayout(row(self.symbol, column(top, self.details, spacing=0), spacing=6))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with QPainter(self) as painter:
                painter.setPen(QPen(tone("accent"), 1, Qt.PenStyle.DotLine))
                painter.drawRect(self.rect().adjusted(0, 0, -1, -1))


class CrossingCard(Framed):
    toggled = Signal()

    def __init__(self, document: Document, referee: Referee, card_extras: CardExtras) -> None:
        super().__init__()
        self._document = document
        self._referee = referee
        self._card_extras = card_extras
        self.facts: CardFacts | None = None
        self._extras_for: tuple[object, ...] = ()
        self._pictured: tuple[object, ...] = ()
        self._extras: dict[QWidget, bool] = {}
        self._head = _Head()
        self._head.clicked.connect(self.toggled)
        self._barred = TextLabel(colour="bad")
        self._travellers = _rich_label()
        self._travellers.setTextInteractionFlags(_LINKS)
        self._travellers.linkActivated.connect(self._overrule)
        self._overall = TextLabel(colour="muted")
        self._rules = _rich_label()
        self._rules.setTextInteractionFlags(_LINKS)
        self._rules.linkActivated.connect(self._toggle_rule)
        self._toggled_rules: set[str] = set()
        for label in (self._travellers, self._rules):
            label.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._above_rules, self._foot = column(), column()
        self._body = holding(
            column(self._barred, self._travellers, self._overall, self._above_rules, self._rules, self._foot)
        )
        self.setLayout(lines := column(self._head, self._body))
        lines.setContentsMargins(8, 6, 8, 6)

    def show_facts(self, facts: CardFacts, *, opened: bool, is_next: bool) -> None:
        self.facts = facts
        self.light("accent" if is_next else None)
        self._show_head(facts)
        self._show_pictures(facts, opened)
        if opened:
            self._show_body(facts)
        self._body.setVisible(opened)

    def _show_pictures(self, facts: CardFacts, opened: bool) -> None:
        crossing, head, document = facts.crossing, self._head, self._document
        kind = crossing.kind if crossing else UNSURVEYED if facts.placement.site else NOTHING
        traits = crossing.traits if crossing else None
        if (
            wanted := (kind, traits, opened, document.map.style, document.rules, is_dark())
        ) != self._pictured:
            self._pictured = wanted
            symbol = crossing_icon(kind, document.map, traits, document.rules)
            head.symbol.setPixmap(symbol.pixmap(head.symbol.size(), self.devicePixelRatio()))
            head.chevron.setPixmap(icon("chevron-up" if opened else "chevron-down").pixmap(16))

    def _show_head(self, facts: CardFacts) -> None:
        head = self._head
        head.title.setText(facts.title)
        head.setAccessibleName(facts.title)
        head.details.say(facts.details)
        head.verdict.say(*_verdict(facts))
        chance = f"The chance that all get across unharmed is {exact(facts.p_clear)}."
        head.verdict.setToolTip("" if facts.behind else plain_tip(chance))

    def _show_body(self, facts: CardFacts) -> None:
        rules = self._document.rules
        self._barred.say("" if facts.behind else without_rule_ids(facts.barred))
        self._travellers.setText(card_text.travellers_html(facts))
        self._travellers.setVisible(bool(self._travellers.text()))
        self._travellers.setToolTip("Click to overrule." if facts.step else "")
        self._overall.say(card_text.overall(facts))
        self._show_rules(facts)
        in_view = facts.level == self._document.level
        if (wanted := (facts.crossing, facts.party, rules, in_view)) != self._extras_for:
            self._extras_for = wanted
            for extra in self._extras:
                discard(extra)
            self._extras = (
                self._card_extras.widgets_for(facts.crossing.id, facts.party.id)
                if facts.crossing and in_view
                else {}
            )
            for extra, at_foot in self._extras.items():
                (self._foot if at_foot else self._above_rules).addWidget(extra)
                extra.show()

    def _show_rules(self, facts: CardFacts) -> None:
        rules = rules_on(self._document.rules, facts)
        self._rules.setToolTip(plain_tip("\n".join(map(card_text.rule_label, rules))))
        main = [rule.id for rule in rules[:1]]
        self._rules.setText(card_text.rules_html(rules, self._toggled_rules.symmetric_difference(main)))

    def _toggle_rule(self, rule_id: str) -> None:
        self._toggled_rules ^= {rule_id}
        if self.facts:
            self._show_rules(self.facts)

    def _overrule(self, link: str) -> None:
        facts = self.facts
        if facts and (step := facts.step):
            name, referee = card_text.names_on(facts)[int(link)], self._referee
            pop_up(
                self,
                lambda menu: offer_fates(menu, referee, step, name, facts.fates.get(name)),
                at_pointer=True,
            )


def _verdict(facts: CardFacts) -> tuple[str, Tone]:
    if facts.behind:
        counts = Counter(facts.fates.values())
        worst = next((fate for fate in card_text.FATE_TONES if fate != "across" and counts[fate]), None)
        well = "✓ all through" if facts.by_boat else "✓ all across"
        return (f"{counts[worst]} {worst}", card_text.FATE_TONES[worst]) if worst else (well, "good")
    if facts.barred:
        return "no way over", "bad"
    colour: Tone = (
        "good" if facts.p_clear >= _FAIRLY_SAFE else "warning" if facts.p_clear >= _RISKY else "bad"
    )
    return f"{percent(facts.p_clear)} clear", colour


def _rich_label() -> QLabel:
    label = QLabel(wordWrap=True)
    label.setTextFormat(Qt.TextFormat.RichText)
    label.setMinimumWidth(1)
    return label
