"""Dragging travellers' tokens, and showing those who fall."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QEasingCurve, QPointF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu

from fordwright.generate.crossing.frame import SQUARE_FT
from fordwright.geometry.points import Point
from fordwright.model.closeups import PlanToken
from fordwright.model.edits.plan_tokens import tokens_of, with_tokens, without_tokens
from fordwright.model.party import Party
from fordwright.play.groups import roster
from fordwright.play.views.crossing_pieces import Piece, TravellerKey, half_length, in_line
from fordwright.render.crossings.table.scene import CrossingScene
from fordwright.ui.widgets.basic import offer
from fordwright.ui.workspace.layer import Drag, ViewLayer, progress
from fordwright.ui.workspace.state import OpenCrossing
from fordwright.ui.workspace.view import CrossingView

_FALL_MS = 700
_BELOW_FT = 3
"""A figure that is let go so far below the deck is under the bridge."""
_SEEN = {None: "When its party is in sight", True: "Always", False: "Never"}


class TokenLayer(ViewLayer):
    def __init__(self, state: OpenCrossing) -> None:
        super().__init__(state)
        self.put: Callable[[str, PlanToken], None] = self.save
        """Makes the undo step that moves a token. A side view's rules have a say in it."""
        self.falling = self.animation(_FALL_MS, QEasingCurve.Type.InQuad)
        self._standing = self._upright()
        self._dropping: set[Hashable] = set()
        state.changed.connect(self._follow)

    def things(self, view: CrossingView) -> Sequence[Hashable]:
        return [piece.key for piece in self.state.scene.pieces if isinstance(piece.key, TravellerKey)]

    def posed(self, scene: CrossingScene) -> CrossingScene:
        if (share := progress(self.falling)) < 1:
            pieces = (replace(it, fall=share) if it.key in self._dropping else it for it in scene.pieces)
            scene = replace(scene, pieces=tuple(pieces))
        return scene.with_piece(self._carried(self.drag)) if self.drag else scene

    def draw(self, view: CrossingView, painter: QPainter) -> None:
        if self.drag and self.drag.view is view and view.is_plan:
            view.draw_tape(painter, self.drag.start, self._landing(self.drag))

    def stride(self, view: CrossingView) -> float:
        return SQUARE_FT if view.is_plan else super().stride(view)

    def drop(self, drag: Drag) -> None:
        self.put("Move someone", self._token(self._carried(drag)))

    def save(self, label: str, token: PlanToken) -> None:
        self.state.edit(label, lambda crossing: with_tokens(crossing, [token]))

    def remove(self, thing: Any) -> None:
        self.state.edit("Take a token off", lambda crossing: without_tokens(crossing, [thing]))

    def offer(self, menu: QMenu, view: CrossingView, thing: Any, feet: QPointF) -> None:
        piece = self.state.scene.piece(thing)
        if piece is None:
            self.offer_parties(menu.addMenu("Tokens"))
            return
        token = self._token(piece)
        moved = partial(self.put, "Move someone", replace(token, under=not piece.under))
        offer(menu, "Under the bridge", moved, checked=piece.under)
        seen = menu.addMenu("Players see it")
        for shown, caption in _SEEN.items():
            tell = partial(self.save, "Change what players see", replace(token, shown=shown))
            offer(seen, caption, tell, checked=token.shown is shown)
        offer(menu, "Take it off", partial(self.remove, thing))

    def offer_parties(self, menu: QMenu) -> None:
        present = {token.party for token in tokens_of(self.state.crossing)}
        for party in self.state.subject.campaign.parties:
            toggle = self._take_off if party.id in present else self._bring
            offer(menu, party.title, partial(toggle, party), checked=party.id in present)
        if menu.isEmpty():
            menu.addAction("Make a party first, in the Party tab").setEnabled(False)

    def _bring(self, party: Party) -> None:
        """The players come from the start's side, and the GM's parties from the other."""
        subject, tokens = self.state.subject, []
        for place, member in enumerate(roster(party)):
            key, side = TravellerKey(party.id, member.name), 1 if party.side == "gm" else -1
            x, y = in_line(subject.campaign, party, place, side, half_length(subject))
            tokens.append(self._token(self.state.scene.piece(key) or Piece(key, "", "person", x, y, "")))
        self.state.edit(f"Put {party.title} on the plan", lambda crossing: with_tokens(crossing, tokens))

    def _take_off(self, party: Party) -> None:
        theirs = [(it.party, it.name) for it in tokens_of(self.state.crossing) if it.party == party.id]
        self.state.edit(f"Take {party.title} off the plan", lambda it: without_tokens(it, theirs))

    def _landing(self, drag: Drag) -> QPointF:
        if drag.free or not drag.view.is_plan:
            return drag.end
        return QPointF(*self.state.scene.layout.frame.square_at(Point(drag.end.x(), drag.end.y())))

    def _carried(self, drag: Drag) -> Piece:
        piece, deck = self.state.scene.piece(drag.thing), self.state.scene.layout.deck
        assert piece is not None
        end = self._landing(drag)
        x, y, under = end.x(), piece.y, piece.under
        over_the_gap = abs(x) < self.state.scene.layout.landscape.width / 2
        if drag.view.is_plan:
            y = end.y()
            under = under != drag.shift
        else:
            y = y if abs(y) <= deck.width / 2 else 0
            under = -drag.end.y() < deck.height_at(x) - _BELOW_FT and drag.end.y() != drag.start.y()
        beside = abs(y) > deck.edge + 2.5
        under = deck.family == "bridge" and over_the_gap and (under or beside)
        return replace(piece, x=x, y=y, under=under, posture="standing")

    def _token(self, piece: Piece) -> PlanToken:
        assert isinstance(piece.key, TravellerKey)
        game = self.state.subject.campaign.game
        shown = next(
            (it.shown for it in tokens_of(self.state.crossing) if (it.party, it.name) == piece.key), None
        )
        x, y, step = round(piece.x, 1), round(piece.y, 1), game.last_step if game else 0
        return PlanToken(piece.key.name, piece.key.party, x, y, piece.under, shown, step)

    def _upright(self) -> set[Hashable]:
        return {piece.key for piece in self.state.scene.pieces if piece.posture != "fallen"}

    def _follow(self) -> None:
        fallen = {piece.key for piece in self.state.scene.pieces if piece.posture == "fallen"}
        dropping, self._standing = fallen & self._standing, self._upright()
        if dropping:
            self._dropping = dropping
            self.falling.stop()
            self.falling.start()
