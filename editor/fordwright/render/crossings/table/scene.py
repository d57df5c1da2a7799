"""All that a picture of a crossing in play shows. For players, it is made from their `KnownCrossing`."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, NamedTuple

from fordwright.generate.crossing.frame import MOST_SQUARES, SQUARE_FT
from fordwright.generate.crossing.layout import layout_of
from fordwright.generate.crossing.records import CrossingLayout
from fordwright.model.closeups import Battle, Side
from fordwright.play.closeups.drawbridge.machinery import Machinery
from fordwright.play.closeups.drawbridge.traffic import traffic_of
from fordwright.play.closeups.subject import CloseUpSubject
from fordwright.play.closeups.toll_bridge import rounds
from fordwright.play.closeups.toll_bridge.board import Board, rotated, spot
from fordwright.play.closeups.toll_bridge.fighters import crew, in_play
from fordwright.play.closeups.toll_bridge.setup import battle_of
from fordwright.play.closeups.underground import spans
from fordwright.play.views.crossing_pieces import Piece, half_length
from fordwright.render.crossings.elevation.options import Rigging
from fordwright.render.crossings.table.tags import HIGHLIGHT
from fordwright.render.crossings.table.traffic import RoadAxis
from fordwright.rules.dimensions import FEET_IN_BOARD_INCH

GANG_COLOURS: dict[Side | None, str] = {"left": "#c0392b", "right": "#2367b0", None: "#6c3f99"}

_MUST_TEST, _EXEMPT = "#ff8c1a", "#5df0ff"
_LONG_FT = 120
_LEAST_DEPTH = 0.42
_BANK_FT = 34
"""So much of each bank is in the picture, for those who wait there."""


class BoardItem(NamedTuple):
    kind: Literal["fighter", "debris", "barricade"]
    at: int
    """Its index in the battle's list."""


@dataclass(frozen=True)
class CrossingScene:
    layout: CrossingLayout
    """Its way runs from left to right."""
    framed_by: CrossingLayout
    """The layout as it was before any drag, which holds the picture still."""
    reach: float
    """The elevation shows at least so far from the middle."""
    pieces: tuple[Piece, ...] = ()
    rigging: Rigging = Rigging()
    sloped: bool = False
    board: Board | None = None
    draft: bool = False
    """It will have changed by the next frame, so the deck needs no texture."""
    dragged: bool = False
    """Something is being dragged, so a long elevation needs none either."""

    @property
    def is_long(self) -> bool:
        """Whether the crossing is too long to draw in full at the pace of a drag."""
        return self.framed_by.deck.extent.length > _LONG_FT

    def with_piece(self, piece: Piece) -> "CrossingScene":
        """Replace the piece that has the same key."""
        return replace(self, pieces=tuple(piece if it.key == piece.key else it for it in self.pieces))

    def piece(self, key: object) -> Piece | None:
        return next((piece for piece in self.pieces if piece.key == key), None)


def scene_of(
    subject: CloseUpSubject, travellers: tuple[Piece, ...], *, in_play: bool = True
) -> CrossingScene:
    """Build the scene of a crossing. Without `in_play`, it has no fighters or vehicles."""
    style, reach = subject.rules.kind(subject.crossing.kind).close_up, half_length(subject) + _BANK_FT
    if style == "board":
        subject = subject.keeping(battle=battle_of(subject))
    elif style == "drawbridge":
        reach = max(reach, RoadAxis.reach(Machinery.of(subject)))
    layout = _laid_out(subject, reach, Board.of(subject).size if style == "board" else 0)
    scene = CrossingScene(layout, layout, reach, travellers, sloped=bool(subject.trait("sloped")))
    if style == "side-view":
        layout, rigging = rigged(layout, subject)
        return replace(scene, layout=layout, rigging=rigging)
    if style == "board" and in_play:
        return with_battle(scene, Board.of(subject), battle_of(subject))
    if style == "drawbridge" and in_play:
        traffic = traffic_of(subject)
        return with_traffic(scene, RoadAxis(layout, Machinery.of(subject), traffic, traffic))
    return scene


def token_text(battle: Battle, index: int) -> str:
    side = battle.fighters[index].side
    return str([at for at, _ in crew(battle, side)].index(index) + 1) if side else "G"


def with_battle(scene: CrossingScene, board: Board, battle: Battle, lag: float = 0) -> CrossingScene:
    """Add a battle's pieces. `lag` is how many degrees the bridge is drawn short of its true angle."""
    others = (piece for piece in scene.pieces if not isinstance(piece.key, BoardItem))
    return replace(
        scene,
        layout=replace(scene.layout, deck=replace(scene.layout.deck, turned=battle.turned - lag)),
        pieces=(*_board_pieces(board, battle, lag), *others),
        board=board,
        draft=scene.draft or bool(lag),
    )


def with_traffic(scene: CrossingScene, road: RoadAxis, share: float = 1) -> CrossingScene:
    """Add a drawbridge's vehicles, leaves and barriers, as they are `share` of the way through a turn."""
    vehicles = road.pieces(share)
    keys = {piece.key for piece in vehicles}
    return replace(
        scene,
        layout=replace(scene.layout, deck=replace(scene.layout.deck, leaves=road.leaves(share))),
        pieces=(*vehicles, *(piece for piece in scene.pieces if piece.key not in keys)),
        rigging=Rigging(barriers=road.barriers(share)),
        draft=scene.draft or share < 1,
    )


def _laid_out(subject: CloseUpSubject, reach: float, board_in: float) -> CrossingLayout:
    """Lay a crossing out on a sheet that has room for those on the banks, and fills a screen's width."""
    lay_out = partial(
        layout_of, subject.map, subject.rules, subject.crossing, subject.campaign.season, aligned=True
    )
    usual = lay_out()
    across = max(usual.frame.columns, 2 * reach / SQUARE_FT, board_in)
    down = max(usual.frame.rows, across * _LEAST_DEPTH, board_in)
    columns, rows = (min(MOST_SQUARES, 2 * math.ceil(count / 2)) for count in (across, down))
    return (
        usual
        if (columns, rows) == (usual.frame.columns, usual.frame.rows)
        else lay_out(squares=(columns, rows))
    )


def rigged(layout: CrossingLayout, subject: CloseUpSubject) -> tuple[CrossingLayout, Rigging]:
    """An underground bridge with its anchors, and with what has been done to it in its side view."""
    span = spans.span_of(subject)
    if subject.crossing.destroyed and not spans.fallen_stretches(subject):  # One of its ropes still holds.
        layout = replace(layout, deck=replace(layout.deck, fallen=(), holes=()))
    rigging = Rigging(
        anchors=len(spans.anchors(subject)) // 2 or Rigging().anchors,
        loose_anchors=span.loose_anchors,
        sawn=subject.trait("state") == "sawn",
        cuts=span.cuts,
        broken_arch=span.broken_arch,
    )
    return layout, rigging


def barricades_of(battle: Battle, lag: float = 0) -> Iterator[Piece]:
    for index, barricade in enumerate(battle.barricades):
        x, y = (inches * FEET_IN_BOARD_INCH for inches in rotated(spot(barricade), -lag))
        key = BoardItem("barricade", index)
        yield Piece(
            key, "Barricade", "barricade", x, y, "#8c3f24", degrees=battle.turned - lag, labelled=False
        )


def _board_pieces(board: Board, battle: Battle, lag: float) -> Iterator[Piece]:
    yield from barricades_of(battle, lag)
    for index, fighter in enumerate(battle.fighters):
        if not in_play(fighter):
            continue
        footing = board.footing_of(battle, fighter)
        x, y = (
            inches * FEET_IN_BOARD_INCH for inches in rotated(spot(fighter), -lag * (footing == "bridge"))
        )
        rings = {
            HIGHLIGHT: fighter.role in ("leader", "champion"),
            _MUST_TEST: board.near_an_end(battle, fighter),
            _EXEMPT: fighter.side is not None and rounds.is_exempt(board, battle, fighter),
        }
        yield Piece(
            BoardItem("fighter", index),
            fighter.name,
            "person",
            x,
            y,
            GANG_COLOURS[fighter.side],
            badge=token_text(battle, index) + {"injured": "+", "broken": "!"}.get(fighter.status, ""),
            rings=tuple(colour for colour, shown in rings.items() if shown),
            facing=-1 if fighter.side == "right" else 1,
            posture="crawling" if fighter.status in ("prone", "injured") else "standing",
            size_ft=None if fighter.side else 9,
            height=0.5 if isinstance(footing, int) else None,
            labelled=False,
        )
