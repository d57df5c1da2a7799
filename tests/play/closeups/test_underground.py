from dataclasses import replace
from fractions import Fraction

import pytest

from fordwright.core.errors import InputError
from fordwright.model.closeup_commands import (
    BreakArch,
    CutRope,
    DestroyFoundation,
    Examine,
    FindTraps,
    Neglect,
    PlaceFigure,
    Repair,
    Sabotage,
    SawSupport,
    SetHabit,
    ShiftLog,
    SpreadOut,
    TryToCross,
    Weaken,
    WhoCanShiftLog,
)
from fordwright.play.closeups.subject import act
from fordwright.play.closeups.underground import falling, logs, spans
from fordwright.play.closeups.underground.actions import bridge_actions
from fordwright.rules.chance import distribution
from fordwright.rules.dice import Dice
from tests.play.closeups.scenes import Table, person, subject_of

KINDS = [f"{build}-bridge" for build in ("suspension", "wooden", "stone", "rope", "log")]
ADA, BO, CY = person("Ada", find_traps=45), person("Bo"), person("Cy")


def table_with(kind, places, *members, **traits):
    subject = subject_of(kind, *(members or (ADA, BO, CY)), **traits)
    for index, feet in enumerate(places):
        subject = act(PlaceFigure(index, feet), subject, Dice())
    return Table(subject)


def postures(table):
    return [each.figure.posture for each in spans.people(table.subject)]


def crosses(table, index=0):
    return falling.chance_to_cross(table.subject, spans.people(table.subject)[index].traveller)


def test_U5_sabotage_takes_1d8_rounds_and_makes_the_bridge_as_bad_as_an_old_one():
    table = table_with("suspension-bridge", [], anchors=3).do(Sabotage, 6, anchor=5)
    span = spans.span_of(table.subject)
    assert (span.round, span.loose_anchors) == (6, (5,))
    assert "right anchor 2" in table.told
    assert crosses(table) == Fraction(349, 400)
    assert (table.told_to_players, table.seen) == ("", {"anchors": 3})


def test_U5_only_finding_traps_shows_sabotage():
    table = table_with("suspension-bridge", [], state="sabotaged")
    assert table.do(Examine).seen == {}
    assert table.do(FindTraps, 46, index=0).seen == {}
    assert table.do(FindTraps, 45, index=0).seen["state"] == "sabotaged"
    assert "left anchor 1" in table.told_to_players


@pytest.mark.parametrize(
    ("step", "totals", "arguments"),
    [(Examine, (), {}), (FindTraps, (90,), {"index": 0})],
)
def test_U5_a_search_that_misses_reads_the_same_as_one_with_nothing_to_find(step, totals, arguments):
    sound, sabotaged = (
        table_with("suspension-bridge", [], state=state) for state in ("maintained", "sabotaged")
    )
    told = sound.do(step, *totals, **arguments).told_to_players
    assert told
    assert told == sabotaged.do(step, *totals, **arguments).told_to_players


def test_U5_sabotage_does_not_make_an_old_bridge_look_mended():
    table = table_with("suspension-bridge", [], state="old").do(Sabotage, 1, anchor=2)
    assert table.seen == {"state": "old"}
    assert "left anchor 2" in table.do(FindTraps, 1, index=0).told


def test_U5_sawing_takes_a_round_and_anyone_who_examines_it_sees_it():
    table = table_with("suspension-bridge", []).do(SawSupport)
    assert (spans.span_of(table.subject).round, table.seen) == (1, {})
    assert table.do(Examine).seen["state"] == "sawn"


@pytest.mark.parametrize(("totals", "posture"), [((40,), "swung"), ((41, 15), "swung"), ((41, 16), "fallen")])
def test_U3_U4_a_sawn_bridge_goes_under_the_first_and_those_on_it_try_to_catch_hold(totals, posture):
    table = table_with("suspension-bridge", [0, 20], state="sawn").do(TryToCross, 99, 99, *totals, index=0)
    assert table.subject.crossing.destroyed
    assert postures(table) == ["fallen", posture, "standing"]


def test_U4_dropping_what_is_held_changes_the_odds_of_the_party_member():
    table = table_with("suspension-bridge", [], state="old")
    table.do(SetHabit, index=0, habit="drops_held", on=True)
    assert (crosses(table, 0), crosses(table, 1)) == (Fraction(91, 100), Fraction(349, 400))
    table.do(SetHabit, index=0, habit="drops_held", on=False)
    assert table.subject.campaign.parties[0].members[0] == ADA


def test_U13_crawling_gives_the_better_modifier():
    table = table_with("log-bridge", [], person("Tin", armour="plate"))
    assert crosses(table) == Fraction(30, 100)
    assert crosses(table.do(SetHabit, index=0, habit="crawls", on=True)) == Fraction(70, 100)


def test_U2_a_sabotaged_wooden_bridge_is_as_bad_as_a_rotten_one_until_repaired():
    table = table_with("wooden-bridge", []).do(Sabotage, 3)
    assert crosses(table) == crosses(table_with("wooden-bridge", []).do(Weaken)) < 1
    assert crosses(table.do(Repair)) == 1


def test_U6_examining_rolls_the_rot_once_and_shows_it():
    table = table_with("wooden-bridge", [], years_neglected=3).do(Examine, 50, 5)
    assert table.seen["rotten"] is True
    assert "rotten" in table.do(Examine).told


def test_U6_years_of_neglect_are_rolled_out_of_the_players_sight():
    table = table_with("wooden-bridge", []).do(Neglect, 80, 2, years=2)
    assert table.subject.trait("rotten")
    assert table.told_to_players == "The Bridge goes 2 years without repair."


def test_U7_rotten_beams_take_rebuilding():
    table = table_with("wooden-bridge", [], age_years=60, rotten=True)
    assert table.do(Repair).subject.trait("rotten")
    assert crosses(table.do(Repair, rebuild=True)) == 1


def test_U9_stone_shrugs_off_sabotage_but_can_be_weakened():
    table = table_with("stone-bridge", [0, 30])
    assert crosses(table.do(Sabotage)) == 1
    assert crosses(table.do(Weaken)) == Fraction(99, 100)
    assert postures(table.do(TryToCross, 1, index=0)) == ["fallen", "fallen", "standing"]


@pytest.mark.parametrize(
    ("foundation", "stretch", "fallen"),
    [(1, (0, 60), [10, 30, 59]), (2, (30, 90), [59, 60, 61]), (3, (60, 120), [61, 90, 119])],
)
def test_U10_a_foundation_takes_the_spans_on_both_sides_and_those_on_them(foundation, stretch, fallen):
    places = [0, 10, 30, 59, 60, 61, 90, 119, 120]
    members = [person(str(feet)) for feet in places]
    table = table_with("stone-bridge", places, *members, span_ft=120.0, foundations=3)
    table.do(DestroyFoundation, number=foundation)
    assert spans.fallen_stretches(table.subject) == [stretch]
    figures = (person.figure for person in spans.people(table.subject))
    assert [figure.at_ft for figure in figures if figure.posture == "fallen"] == fallen
    assert table.subject.crossing.destroyed


def test_U10_what_is_left_standing_can_be_stood_on_and_brought_down_in_turn():
    table = table_with("stone-bridge", [], span_ft=120.0, foundations=3).do(DestroyFoundation, number=1)
    with pytest.raises(InputError, match="has fallen"):
        act(PlaceFigure(0, 40), table.subject, Dice())
    with pytest.raises(InputError, match="already gone"):
        table.do(DestroyFoundation, number=1)
    table.subject = act(PlaceFigure(0, 100), table.subject, Dice())
    assert postures(table.do(DestroyFoundation, number=3))[0] == "fallen"


def test_U10_an_arch_counts_down_its_rounds_and_then_all_of_it_falls():
    table = table_with("stone-bridge", [5, 35, 20]).do(BreakArch, 3, number=1)
    assert "3" not in table.told_to_players
    for left in (2, 1):
        table.subject = falling.count_down(table.subject, Dice(), 1)
        assert spans.span_of(table.subject).falls_in == left
    assert not table.subject.crossing.destroyed
    table.subject = act(PlaceFigure(2, 40), table.subject, Dice())
    table.subject = falling.count_down(table.subject, Dice(), 1)
    assert postures(table) == ["fallen", "fallen", "standing"]
    assert spans.fallen_stretches(table.subject) == [(0, 40)]


def test_U12_a_cut_rope_calls_for_a_plain_check_and_a_harder_one_from_those_who_hold_it():
    table = table_with("rope-bridge", [10, 20, 30])
    table.subject = spans.with_figure(table.subject, 0, holds="foot-rope")
    table.do(CutRope, 40, 20, 21, rope="hand-rope", side="left")
    assert postures(table) == ["clinging", "clinging", "fallen"]
    assert table.subject.crossing.destroyed


def test_U12_one_who_holds_the_cut_rope_may_swing_down_with_it_unrolled():
    table = table_with("rope-bridge", [10])
    table.subject = spans.with_figure(table.subject, 0, swings=True)
    before = table.subject
    figure = spans.people(table.do(CutRope, rope="hand-rope", side="left").subject)[0].figure
    assert (figure.posture, figure.at_ft) == ("swung", 40)
    assert postures(Table(before).do(CutRope, 41, rope="foot-rope", side="left"))[0] == "fallen"


def test_U12_armour_and_race_still_count_and_the_odds_shown_are_those_of_the_step():
    subject = table_with(
        "rope-bridge", [10], person("Dwarf", race="dwarf", armour="chain", climbing=60)
    ).subject
    ends = distribution(
        lambda dice: spans.people(act(CutRope("hand-rope", "left"), subject, dice))[0].figure.posture
    )
    assert (
        ends["clinging"]
        == falling.chance_if_cut(subject, spans.people(subject)[0], "hand-rope")
        == Fraction(15, 100)
    )


def test_U12_after_one_rope_has_gone_everyone_holds_the_other():
    table = table_with("rope-bridge", [10]).do(CutRope, 40, rope="foot-rope", side="left")
    assert postures(table.do(CutRope, 21, rope="hand-rope", side="right"))[0] == "fallen"


@pytest.mark.parametrize(
    ("traits", "diameter", "feet"),
    [
        ({}, 1.5, 10),
        ({"strength": 16}, 1.5, 10),
        ({"strength": 17}, 1.5, 20),
        ({"race": "ogre"}, 1.5, 20),
        ({"race": "hill-giant", "strength": 19}, 1.5, 30),
        ({"race": "young-dragon"}, 1.5, 30),
        ({"race": "large-giant"}, 1.5, 40),
        ({"race": "large-dragon"}, 1.5, 50),
        ({}, 0.75, 40),
        ({"race": "ogre"}, 3.0, 5),
    ],
)
def test_U14_the_longest_log_goes_by_strength_and_volume(traits, diameter, feet):
    assert logs.longest_log_ft(subject_of("log-bridge", diameter_ft=diameter), person("A", **traits)) == feet


def test_U14_only_one_who_can_shift_the_log_heaves_it_off_with_whoever_is_on_it():
    table = table_with(
        "log-bridge", [0, 10], person("Ogg", race="ogre"), BO, CY, span_ft=20.0, diameter_ft=1.5
    )
    assert "Of those here, Ogg can shift it" in table.do(WhoCanShiftLog).told
    with pytest.raises(InputError, match="can't shift"):
        table.do(ShiftLog, index=2)
    assert postures(table.do(ShiftLog, index=0)) == ["standing", "fallen", "standing"]


def test_U15_an_animal_cannot_be_put_on_a_rope():
    with pytest.raises(InputError, match="U15"):
        table_with("rope-bridge", [10], person("Mule", "animal"))


def test_figures_follow_edits_to_the_party_and_namesakes_keep_their_own_places():
    subject = table_with("rope-bridge", [10, 20, 30], BO, BO, CY).subject
    party = replace(subject.campaign.parties[0], members=(ADA, BO, BO))
    subject = replace(subject, campaign=subject.campaign.with_party(party))
    assert [(each.figure.name, each.figure.at_ft) for each in spans.people(subject)] == [
        ("Ada", 0),
        ("Bo", 10),
        ("Bo", 20),
    ]


@pytest.mark.parametrize("kind", KINDS)
def test_any_run_of_offered_actions_works_and_rebuilding_undoes_all_damage(kind):
    dice = Dice.seeded(1)
    for first in range(len(bridge_actions(subject_of(kind)))):
        subject = act(SpreadOut(), subject_of(kind, ADA, BO, person("Mule", "animal")), dice)
        for turn in range(6):
            offered = bridge_actions(subject)
            for choice in offered[(first + turn * (first + 1)) % len(offered)].choices[-1:]:
                subject = act(choice.command, subject, dice)
        mended = act(Repair(rebuild=True), subject, dice)
        assert (mended.crossing.destroyed, dict(mended.crossing.traits)) == (False, {})
        span = spans.span_of(mended)
        assert not any((span.cuts, span.loose_anchors, span.lost_foundations, span.falls_in))
