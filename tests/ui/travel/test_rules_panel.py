from dataclasses import replace
from fractions import Fraction
from threading import current_thread, main_thread

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from fordwright.core.errors import InputError
from fordwright.formats.mapfile import read_campaign
from fordwright.model.party import Traveller
from fordwright.play.travel import trip
from fordwright.ui.travel.card_text import travellers_html
from fordwright.ui.widgets.die_entry import read_total
from tests.ui.driving import press, push, shown_text
from tests.ui.vale import (
    ASHBY,
    BEXLEY,
    HARBOUR,
    VALE,
    choose,
    crossing,
    fates,
    journal,
    open_vale,
    plan,
    roll,
    settle,
    totals,
    type_keys,
)

ALL_ACROSS = {"Ada": "across", "Bram": "across", "Cole": "across"}


@pytest.fixture
def vale(window):
    plan(open_vale(window), ASHBY, HARBOUR)
    window.features.referee.rng.seed(1)
    return window


@pytest.fixture
def panel(vale):
    return vale.panels["route"]


def open_card(window, index):
    card = window.panels["route"].cards.cards[index]
    QTest.mouseClick(card.childAt(QPoint(20, 20)), Qt.MouseButton.LeftButton)
    settle(window)
    return card


def test_each_crossing_has_a_card_with_its_rule_its_mark_and_each_travellers_odds(vale, panel):
    assert [card.facts.title for card in panel.cards.cards] == ["Old Bridge", "Stony Ford"]
    ford = open_card(vale, 1)
    assert [chances.harmed for chances in ford.facts.odds.travellers] == [0, Fraction(14, 20), 0]
    text = shown_text(ford)
    assert all(part in text for part in ("Bram", "70%", "30% clear", "href='G4'"))
    assert "3/10" not in text
    tips = "".join(label.toolTip() for label in vale.findChildren(QLabel))
    assert all(part in tips for part in ("exactly 3/10", "Rule G4", "S: The source says so."))
    assert vale.document.rules.rules["G4"].text[:20] in text


def test_one_click_takes_the_whole_party_over_a_bridge(vale, panel):
    push(panel, "Cross")
    assert fates(vale) == ALL_ACROSS
    assert len(totals(vale)) >= 3
    assert vale.document.campaign.game.group("heroes").halts_passed == 1
    press(vale, "Ctrl+Z")
    assert not vale.document.modified


def test_the_whole_trip_in_one_click(vale, panel):
    push(panel, "Whole trip")
    assert "Arrived at Cold Harbour" in shown_text(panel)
    assert [passage.crossing for passage in vale.document.campaign.game.passages] == ["old", "stony"]


def test_real_dice_by_keyboard_alone_and_a_wrong_one_corrected(window):
    open_vale(window)
    press(window, "Ctrl+L")
    type_keys(window, "Ashby\rBexley\r")
    settle(window)
    press(window, "Ctrl+R")
    assert "Ada rolls 2d6" in shown_text(window.panels["route"])
    roll(window, "3+4", 10, 15, 6, 5)
    assert fates(window) == ALL_ACROSS | {"Bram": "harmed"}
    press(window, "Ctrl+K", "Up", "Up")
    type_keys(window, "2\r")
    assert totals(window) == [7, 10, 2, 5]
    assert fates(window) == ALL_ACROSS


def test_an_impossible_total_is_refused_and_enter_alone_throws(vale, panel):
    push(panel, "Roll by roll")
    roll(vale, 13)
    assert "2d6 can't make 13" in shown_text(panel)
    assert totals(vale) == []
    press(vale, "Backspace", "Return")
    assert len(totals(vale)) == 1


def test_the_dice_of_one_crossing_are_one_undo_step(vale, panel):
    push(panel, "Roll by roll")
    roll(vale, 7, 7)
    press(vale, "Ctrl+Z")
    assert vale.document.campaign.game is None


def test_the_gm_overrules_a_fate_and_then_the_bridge(vale, panel):
    push(panel, "Roll by roll")
    roll(vale, 7, 7, 7)
    push(panel, "Overrule")
    choose("Bram", "Harmed")
    assert fates(vale) == ALL_ACROSS | {"Bram": "harmed"}
    press(vale, "Ctrl+U")
    choose("The crossing is destroyed")
    assert crossing(vale, "old").destroyed


def test_the_gm_waves_everyone_over_without_a_roll(vale, panel):
    push(panel, "Roll by roll")
    push(panel, "Overrule")
    choose("Everyone gets across")
    assert (fates(vale), totals(vale)) == (ALL_ACROSS, [])


def test_a_fallen_bridge_stays_down_and_routes_go_round_it(vale, panel):
    push(panel, "Roll by roll")
    roll(vale, 12, 1, 1, 1)
    assert crossing(vale, "old").destroyed
    assert set(fates(vale).values()) == {"stranded"}
    push(panel, "Find a way round")
    settle(vale)
    assert [card.facts.title for card in panel.cards.cards] == ["New Bridge", "Stony Ford"]
    push(panel, "Cross")
    assert vale.document.campaign.game.passages[-1].crossing == "new"


def test_an_unsurveyed_site_is_rolled_on_arrival_with_typed_dice(window):
    plan(open_vale(window, VALE.replace("  - {id: stony", "#")), BEXLEY, HARBOUR)
    assert "Unsurveyed site" in shown_text(window.panels["route"])
    press(window, "Ctrl+R")
    roll(window, 18)
    assert window.document.map.crossings[-1].kind == "ford"


def test_a_new_game_restores_the_map_and_keeps_the_plan(vale, panel, answers):
    prepared = vale.document.campaign
    push(panel, "Roll by roll")
    roll(vale, 12, 1, 1, 1)
    answers.give("Start a new game")
    push(panel, "New game")
    settle(vale)
    assert vale.document.campaign == prepared
    assert vale.features.planner.route.passages[0].id == "old"


def test_every_kind_of_crossing_has_a_card_and_can_be_resolved(window):
    for kind in window.document.rules.kinds.values():
        text = VALE.replace("kind: ford", f"kind: {kind.id}")
        if kind.shape == "unplaced" or kind.id in ("none", "rapids", "falls"):
            continue
        plan(open_vale(window, text), BEXLEY, HARBOUR)
        (card,) = window.panels["route"].cards.cards
        assert len(card.facts.odds.travellers) == 3
        assert any(
            f"href='{rule}' style='text-decoration: none'><b>" in shown_text(card) for rule in kind.rules
        ), kind.id
        press(window, "Ctrl+Return")
        assert list(fates(window)) == ["Ada", "Bram", "Cole"], kind.id


def test_other_features_add_to_a_card(window):
    window.features.card_extras.add(lambda crossing_id, party_id: QLabel(f"{party_id} at {crossing_id}"))
    plan(open_vale(window), ASHBY, BEXLEY)
    assert "heroes at old" in shown_text(window.panels["route"])


def test_names_stay_text(vale, panel):
    party = vale.document.campaign.first_party
    vale.document.edit(
        "Rename", vale.document.campaign.with_party(replace(party, members=(Traveller("<b>Tom</b>"),)))
    )
    settle(vale)
    assert "&lt;b&gt;Tom&lt;/b&gt;" in shown_text(panel.cards)
    push(panel, "Cross")
    assert "<b>Tom</b>" in journal(vale)


def test_the_panel_fits_a_small_screen_with_a_large_party(vale, panel):
    party = replace(
        vale.document.campaign.first_party, members=tuple(Traveller("Guard " * 20) for _ in range(40))
    )
    size, width = vale.size(), panel.width()
    vale.document.edit("Grow", vale.document.campaign.with_party(party))
    settle(vale)
    push(panel, "Roll by roll")
    settle(vale)
    QApplication.processEvents()
    assert (vale.size(), panel.width()) == (size, width)


@pytest.mark.parametrize(
    ("text", "bounds", "total"),
    [
        ("7", (2, 12), 7),
        (" 3 + 4 ", (2, 12), 7),
        ("3 4", (2, 12), 7),
        ("００", (1, 100), 100),
        ("00 + 0", (1, 100), 100),
        ("90 0", (1, 100), 90),
        ("0", (1, 10), 10),
    ],
)
def test_totals_as_people_type_them(text, bounds, total):
    assert read_total(text, "dice", *bounds) == total


@pytest.mark.parametrize("text", ["1", "13", "seven", "7.5", "-7", "3+"])
def test_what_is_no_total_of_2d6(text):
    with pytest.raises(InputError, match="from 2 to 12"):
        read_total(text, "2d6", 2, 12)


def test_the_rule_of_the_roll_is_spelt_out_and_the_others_open_from_their_titles(vale, panel):
    card = panel.cards.cards[0]
    main, other = (f"<b>{vale.document.rules.rules[rule].title}." for rule in ("G9", "G5"))
    assert main in shown_text(card)
    assert other not in shown_text(card)
    rules = next(label for label in card.findChildren(QLabel) if "G9" in label.text())
    rules.setFocus()
    press(vale, "Tab", "Tab", "Return")
    assert other in shown_text(card)


def test_an_army_crosses_off_the_ui_thread(vale, monkeypatch):
    army = replace(
        vale.document.campaign.first_party, members=tuple(Traveller(f"Pike {n}") for n in range(201))
    )
    vale.document.edit("Muster", vale.document.campaign.with_party(army))
    settle(vale)
    push(vale.panels["route"], "Safest")
    threads, real = [], trip.resolve_crossing
    monkeypatch.setattr(
        trip, "resolve_crossing", lambda *given: threads.append(current_thread()) or real(*given)
    )
    push(vale.panels["route"], "Cross")
    assert list(fates(vale).values()) == ["across"] * 201
    assert main_thread() not in threads


def test_a_fate_is_overruled_from_the_card(vale, panel):
    push(panel, "Roll by roll")
    roll(vale, 7, 7, 7)
    next(label for label in panel.cards.cards[0].findChildren(QLabel) if ">Ada<" in label.text()).setFocus()
    press(vale, "Tab", "Return")
    choose("Stranded")
    assert fates(vale) == ALL_ACROSS | {"Ada": "stranded"}


def test_a_correction_in_mid_crossing_is_an_undo_step_of_its_own(vale, panel):
    push(panel, "Roll by roll")
    roll(vale, 7)
    press(vale, "Ctrl+K")
    type_keys(vale, "4\r")
    press(vale, "Ctrl+Z")
    assert totals(vale) == [7]


HOUSE_PACK = """
fordwright_pack: 1
rules:
  PLANK: {title: Planks, text: Roll 4 or more on a d6 with your poise added.}
attributes:
  poise: {default: 1, label: Poise}
kinds:
  plank:
    rules: [PLANK]
    each:
      - {rule: PLANK, roll: 1d6, for: balance, at_least: 4 - poise, fail: {end: harmed}}
"""


def test_a_house_kind_has_its_card_its_dice_and_its_attribute(window, tmp_path):
    (tmp_path / "house.yaml").write_text(HOUSE_PACK, encoding="utf-8")
    text = VALE.replace("kind: ford", "kind: plank") + "rules: house.yaml\n"
    window.document.open(read_campaign(text, tmp_path), folder=tmp_path)
    plan(window, BEXLEY, HARBOUR)
    assert all(part in shown_text(window.panels["route"]) for part in ("poise added", "66.7%"))
    press(window, "Ctrl+R")
    roll(window, 3, 2, 6)
    assert fates(window) == ALL_ACROSS | {"Bram": "harmed"}
    window.panels.bring_up("party")
    assert "Poise" in window.panels["party"].member_form.fields


def test_a_party_with_nobody_in_it_is_told_so(vale):
    vale.document.edit(
        "Empty", vale.document.campaign.with_party(replace(vale.document.campaign.first_party, members=()))
    )
    settle(vale)
    press(vale, "Ctrl+Return")
    assert "nobody in it" in vale.status.text


@pytest.mark.parametrize("typed", ["", "7"])
def test_the_die_box_keeps_no_shortcut_of_the_window(vale, panel, typed):
    """On Linux a line edit claims Ctrl+K and Ctrl+U, as it claims Ctrl+Right on any system."""
    push(panel, "Roll by roll")
    type_keys(vale, typed)
    fired = []
    QShortcut(QKeySequence("Ctrl+Right"), vale, lambda: fired.append(True))
    press(vale, "Ctrl+Right")
    assert fired


def test_a_total_typed_at_the_map_reaches_the_dice(vale, panel):
    push(panel, "Roll by roll")
    vale.canvas.setFocus()
    type_keys(vale, "11\r")
    assert totals(vale) == [11]


def test_the_card_keeps_up_with_the_dice(vale, panel):
    push(panel, "Roll by roll")
    roll(vale, 5, 10, 20, 4)
    facts = panel.cards.cards[0].facts
    assert (dict(facts.fates), facts.roller) == ({"Bram": "harmed"}, "Cole")
    assert shown_text(panel).count("on the span") == len(facts.on_the_span) == 1


def test_a_ruling_in_mid_crossing_is_acknowledged(vale, panel):
    push(panel, "Roll by roll")
    press(vale, "Ctrl+U")
    choose("The crossing is destroyed")
    assert vale.status.text == "Ruled: the crossing is destroyed. The other rolls go on."


def test_those_of_a_large_party_who_fare_alike_share_a_row(window):
    crowd = "".join(f"      - {{name: '<b>Extra {number}'}}\n" for number in range(9))
    plan(open_vale(window, VALE.replace("perilous", "dangerous") + crowd), ASHBY, BEXLEY)
    table = travellers_html(window.panels["route"].cards.cards[0].facts)
    assert (table.count("<tr>"), table.count("&lt;b&gt;Extra")) == (4, 9)


def test_odds_that_cannot_be_worked_out_are_reported_and_the_dice_go_on(vale, panel, monkeypatch):
    def refuse(*_):
        raise InputError("Too many ways for it to go.", "Simplify the pack.")

    push(panel, "Roll by roll")
    monkeypatch.setattr("fordwright.play.views.card_facts.p_clear", refuse)
    roll(vale, 5)
    assert "Too many ways" in shown_text(panel)
    roll(vale, 5, 5)
    assert fates(vale) == ALL_ACROSS


def test_a_long_route_gets_all_its_cards_in_order(window):
    xs = range(1, 26)
    rivers = ", ".join(f"{{id: r{x}, name: R{x}, points: [[{x}, -2], [{x}, 2]]}}" for x in xs)
    text = f"""
fordwright: 1
places: [{{id: ash, at: [0, 0]}}, {{id: bex, at: [26, 0]}}]
rivers: [{rivers}]
roads: [{{id: road, points: [ash, bex]}}]
"""
    plan(open_vale(window, text), ASHBY, BEXLEY)
    assert [card.facts.title for card in window.panels["route"].cards.cards] == [f"R{x}" for x in xs]


def test_a_party_is_not_deleted_from_under_its_dice(vale, panel):
    push(panel, "Roll by roll")
    push(panel, "Edit")
    push(vale.panels["party"], "Delete this party")
    assert vale.document.campaign.parties
    assert vale.status.text.startswith("First finish the roll")
