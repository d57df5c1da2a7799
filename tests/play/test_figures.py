from fractions import Fraction

import pytest

from fordwright.play.views.number_formats import duration, exact, percent


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        (1, "100%"),
        (0, "0%"),
        ("71/72", "98.6%"),
        ("1/2", "50%"),
        ("9999/10000", ">99.9%"),
        ("1/9999", "<0.1%"),
    ],
)
def test_only_a_certainty_reads_as_one(chance, shown):
    assert percent(Fraction(chance)) == shown


def test_a_fraction_too_long_to_read_is_not_called_exact():
    assert exact(Fraction(71, 72)) == "exactly 71/72"
    assert exact(Fraction(35, 36) ** 5000).endswith("to twelve digits")


@pytest.mark.parametrize(
    ("hours", "shown"), [(0.5, "30 min"), (1.999, "2 h"), (2.05, "2 h 03"), (1200.4, "1,200 h")]
)
def test_durations(hours, shown):
    assert duration(hours) == shown
