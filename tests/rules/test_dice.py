import itertools
from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from fordwright.core.errors import InputError
from fordwright.rules.chance import distribution
from fordwright.rules.dice import Band, Dice, NeedsRoll, RollRequest
from fordwright.rules.notation import DiceSpec, TotalRange

FOOTING = RollRequest(
    DiceSpec(2, 6), "Ada", "footing", "G7", (Band(TotalRange(12, 12), "it gives way"),), "it holds"
)


@pytest.mark.parametrize(
    ("typed", "tidy", "low", "high"),
    [
        ("d20", "1d20", 1, 20),
        ("2 D 6", "2d6", 2, 12),
        ("d%", "1d100", 1, 100),
        ("1d20 + 20", "1d20+20", 21, 40),
        ("1d4−1", "1d4-1", 0, 3),
        ("3d6x10", "3d6×10", 30, 180),
        ("2d20kh", "2d20kh1", 1, 20),
        ("4d6kl3", "4d6kl3", 3, 18),
    ],
)
def test_dice_are_read_as_books_write_them(typed, tidy, low, high):
    dice = DiceSpec.parse(typed)
    assert (str(dice), dice.low, dice.high) == (tidy, low, high)
    assert DiceSpec.parse(tidy) == dice


@pytest.mark.parametrize(
    "typed", ["", "six", "0d6", "1d0", "21d6", "1d1001", "9" * 99 + "d6", "2d6kh3", "d6x0"]
)
def test_impossible_or_huge_dice_are_refused(typed):
    with pytest.raises(InputError):
        DiceSpec.parse(typed)


@pytest.mark.parametrize(
    ("typed", "held"),
    [("12", [12]), ("9 – 11", [9, 10, 11]), ("11+", [11, 12]), ("2 or less", [1, 2]), ("Never", [])],
)
def test_ranges(typed, held):
    span = TotalRange.parse(typed)
    assert [total for total in range(1, 13) if total in span] == held
    assert TotalRange.parse(str(span)) == span


@pytest.mark.parametrize(
    ("typed", "total"),
    [("2d6", sum), ("3d4x10+1", lambda faces: sum(faces) * 10 + 1), ("2d6kh1", max), ("3d4kl1", min)],
)
def test_chances_and_throws_match_the_faces(typed, total):
    dice = DiceSpec.parse(typed)
    counts = Counter(map(total, itertools.product(range(1, dice.sides + 1), repeat=dice.count)))
    exact = {key: Fraction(count, counts.total()) for key, count in counts.items()}
    assert dice.chances() == exact
    for low, high in itertools.product(range(dice.low - 2, dice.high + 3, 3), repeat=2):
        assert dice.chance(TotalRange(low, high)) == sum(exact[key] for key in exact if low <= key <= high)
    rng = Random(1)
    thrown = Counter(dice.throw(rng) for _ in range(3000))
    assert all(abs(thrown[key] / 3000 - exact[key]) < 0.03 for key in exact)


def test_a_total_in_two_bands_belongs_to_the_first():
    assert DiceSpec(1, 6).shares((TotalRange(1, 3), TotalRange(3, 4))) == (
        Fraction(1, 2),
        Fraction(1, 6),
        Fraction(1, 3),
    )


def test_the_tape_asks_for_the_next_roll_and_keeps_its_log():
    dice = Dice([7])
    dice.roll(FOOTING)
    with pytest.raises(NeedsRoll, match=r"2d6 for footing \(Ada, G7\)") as raised:
        dice.roll(FOOTING)
    assert raised.value.request.against == "12: it gives way"
    assert [entry.text for entry in dice.log] == ["Ada, footing: 7 on 2d6, it holds (12: it gives way)."]


def test_impossible_and_spare_totals_are_refused():
    with pytest.raises(InputError, match=r"13 can't be rolled on 2d6.*from 2 to 12"):
        Dice([13]).roll(FOOTING)
    with pytest.raises(InputError, match="steps of 10"):
        Dice([35]).roll(RollRequest(DiceSpec.parse("3d6x10"), "", "credits", "N11"))
    dice = Dice([7, 8, 9])
    dice.roll(FOOTING)
    with pytest.raises(InputError, match=r"Too many.*8, 9"):
        dice.finish()


def test_typed_totals_come_before_thrown_ones_and_a_seed_repeats():
    def thrown(dice):
        return [dice.roll(FOOTING) for _ in range(20)]

    assert thrown(Dice.seeded(4)) == thrown(Dice.seeded(4)) != thrown(Dice.seeded(5))
    assert thrown(Dice([2, 12], Random(4))) == [2, 12, *thrown(Dice.seeded(4))[:18]]


def test_the_distribution_of_any_function_of_the_dice():
    def step(dice):
        return dice.roll(RollRequest(DiceSpec(1, 2), "", "depth", "G7")) if dice.test(FOOTING) else 0

    assert distribution(step) == {0: Fraction(35, 36), 1: Fraction(1, 72), 2: Fraction(1, 72)}
