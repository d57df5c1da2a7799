"""An underground bridge's rules on the picture: where people stand, and what would come down."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from fordwright.core.words import counted
from fordwright.model.campaign import Campaign
from fordwright.model.closeup_commands import BringParty, PlaceFigure
from fordwright.model.closeups import PlanToken
from fordwright.model.edits.plan_tokens import with_tokens
from fordwright.model.features import Crossing
from fordwright.play.closeups.underground import spans
from fordwright.play.closeups.underground.spans import DeckSection
from fordwright.play.views.crossing_pieces import TravellerKey, feet_along_span, span_keys, x_on_span
from fordwright.render.crossings.table.scene import CrossingScene
from fordwright.render.crossings.table.tags import DANGER, pen, tag, with_opacity
from fordwright.ui.closeups.controller import CloseUpController
from fordwright.ui.workspace.layer import ViewLayer
from fordwright.ui.workspace.view import CrossingView
from fordwright.ui.workspace.workspace import Workspace


class SpanLayer(ViewLayer):
    """Draws an underground bridge's close-up. Its people are the workspace's own tokens."""

    def __init__(self, workspace: Workspace, controller: CloseUpController) -> None:
        super().__init__(workspace.state)
        self._controller, self._tokens = controller, workspace.tokens
        self._at_stake: DeckSection | None = None
        workspace.tokens.put = self._put

    @property
    def picked(self) -> int | None:
        """The index of the picked person in `spans.people`, if there is one."""
        keys = span_keys(self.state.subject)
        return next((index for index, key in enumerate(keys) if key == self.state.selected), None)

    def pick(self, index: int | None) -> None:
        self.state.select(None if index is None else span_keys(self.state.subject)[index])

    def show_at_stake(self, stretch: DeckSection | None) -> None:
        """Mark what an action would bring down, and who with it."""
        self._at_stake = stretch
        self.state.redraw_wanted.emit()

    def things(self, view: CrossingView) -> Sequence[Hashable]:
        return ()

    def posed(self, scene: CrossingScene) -> CrossingScene:
        if self.state.designing:
            return scene
        keys = span_keys(self.state.subject)
        for index in spans.standing_on(self.state.subject, self._at_stake) if self._at_stake else ():
            if piece := scene.piece(keys[index]):
                scene = scene.with_piece(replace(piece, doomed=True))
        return replace(scene, rigging=replace(scene.rigging, numbered=True))

    def draw(self, view: CrossingView, painter: QPainter) -> None:
        subject, deck = self.state.subject, self.state.scene.layout.deck
        span = spans.span_of(subject)
        if stretch := self._at_stake:
            left, right = (x_on_span(subject, feet) for feet in stretch)
            top, bottom = (-deck.edge - 3, deck.edge + 3) if view.is_plan else (-deck.height - 8, 0)
            painter.setPen(pen(DANGER, 2, dashed=True))
            painter.setBrush(with_opacity(DANGER, 0.25))
            painter.drawRect(view.transform.mapRect(QRectF(QPointF(left, top), QPointF(right, bottom))))
        if span.round and not self.state.designing:
            tag(painter, QPointF(0, 16), f"{counted(span.round, 'round')} gone")
        if (state := subject.trait("state")) in ("sawn", "sabotaged") and not subject.crossing.destroyed:
            tag(painter, QPointF(view.width(), 16), str(state).capitalize(), DANGER)
        if span.falls_in:
            font = painter.font()
            font.setBold(True)
            font.setPixelSize(20)
            painter.setFont(font)
            tag(painter, QPointF(view.width() / 2, 30), f"Falls in {counted(span.falls_in, 'round')}", DANGER)

    def _put(self, label: str, token: PlanToken) -> None:
        """Place a token. To the rules, one who is under the bridge is on the nearer bank."""
        subject, key = self.state.subject, TravellerKey(token.party, token.name)
        whole, at_ft = spans.whole_span(subject), feet_along_span(subject, token.x_ft)
        if token.under:
            at_ft = whole.end * (token.x_ft > 0)
        if key not in span_keys(subject) and 0 < at_ft < whole.end:
            self._controller.run("Bring a party to the bridge", BringParty(token.party))
        if key not in (keys := span_keys(self.state.subject)):
            self._tokens.save(label, token)
            return

        def with_token(campaign: Campaign) -> Campaign:
            map = campaign.level(subject.level)
            crossing = map.find(Crossing, subject.crossing.id) or subject.crossing
            return campaign.with_level(map.with_item(with_tokens(crossing, [token])))

        self._controller.run(label, PlaceFigure(keys.index(key), at_ft), with_token)
