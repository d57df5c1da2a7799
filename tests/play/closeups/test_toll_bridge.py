import itertools
import math
from dataclasses import replace
from fractions import Fraction

import pytest

from fordwright.core.errors import InputError
from fordwright.geometry.points import Point
from fordwright.model.closeup_commands import (
    BeginBattle,
    BottleOut,
    BottleTest,
    EndBattle,
    EndRound,
    Escape,
    MoveFighter,
    Pin,
    PlaceBarricade,
    PushIn,
    Rally,
    RollRewards,
    Row,
    SetStatus,
    SetUpAgain,
    TakeOut,
)
from fordwright.model.closeups import Battle, BoardPiece, Fighter, Gang
from fordwright.play.closeups.subject import act
from fordwright.play.closeups.toll_bridge import rounds, setup
from fordwright.play.closeups.toll_bridge.board import Board, is_joined, spot
from fordwright.play.closeups.toll_bridge.fighters import chance_to_pass, crew
from fordwright.play.closeups.toll_bridge.rewards import rewards
from fordwright.rules.chance import distribution
from fordwright.rules.dice import Dice
from fordwright.rules.packs import standard_rules
from tests.play.closeups.scenes import Table, person, subject_of

RESERVES = (Fighter("Red", "left", x=-9, y=5), Fighter("Blue", "right", x=9, y=5))
"""They keep both gangs in the fight, whatever happens to the others."""

BOAT = BoardPiece("boat", -5, -10)
AFLOAT = Fighter("Ada", "left", x=-5, y=-10, afloat_on=1)


class Fight(Table):
    def __init__(self, *fighters, reserves=RESERVES, round=1, **state):
        battle = Battle(round=round, fighters=(*fighters, *reserves), **state)
        super().__init__(subject_of("swing-bridge").keeping(battle=battle))

    @property
    def battle(self):
        return setup.battle_of(self.subject)

    @property
    def first(self):
        return self.battle.fighters[0]

    @property
    def statuses(self):
        return [fighter.status for fighter in self.battle.fighters]


def test_N1_the_river_is_12_inches_wide_and_gangs_deploy_on_their_own_banks():
    subject = subject_of("swing-bridge")
    board, battle = Board.of(subject), setup.battle_of(subject)
    assert [board.bank_at(Point(x, 9)) for x in (-6, -5.9, 5.9, 6)] == ["left", None, None, "right"]
    assert {(each.side, board.footing_of(battle, each)) for each in battle.fighters} == {
        ("left", "left"),
        ("right", "right"),
    }
    for point in (Point(9, 0), Point(0, 0)):
        with pytest.raises(InputError, match="N1"):
            Table(subject).do(MoveFighter, index=0, point=point)


@pytest.mark.parametrize("width", [1.0, 6.0, 12.0, 30.0, 240.0])
def test_N1_N5_the_first_set_up_fits_a_river_of_any_width(width):
    subject = subject_of("swing-bridge", width_in=width)
    board, battle = Board.of(subject), setup.battle_of(subject)
    assert board.bridge_length > width
    assert all(board.kept_on(spot(each)) == spot(each) for each in battle.fighters)
    assert all(board.bank_at(spot(piece)) is None for piece in battle.debris)


def test_N2_a_crew_is_at_most_ten():
    subject = subject_of("swing-bridge", *(person(f"P{n}", strength=5) for n in range(12)))
    battle = setup.battle_of(subject)
    assert [each.strength for _, each in crew(battle, "left")] == [5] * 10
    with pytest.raises(InputError, match="at most 10"):
        setup.add_fighter(subject, battle, "left")


@pytest.mark.parametrize(("cheaper", "drawn"), [(1000, 0), (901, 0), (900, 1), (701, 2)])
def test_N2_the_cheaper_crew_draws_a_card_for_each_full_100_credits(cheaper, drawn):
    battle = Fight(round=0, left=Gang(credits=1000), right=Gang(credits=cheaper)).do(BeginBattle).battle
    assert [card.drawn for card in battle.left.cards] == [False, False]
    assert [card.drawn for card in battle.right.cards] == [False, False] + [True] * drawn


@pytest.mark.parametrize(
    ("test", "profile", "chance"),
    [
        ("initiative", {}, "1/2"),
        ("initiative", {"initiative": 1}, "5/6"),
        ("cool", {}, "7/12"),
        ("cool", {"cool": 12}, "1/36"),
    ],
)
def test_N3_initiative_and_cool(test, profile, chance):
    assert chance_to_pass(standard_rules(), test, Fighter("A", **profile)) == Fraction(chance)


def test_N4_nobody_enters_the_river_by_choice_and_whoever_falls_in_is_out():
    fight = Fight(Fighter("Ada", "left", x=-8))
    with pytest.raises(InputError, match="N4"):
        fight.do(MoveFighter, index=0, point=Point(0, 6), by_fiat=True)
    assert fight.do(PushIn, index=0).first.status == "out"


def test_N5_a_row_covers_strength_inches_and_ends_in_an_initiative_test():
    fight = Fight(AFLOAT, debris=(BOAT,)).do(Row, 4, index=0)
    assert spot(fight.first) == spot(fight.battle.debris[0]) == (-2, -10)
    fight.do(Row, 3, index=0, toward=Point(-2, 0))
    assert (fight.first.status, spot(fight.battle.debris[0])) == ("out", (-2, -7))


def test_N5_four_rows_take_an_ordinary_fighter_over_as_on_a_route():
    fight = Fight(Fighter("Ada", "left", x=-7, y=-10), debris=(BOAT,)).do(
        MoveFighter, index=0, point=spot(BOAT)
    )
    for _ in range(4):
        fight.do(Row, 6, index=0)
    assert fight.do(MoveFighter, index=0, point=Point(7, -10)).first.crossed


def test_N5_a_leap_is_an_initiative_test_and_has_a_limit():
    debris = (BOAT, BoardPiece("casket", 0, -10), BoardPiece("barrels", 5, -18))
    assert Fight(AFLOAT, debris=debris).do(MoveFighter, 4, index=0, point=Point(0, -10)).first.afloat_on == 2
    assert Fight(AFLOAT, debris=debris).do(MoveFighter, 3, index=0, point=Point(0, -10)).first.status == "out"
    with pytest.raises(InputError, match="longest leap"):
        Fight(AFLOAT, debris=debris).do(MoveFighter, index=0, point=Point(5, -18))
    assert (
        Fight(AFLOAT, debris=debris)
        .do(MoveFighter, index=0, point=Point(5, -18), by_fiat=True)
        .first.afloat_on
        == 3
    )


def test_N5_the_first_debris_can_be_crossed_by_leaps():
    subject = subject_of("swing-bridge")
    board, battle = Board.of(subject), setup.battle_of(subject)
    gaps = [board.gap(battle, *pair) for pair in itertools.pairwise(["right", 1, 2, 3, "left"])]
    assert max(gaps) <= 4


def test_N6_only_a_fighter_pinned_on_debris_tests():
    assert Fight(AFLOAT, debris=(BOAT,)).do(Pin, 4, index=0).first.status == "prone"
    assert Fight(AFLOAT, debris=(BOAT,)).do(Pin, 3, index=0).first.status == "out"
    assert Fight(Fighter("Ada", "left")).do(Pin, index=0).first.status == "prone"


@pytest.mark.parametrize("status", ["broken", "injured"])
def test_N6_being_pinned_heals_nobody(status):
    assert Fight(Fighter("Ada", "left", status=status)).do(Pin, index=0).first.status == status


def test_N7_the_bridge_is_first_rolled_for_in_round_3():
    fight = Fight().do(EndRound).do(EndRound).do(EndRound, 4)
    assert (fight.battle.round, fight.battle.turned) == (4, 0)


@pytest.mark.parametrize(("total", "turned", "place"), [(5, 270, (1, -4)), (6, 90, (-1, 4))])
def test_N7_it_turns_about_its_centre_and_carries_what_is_on_it(total, turned, place):
    fight = Fight(Fighter("Ada", "left", x=4, y=1), round=3, barricades=(BoardPiece("barricade", 4, 1),))
    battle = fight.do(EndRound, total).battle
    assert (battle.turned, spot(fight.first), spot(battle.barricades[0])) == (turned, place, place)
    assert battle.fighters[1:] == RESERVES


def test_N7_debris_under_the_bridge_is_not_carried():
    fight = Fight(replace(AFLOAT, x=0, y=6.5), round=3, turned=90, debris=(BoardPiece("boat", 0, 6.5),))
    assert spot(fight.do(EndRound, 5).first) == (0, 6.5)


def test_N7_nobody_walks_over_while_it_is_cut_off():
    ada = Fighter("Ada", "left", x=-8)
    assert Fight(ada).do(MoveFighter, index=0, point=Point(8, 0)).first.crossed
    for point in (Point(8, 0), Point(0, 0)):
        with pytest.raises(InputError, match="longest leap"):
            Fight(ada, turned=90).do(MoveFighter, index=0, point=point)


def test_N7_the_odds_of_being_joined_match_the_formula_and_the_rounds_themselves():
    odds = rounds.joined_odds(standard_rules(), Battle(), 9)
    assert odds == {1: 1} | {n: Fraction(1, 2) + Fraction(1, 2) / 3 ** (n - 2) for n in range(2, 10)}
    fight = Fight(round=5, turned=90)

    def joined_after_two(dice):
        return is_joined(setup.battle_of(act(EndRound(), act(EndRound(), fight.subject, dice), dice)).turned)

    assert rounds.joined_odds(standard_rules(), fight.battle, 2) == {
        5: Fraction(1, 3),
        6: distribution(joined_after_two)[True],
    }


def test_N8_those_whose_base_is_within_an_inch_of_an_end_test_and_land_prone_if_it_was_joined():
    fighters = (Fighter("Ada", "left", x=5.5), Fighter("Bo", "left", x=-6.5), Fighter("Cy", "left", x=5.4))
    fight = Fight(*fighters, round=3).do(EndRound, 6, 3, 4)
    assert fight.statuses[:3] == ["prone", "standing", "standing"]
    assert [spot(each) for each in fight.battle.fighters[:3]] == [(8, 0), (0, -6.5), (0, 5.4)]
    assert fight.first.crossed


def test_N8_one_who_fails_while_it_is_cut_off_is_out_of_action():
    assert Fight(Fighter("Ada", "left", y=6.5), round=3, turned=90).do(EndRound, 5, 3).first.status == "out"


def test_N9_a_bottle_test_is_due_after_a_casualty_and_counts_them():
    fight = Fight(*(Fighter(name, "left", x=-9) for name in "ABCD"))
    assert not rounds.bottle_due(fight.battle, "left")
    fight.do(SetStatus, index=0, status="injured")
    assert rounds.bottle_due(fight.battle, "left")
    assert not fight.do(BottleTest, 4, side="left").battle.left.bottled
    assert not rounds.bottle_due(fight.battle, "left")
    fight.do(EndRound).do(BottleTest, 5, 7, 6, 7, 7, 7, side="left")
    assert fight.statuses[:3] == ["injured", "fled", "standing"]
    assert fight.do(EndRound).do(BottleTest, 7, 7, 2, 7, side="left").statuses[3] == "fled"


def test_N9_fighters_on_the_bridge_are_exempt_only_while_it_is_cut_off():
    ada = Fighter("Ada", "left")
    assert Fight(ada, turned=90).do(BottleOut, 2, side="left").statuses[:2] == ["standing", "fled"]
    assert Fight(ada, turned=180).do(BottleOut, 2, 12, side="left").statuses[:2] == [
        "fled",
        "standing",
    ]


def test_N10_the_last_gang_with_fighters_wins_and_a_guardian_does_not_count():
    assert Fight(Fighter("Hound", role="guardian")).do(PushIn, index=2).battle.result == "left"


@pytest.mark.parametrize(
    ("red", "blue", "result"), [(12, 12.1, "left"), (13, 8, "right"), (12, 12, None), (13, 13, None)]
)
def test_N10_a_round_that_ends_with_one_gang_near_the_centre_ends_the_battle(red, blue, result):
    fight = Fight(Fighter("Red", "left", x=-red), Fighter("Blue", "right", x=blue), reserves=())
    assert fight.do(EndRound).battle.result == result


def test_N10_any_other_ending_is_a_draw():
    fight = Fight().do(EndBattle)
    assert fight.battle.result == "draw"
    with pytest.raises(InputError, match="over"):
        fight.do(EndRound)


def test_N11_rewards_add_up():
    fight = Fight(Fighter("Ada", "left", x=-8), Fighter("Boss", "right", "leader", x=9))
    fight.do(SetStatus, index=0, status="broken").do(Rally, 6, index=0).do(Rally, 7, index=0)
    fight.do(MoveFighter, index=0, point=Point(8, 0))
    fight.do(TakeOut, index=1, by="Ada", killed=True).do(TakeOut, index=3, by="Ada")
    fight.do(RollRewards, 110, 2, 3)
    winner, loser = (rewards(standard_rules(), fight.battle, side) for side in ("left", "right"))
    assert (winner.credits.total, winner.reputation.total, loser.credits.total, loser.reputation.total) == (
        110,
        3,
        0,
        1,
    )
    battle, rally, foes, leader, kill, crossing = 1, 1, 2, 1, 1, 3
    assert [award.total for _, award in winner.experience] == [
        battle + rally + foes + leader + kill + crossing,
        1,
    ]


def test_N11_a_draw_earns_no_credits():
    fight = Fight().do(EndBattle).do(RollRewards)
    won = rewards(standard_rules(), fight.battle, "left")
    assert (won.credits.total, won.reputation.total) == (0, 1)


def test_N12_a_fighter_on_the_enemy_bank_may_escape_if_that_option_is_on():
    ada = Fighter("Ada", "left", x=20)
    for fight in (Fight(ada), Fight(replace(ada, x=-20), escapes=True)):
        with pytest.raises(InputError, match="N12"):
            fight.do(Escape, 40, index=0)
    fight = Fight(ada, escapes=True).do(Escape, 40, index=0)
    assert (fight.first.status, rewards(standard_rules(), fight.battle, "left").credits.total) == (
        "escaped",
        40,
    )


def test_N12_barricades_and_the_guardian_stand_on_the_bridge():
    subject = subject_of("swing-bridge")
    battle = setup.with_guardian(setup.with_barricades(subject, setup.battle_of(subject), True), True)
    assert all(
        Board.of(subject).on_bridge(spot(each), 0) for each in (*battle.barricades, battle.fighters[-1])
    )
    with pytest.raises(InputError, match="N12"):
        act(PlaceBarricade(0, Point(9, 0)), subject.keeping(battle=battle), Dice())


def test_N13_the_gm_can_take_back_a_result_and_the_credit_for_it():
    fight = Fight(Fighter("Ada", "left", x=-8)).do(TakeOut, index=0, by="Blue", killed=True)
    assert fight.do(SetStatus, index=0, status="standing").first == Fighter("Ada", "left", x=-8)


def test_setting_up_again_and_a_new_game_both_go_back_to_the_deployment():
    fight = Fight(Fighter("Ada", "left", x=-math.pi * 3), round=0)
    deployed = fight.subject.saved
    fight.do(BeginBattle).do(MoveFighter, index=0, point=Point(8, 0))
    assert fight.subject.saved.as_prepared() == deployed == fight.do(SetUpAgain).subject.saved
