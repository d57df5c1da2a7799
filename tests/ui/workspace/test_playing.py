from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialogButtonBox, QLineEdit

from fordwright.model.edits.plan_tokens import tokens_of, with_tokens
from fordwright.network.sites.survey import survey
from fordwright.play.views.card_facts import CardFacts, rules_on
from fordwright.play.views.crossing_pieces import TravellerKey
from fordwright.render.crossings.table.scene import BoardItem
from fordwright.rules.crossing import Conditions
from fordwright.rules.packs import standard_rules
from tests.generate.crossing.sites import site_map
from tests.ui.closeups.playing import activate, choose, close_up, reopened, roll
from tests.ui.driving import click, press, push, type_text
from tests.ui.workspace.opening import PARTIES, open_site, shift

ANN, BOB, GRUB = TravellerKey("us", "Ann"), TravellerKey("us", "Bob"), TravellerKey("them", "Grub")


def bring(workspace, *parties):
    for party in parties:
        push(workspace, "Tokens")
        choose(party)


def sent(window, qtbot):
    """The scene that the players' screen has after F12."""
    activate(window)
    press(window, "F12")
    screen = window.features.presenter.screen
    qtbot.waitUntil(lambda: screen.sheet.scene is not None)
    activate(window)
    return screen.sheet.scene


def roll_up_to(window, qtbot, crossing, parties):
    """Travel until the first roll for the crossing is wanted."""
    window.document.open(site_map(crossing, more=parties))
    press(window, "F6")
    click(window, (2.6, 1.2))
    qtbot.waitUntil(lambda: window.features.referee.can_set_out)
    while not window.features.referee.pending or not window.features.referee.pending.who:
        press(window, "Space")


def test_tokens_go_on_and_under_the_bridge_and_are_saved_and_undone(window):
    workspace = open_site(window, more=PARTIES)
    bring(workspace, "Us")
    before, ann = window.document.campaign, workspace.state.scene.piece(ANN)
    shift(workspace.plan, ANN, -ann.x, modifiers=Qt.KeyboardModifier.AltModifier)
    placed = workspace.state.scene.piece(ANN)
    assert (placed.x, placed.under) == (pytest.approx(0, abs=0.3), False)
    shift(workspace.plan, ANN, 5, modifiers=Qt.KeyboardModifier.ShiftModifier)
    assert workspace.state.scene.piece(ANN).under
    assert reopened(window) == window.document.campaign
    press(window, "Ctrl+Z", "Ctrl+Z")
    assert window.document.campaign == before


@pytest.mark.parametrize(("width", "y"), [(10, 2.5), (15, 0)])
def test_a_token_snaps_to_a_square_unless_alt_is_held(window, width, y):
    workspace = open_site(window, f"kind: bridge, build: {{width_ft: {width}}}", more=PARTIES)
    bring(workspace, "Us")

    def dropped(x, y, **keys):
        ann = workspace.state.scene.piece(ANN)
        shift(workspace.plan, ANN, x - ann.x, y - ann.y, **keys)
        return workspace.state.scene.piece(ANN).x, workspace.state.scene.piece(ANN).y

    assert dropped(-9, 1) == (-7.5, y)
    assert dropped(11, 1, modifiers=Qt.KeyboardModifier.AltModifier) == pytest.approx((11, 1), abs=0.4)


def test_a_bridge_is_seen_to_fall_before_the_reflexes_rolls(window, qtbot):
    roll_up_to(window, qtbot, "kind: bridge, condition: perilous", PARTIES)
    press(window, "Ctrl+B")
    state = window.features.launcher.workspace.state
    assert not state.scene.layout.deck.fallen
    type_text(window, "12")
    press(window, "Return")
    assert window.features.referee.pending.who == "Ann"
    assert state.scene.layout.deck.fallen
    assert (state.scene.piece(ANN).posture, state.scene.piece(ANN).height) == ("standing", 12)
    assert reopened(window) == window.document.campaign
    assert sent(window, qtbot).layout.deck.fallen == state.scene.layout.deck.fallen
    press(window, "Ctrl+Z")
    assert not state.scene.layout.deck.fallen


def test_a_crossing_in_play_is_shown_roll_by_roll_beside_the_travel_panel(window, qtbot):
    parties = PARTIES.replace("at: [0, 1.2],", "at: [0, 1.2], crosses: one-by-one,")
    roll_up_to(window, qtbot, "kind: log-bridge", parties)
    assert window.features.launcher.workspace is None
    press(window, "Ctrl+B")
    state = window.features.launcher.workspace.state
    assert window.panels.current_id == "travel"
    assert (abs(state.scene.piece(ANN).x) < 20, state.scene.piece(BOB).x < -20) == (True, True)
    type_text(window, "1")
    press(window, "Return")
    assert (state.scene.piece(ANN).x > 20, abs(state.scene.piece(BOB).x) < 20) == (True, True)
    type_text(window, str(window.features.referee.pending.highest))
    press(window, "Return")
    assert (state.scene.piece(ANN).posture, state.scene.piece(BOB).posture) == ("standing", "fallen")


@pytest.mark.parametrize("view", ["plan", "elevation"])
@pytest.mark.parametrize(
    ("secret", "plain"),
    [
        ("kind: bridge, condition: dangerous", "kind: bridge, condition: dilapidated"),
        ("kind: suspension-bridge, state: sabotaged", "kind: suspension-bridge"),
    ],
)
def test_G8_U5_players_get_the_same_pixels_whatever_is_hidden(window, qtbot, view, secret, plain):
    pictures = []
    for crossing in (secret, plain):
        workspace = open_site(window, crossing, more=PARTIES)
        workspace.arrange(view)
        if crossing == secret:
            bring(workspace, "Them")
        sent(window, qtbot)
        pictures.append(window.features.presenter.screen.grab().toImage())
    assert pictures[0] == pictures[1]


def test_players_see_a_gms_token_once_it_is_shown_and_get_the_map_back(window, qtbot):
    workspace = open_site(window, more=PARTIES)
    bring(workspace, "Us", "Them")
    assert [piece.key for piece in sent(window, qtbot).pieces] == [ANN, BOB]
    workspace.state.edit("Show", lambda it: with_tokens(it, [replace(tokens_of(it)[-1], shown=True)]))
    screen = window.features.presenter.screen
    qtbot.waitUntil(lambda: screen.sheet.scene.piece(GRUB) is not None)
    press(window, "F12")
    assert screen.sheet is None


def test_U5_a_roll_that_sabotage_calls_for_moves_nobody_on_the_players_screen(window, qtbot):
    roll_up_to(window, qtbot, "kind: suspension-bridge, state: sabotaged", PARTIES)
    press(window, "Ctrl+B")
    assert window.features.launcher.workspace.state.scene.piece(ANN).x > -20
    assert sent(window, qtbot).piece(ANN).x < -20


def test_a_secret_crossing_is_not_sent(window):
    open_site(window, "kind: ford, secret: true")
    press(window, "F12")
    assert "Players don't know" in window.status.text
    assert not window.features.presenter.is_open


def test_a_square_is_an_inch_once_the_screens_size_is_given(window, qtbot, answers):
    def give(dialog):
        dialog.findChild(QLineEdit).setText("20")
        dialog.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Ok).click()

    open_site(window)
    answers.give(give)
    window.commands["players.size"].trigger()
    scene, screen = sent(window, qtbot), window.features.presenter.screen
    size = screen.screen().size()
    pixels_in_inch = (size.width() ** 2 + size.height() ** 2) ** 0.5 / 20
    assert 5 * screen.sheet.transform(scene, screen.size()).m11() == pytest.approx(pixels_in_inch)


def test_players_see_the_bridge_turned_and_its_fighters(window, qtbot):
    frame = close_up(window, "sump-crossing", "turnstile")
    push(frame, "Begin the battle")
    press(frame, "Ctrl+Return", "Ctrl+Return", "Ctrl+Return")
    roll(frame, 6)
    scene, own = sent(window, qtbot), frame.workspace.state.scene
    assert scene.layout.deck.turned == own.layout.deck.turned != 0
    assert scene.piece(BoardItem("fighter", 0)) == own.piece(BoardItem("fighter", 0)) is not None


def test_players_see_the_leaves_and_the_vehicles(window, qtbot):
    frame = close_up(window, "canal-run", "bascule", typed=False)
    press(frame, "Ctrl+L", *["Ctrl+Return"] * 3)
    scene = sent(window, qtbot)
    assert (scene.layout.deck.leaves.angle, scene.pieces) == (20, frame.workspace.state.scene.pieces)


def test_whoever_fell_is_back_on_the_bank_once_the_party_has_waited_there(window, qtbot):
    roll_up_to(window, qtbot, "kind: bridge, condition: perilous", PARTIES)
    press(window, "Ctrl+B")
    state, referee = window.features.launcher.workspace.state, window.features.referee
    while referee.pending:
        type_text(window, str(referee.pending.highest))
        press(window, "Return")
    press(window, "Space", "Space")  # Both are hurt.
    assert state.scene.piece(ANN).posture == "fallen"
    push(window, "More")
    choose("Wait an hour")
    assert (state.scene.piece(ANN).posture, state.scene.piece(ANN).x < -30) == ("standing", True)


@pytest.mark.parametrize(("river", "of_fords"), [("kind: water", True), ("kind: chasm", False)])
def test_the_card_of_a_ruin_speaks_of_fords_only_where_there_is_water(river, of_fords):
    campaign, rules = site_map("kind: bridge, destroyed: true", river, more=PARTIES), standard_rules()
    crossing, placement = campaign.first_level.crossings[0], survey(campaign.first_level).placements["x"]
    facts = CardFacts(
        "", crossing.at, crossing, placement, Conditions(), campaign.first_party, 0, "Destroyed."
    )
    assert [rule.id for rule in rules_on(rules, facts)] == ["G3" if of_fords else "U16"]
