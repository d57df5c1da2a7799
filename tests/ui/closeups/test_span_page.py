from dataclasses import replace
from random import Random

import pytest
from PySide6.QtCore import QPointF

from fordwright.model.commands import PlaceGroup, SearchForFord
from fordwright.model.features import Crossing
from fordwright.model.map import Ref
from fordwright.play import corrections
from fordwright.play.changes import new_game
from fordwright.play.engine import perform
from fordwright.play.views.crossing_pieces import span_keys, x_on_span
from fordwright.play.views.redaction import redact
from fordwright.rules.crossing import Conditions, barred
from tests.campaigns import changed, with_items, without
from tests.ui.closeups.playing import (
    carry,
    choose,
    close_up,
    journal,
    logged,
    open_sample,
    opened_id,
    point_at,
    reopened,
    roll,
    rows,
    select,
    shown_frame,
    status,
)
from tests.ui.driving import button, click, press, push, shown_text, type_text

SAMPLE = "sunless-deep"


def stand(frame, index, feet):
    view, subject = frame.workspace.elevation, frame.controller.subject
    key = span_keys(subject)[index]
    carry(view, key, QPointF(view.pixel_at(QPointF(x_on_span(subject, feet), 0)).x(), view.pixel_of(key).y()))


def whereabouts(frame):
    return [row[1] for row in rows(frame.page.listing)]


def plan_to_the_vault(window):
    open_sample(window, SAMPLE)
    press(window, "T")
    for place in ("stair", "vault"):
        click(window, next(each.at for each in window.document.map.places if each.id == place))


def test_U4_U5_the_card_has_the_actions_and_its_odds_follow(window, qtbot):
    plan_to_the_vault(window)
    qtbot.waitUntil(lambda: "58.2%" in shown_text(window))
    push(window, "Actions")
    choose("Drop what is held", "Aldous")
    qtbot.waitUntil(lambda: "61.2%" in shown_text(window))
    assert opened_id(window) is None
    push(window, "Actions")
    choose("Repair")
    assert "The Sway is repaired." in logged(shown_frame(window, "sway"))
    press(window, "Esc")
    qtbot.waitUntil(lambda: "100%" in shown_text(window.panels))


def test_the_shortcut_opens_the_close_up_where_the_party_is_halted(window, qtbot):
    plan_to_the_vault(window)
    qtbot.waitUntil(lambda: "58.2%" in shown_text(window))
    push(window, "Roll by roll")
    press(window, "Ctrl+B")
    assert opened_id(window) == "sway"


def test_the_shortcut_prefers_the_crossing_being_rolled_for_to_one_opened_earlier(window, qtbot):
    plan_to_the_vault(window)
    qtbot.waitUntil(lambda: "58.2%" in shown_text(window))
    window.features.launcher.open(next(it.id for it in window.document.map.crossings if it.id != "sway"))
    window.features.launcher.close()
    push(window, "Roll by roll")
    press(window, "Ctrl+B")
    assert opened_id(window) == "sway"


def test_U5_a_typed_roll_can_be_corrected_and_players_learn_only_what_was_found(window):
    frame = close_up(window, SAMPLE, "sway")
    push(frame, "Find traps")
    choose("Sella\t45%")
    roll(frame, 101)
    assert "can't make 101" in shown_text(frame)
    roll(frame, 80)
    told = redact(window.document.campaign, window.document.rules)
    assert "state" not in told.first_level.find(Crossing, "sway").traits
    assert "80" not in journal(told)
    press(frame, "Ctrl+K")
    type_text(frame, "8")
    press(frame, "Return")
    told = redact(window.document.campaign, window.document.rules)
    assert told.first_level.find(Crossing, "sway").traits["state"] == "sabotaged"
    assert "Sella finds sabotage" in journal(told)
    assert "no sign" not in journal(told)


def test_U10_a_lost_foundation_takes_those_on_its_spans_in_one_undo_step(window):
    frame = close_up(window, SAMPLE, "arches")
    for index, feet in enumerate((100, 70, 20)):
        stand(frame, index, feet)
    before = window.document.campaign
    push(frame, "Destroy a foundation")
    point_at("Foundation 1")
    safe = frame.workspace.elevation.grab().toImage()
    point_at("Foundation 2")
    assert frame.workspace.elevation.grab().toImage() != safe
    choose("Foundation 2")
    assert whereabouts(frame) == [
        "On the bridge, 100 ft out",
        "Fell into the river",
        "On the bridge, 20 ft out",
        "On the left bank",
    ]
    assert reopened(window) == window.document.campaign
    stand(frame, 0, 50)
    assert "has fallen" in status(frame)
    press(frame, "Ctrl+Z")
    assert window.document.campaign == before


def test_U10_an_arch_counts_down_and_a_fall_harms_a_party_in_play(window):
    frame = close_up(window, SAMPLE, "arches")
    document = window.document
    document.edit(
        "Place",
        perform(
            document.campaign,
            document.rules,
            PlaceGroup("delvers", document.map.locate(document.map.places[0].at)),
        ),
    )
    stand(frame, 2, 50)
    assert not button(frame, "Next round").isEnabled()
    push(frame, "Destroy an arch")
    choose("Crown of arch 1")
    roll(frame, 2)
    press(frame, "Ctrl+Return")
    assert not frame.controller.subject.crossing.destroyed
    press(frame, "Ctrl+Return")
    assert dict(document.campaign.game.group("delvers").harm) == {"Aldous": "fell from King's Arches"}
    restored = new_game(document.campaign).first_level.find(Crossing, "arches")
    assert (restored.destroyed, restored.close_up) == (False, None)


def test_U10_routes_shun_an_arch_that_is_counting_down_but_one_may_dash_over(window):
    frame = close_up(window, SAMPLE, "arches")
    push(frame, "Destroy an arch")
    choose("Crown of arch 1")
    roll(frame, 2)
    subject = frame.controller.subject
    why = barred(subject.rules, subject.crossing, subject.campaign.first_party, Conditions("summer"))
    assert why == "King's Arches is about to fall."
    push(frame, "Try to cross")
    choose("Sella\t100%")
    assert whereabouts(frame)[1] == "On the right bank"
    assert frame.controller.subject.crossing.close_up.span.falls_in == 2


def test_a_fall_waits_for_the_journeys_roll_so_that_its_harm_is_marked(window):
    frame = close_up(window, SAMPLE, "arches")
    document, rules = window.document, window.document.rules
    stand(frame, 2, 50)
    placed = perform(
        document.campaign, rules, PlaceGroup("delvers", document.map.find(Crossing, "arches").at)
    )
    document.edit("Search", perform(placed, rules, SearchForFord("delvers")))
    assert document.campaign.game.pending
    push(frame, "Destroy a foundation")
    choose("Foundation 1")
    assert "is still wanted" in status(frame)
    assert not frame.controller.subject.crossing.destroyed
    document.edit("Throw", corrections.throw_all(document.campaign, rules, Random(1)))
    push(frame, "Destroy a foundation")
    choose("Foundation 1")
    assert list(document.campaign.game.group("delvers").harm) == ["Aldous"]


def test_a_new_game_puts_back_who_crawls(window):
    frame = close_up(window, SAMPLE, "stalk")
    prepared = window.document.campaign.parties
    push(frame, "Crawl")
    choose("Aldous")
    assert window.document.campaign.parties != prepared == new_game(reopened(window)).parties


def test_typed_rolls_survive_saving_a_stray_drag_and_an_edit_elsewhere(window):
    frame = close_up(window, SAMPLE, "thread")
    push(frame, "Who is here")
    choose("Spread them")
    push(frame, "Cut a rope")
    choose("Foot rope, left end")
    roll(frame, 10, 11)
    stand(frame, 3, 0)
    assert "is still wanted" in status(frame)
    frame.window().features.launcher.close()
    window.document.edit("Retitle", changed(window.document.campaign, title="Deeper"))
    window.document.open(reopened(window))
    select(window, "thread")
    push(window, "Open crossing")
    roll(shown_frame(window, "thread"), 12, 13)
    totals = [entry.total for entry in window.document.campaign.game.journal if entry.kind == "roll"]
    assert (totals, window.document.map.title) == ([10, 11, 12, 13], "Deeper")


def test_a_test_is_overruled_from_the_log(window):
    frame = close_up(window, SAMPLE, "thread")
    push(frame, "Try to cross")
    choose("Aldous")
    roll(frame, 100)
    assert whereabouts(frame)[2] == "Fell into the chasm"
    press(frame, "Ctrl+U")
    choose("Aldous", "Passes")
    assert whereabouts(frame)[2] == "On the right bank"
    assert not any(group.harm for group in window.document.campaign.game.now.groups)


def test_U12_cutting_a_rope_with_people_on_it(window):
    frame = close_up(window, SAMPLE, "thread")
    push(frame, "Who is here")
    choose("Spread them")
    frame.workspace.elevation.setFocus()
    press(frame, "PgDown", "PgDown")
    frame.page.grip.fields["Swings"].box.click()
    assert rows(frame.page.listing)[1][3:] == ["swings", "87% hangs on"]
    push(frame, "Cut a rope")
    choose("Hand rope, right end")
    roll(frame, 10)
    assert not frame.controller.subject.crossing.destroyed
    roll(frame, 26)
    assert [text.partition(",")[0] for text in whereabouts(frame)] == [
        "Fell into the chasm",
        "On the rope",
        "Hanging on",
        "Fell into the chasm",
    ]
    frame.workspace.elevation.repaint()


def test_U12_from_the_inspector_an_empty_rope_is_cut_only_once_the_gm_says_so(window, answers):
    open_sample(window, SAMPLE)
    select(window, "thread")
    for answer, destroyed in (("Place people first", False), ("Nobody is on it", True)):
        answers.give(answer)
        push(window.panels, "Actions")
        choose("Cut a rope", "Foot rope, left end")
        assert shown_frame(window, "thread").controller.subject.crossing.destroyed is destroyed
        press(window, "Esc")


def test_U13_U14_crawling_and_who_can_shift_the_log(window):
    frame = close_up(window, SAMPLE, "stalk")
    assert [row[2:] for row in rows(frame.page.listing)][::2] == [
        ["100%", "yes: up to 20 ft"],
        ["50%", "no: up to 10 ft"],
    ]
    push(frame, "Crawl")
    choose("Aldous")
    assert rows(frame.page.listing)[2][2] == "100%"
    push(frame, "Who is here")
    choose("Goblins")
    push(frame, "Who can shift it?")
    assert "Brannoc, Old Knuckle can shift it" in logged(frame)


def test_people_can_be_moved_by_keyboard_alone(window):
    frame = close_up(window, SAMPLE, "planks")
    frame.workspace.elevation.setFocus()
    press(frame, "PgDown", *["Right"] * 10, "Esc")
    assert whereabouts(frame)[0] == "On the left bank"
    press(frame, *["Right"] * 10, "Return")
    assert whereabouts(frame)[0].startswith("On the bridge")


def test_a_roll_that_is_waiting_blocks_other_actions_and_cancelling_it_changes_nothing(window):
    frame = close_up(window, SAMPLE, "planks")
    before = window.document.campaign
    push(frame, "Examine")
    roll(frame, 99)
    push(frame, "Repair")
    assert "is still wanted" in status(frame)
    press(frame, "Esc")
    assert (window.document.campaign, frame.isVisible()) == (before, True)
    push(frame, "Examine")
    push(frame, "Throw the rest")
    assert "is examined" in journal(window.document.campaign)


@pytest.mark.parametrize("change", ["delete", "another kind", "another map"])
def test_a_close_up_closes_when_its_crossing_goes_even_with_a_roll_waiting(window, change):
    frame = close_up(window, SAMPLE, "sway")
    push(frame, "Find traps")
    choose("Sella")
    document, crossing = window.document, frame.controller.subject.crossing
    if change == "another map":
        open_sample(window, SAMPLE)
    elif change == "delete":
        document.edit(change, without(document.campaign, Ref.to(crossing)))
    else:
        document.edit(
            change,
            with_items(
                document.campaign,
                replace(crossing, kind="rope-bridge", traits=crossing.traits.without("state", "anchors")),
            ),
        )
    assert opened_id(window) is None


def test_the_journal_names_the_crossing_once_and_secret_work_leaves_players_no_trace(window):
    frame = close_up(window, SAMPLE, "penance", typed=False)
    push(frame, "Saw a support")
    assert journal(redact(window.document.campaign, window.document.rules)) == ""
    push(frame, "Examine")
    push(frame, "Repair")
    told = journal(redact(window.document.campaign, window.document.rules))
    assert (told.startswith("At Penance Bridge"), told.count("At Penance Bridge")) == (True, 1)


def test_names_stay_plain_text_in_the_log(window):
    frame = close_up(window, SAMPLE, "sway")
    name = '<b>Tom</b> & "Łąka" 橋'
    window.document.edit(
        "Rename", with_items(window.document.campaign, replace(frame.controller.subject.crossing, name=name))
    )
    push(frame, "Examine")
    assert name in logged(frame)


def test_a_crossing_with_no_name_is_described_and_stays_unnamed(window):
    frame = close_up(window, SAMPLE, "planks", typed=False)
    window.document.edit("Rename", frame.controller.subject.changed(name="").map)
    push(frame, "Examine")
    assert "The wooden bridge in 1303 is examined" in logged(frame)
    assert "The wooden bridge in 1303" in shown_text(frame.workspace)
    assert frame.controller.subject.crossing.name == ""


def test_those_left_on_the_bank_keep_their_places(window):
    frame = close_up(window, SAMPLE, "sway")
    places = [frame.workspace.elevation.pixel_of(key) for key in span_keys(frame.controller.subject)[1:4]]
    stand(frame, 0, 30)
    assert [
        frame.workspace.elevation.pixel_of(key) for key in span_keys(frame.controller.subject)[1:4]
    ] == places
