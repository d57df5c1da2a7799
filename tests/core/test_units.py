import random
from fractions import Fraction

import pytest

from fordwright.core.coins import USUAL_COINS, checked_coins, in_coins
from fordwright.core.errors import InputError
from fordwright.core.frozen import FrozenMap
from fordwright.core.units import DISTANCE, MARCH, MONEY, Measures, exact_minutes, quantity
from fordwright.serialization.scalars import parse_number

STERLING = FrozenMap({"penny/pence": Fraction(1), "pound/pounds": Fraction(240), "s": Fraction(12)})


@pytest.mark.parametrize(
    ("text", "unit", "value"),
    [
        ("20 min", "h", "1/3"),
        ("20MIN.", "h", "1/3"),
        ("1:30", "h", "3/2"),
        ("1:30", "min", "90"),
        ("1h30", "h", "3/2"),
        ("1h 30m", "h", "3/2"),
        ("1 hour and 30 minutes", "min", "90"),
        ("1½ hours", "h", "3/2"),
        ("1,5\xa0h", "h", "3/2"),
        ("2 days", "h", "48"),
        ("2 days", MARCH, "16"),
        ("2 days, 3 h", MARCH, "19"),
        ("2 weeks", "days", "14"),
        ("30 ft", "ft", "30"),
        ("5' 6\"", "ft", "11/2"),
        ("−3.048 m", "ft", "-10"),
        ("2 leagues", DISTANCE, "6"),
        ("1.609344 km/h", "mph", "1"),
        ("Ox-cart", "mph", "3/2"),
        ("2 sp", MONEY, "1/5"),
        ("1gp 2sp 5cp", MONEY, "5/4"),
        ("1 stone", "stones", "1"),
    ],
)
def test_a_quantity_is_converted_to_the_unit_of_its_field(text, unit, value):
    assert quantity(text, unit) == Fraction(value)


@pytest.mark.parametrize("text", ["12", "1,5", "3/4", "1e3", "-2", ""])
def test_a_plain_number_is_left_to_the_caller(text):
    assert quantity(text, "ft") is None


@pytest.mark.parametrize(
    ("text", "unit", "words"),
    [
        ("30 ft", MARCH, "is a length, not a number of hours"),
        ("20 m", "h", "is a length, not a number of hours"),
        ("2 sp", "ft", "is a sum of money, not a number of feet"),
        ("2 groats", MONEY, "not one of this map's coins"),
        ("3 parsecs", "ft", "“parsecs” is not a known unit"),
        ("soon", "h", "not a number"),
        ("1:75", "h", "not a number"),
        ("5 ft 6", "ft", "not a number"),
        ("2-3 hours", "h", "not a number"),
        ("1,500 ft", "ft", "ambiguous"),
        ("1/0 h", "h", "divides by zero"),
    ],
)
def test_a_wrong_unit_is_named(text, unit, words):
    with pytest.raises(InputError, match=words):
        quantity(text, unit)


def test_the_map_says_how_long_a_day_and_a_distance_are():
    measures = Measures("km", Fraction(10), STERLING)
    assert quantity("2 days", MARCH, measures) == 20
    assert quantity("500 m", DISTANCE, measures) == Fraction(1, 2)
    assert quantity("1 pound 2s 3 pence", MONEY, measures) == 267


def test_a_sum_is_counted_out_in_coins():
    assert in_coins(253, STERLING) == "1 pound 1 s 1 penny"
    assert in_coins(-2.5, STERLING) == "-2.5 pence"
    assert in_coins(0.1 + 0.2, USUAL_COINS) == "3 sp"
    assert in_coins(0, USUAL_COINS) == "0 gp"


def test_what_is_shown_reads_back():
    rng = random.Random(1)
    for _ in range(200):
        pence, hours = rng.randint(-9999, 9999), rng.randint(1, 5000) / 60
        assert quantity(in_coins(pence, STERLING), MONEY, Measures(coins=STERLING)) == pence
        assert float(quantity(exact_minutes(hours) or f"{hours} h", MARCH)) == hours


@pytest.mark.parametrize("coins", [{"gp": 0}, {"2p": 1}, {"gp": 1, "GP": 2}, {" ": 1}])
def test_coins_that_could_not_be_read_back_are_refused(coins):
    with pytest.raises(InputError):
        checked_coins(FrozenMap(coins))


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1/2", 0.5),
        ("½", 0.5),
        ("1½", 1.5),
        ("1 1/2", 1.5),
        ("1,000,000", 1e6),
        ("1,234.5", 1234.5),
        ("1\u202f234,5", 1234.5),
    ],
)
def test_fractions_and_grouped_thousands_need_no_unit(text, value):
    assert parse_number(text, "ft") == value


@pytest.mark.parametrize("text", ["1,500", "1,234,5", "12 34", "1/0", "1/2/3"])
def test_a_doubtful_number_is_refused(text):
    with pytest.raises(InputError):
        parse_number(text, "ft")
