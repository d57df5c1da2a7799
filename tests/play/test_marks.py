import pytest

from fordwright.model.commands import SearchForFord
from fordwright.play.engine import perform
from fordwright.play.views.redaction import redact
from tests.play.games import RULES, crossed, halted, reopened, road, rolled

CAR = "{id: p, members: [{name: Car, kind: vehicle, speed_mph: 60}]}"


def marks(campaign, words):
    return [
        RULES.rules[line.rule].mark_for(line.mark) for line in campaign.game.journal if words in line.text
    ]


@pytest.mark.parametrize(
    ("crossing", "totals", "words", "mark"),
    [
        ("kind: ferry", (100, 1), "the trip", "S"),
        ("kind: ferry", (100, 1), "the mishap", "H"),
        ("kind: bridge, condition: perilous", (12, 20, 3), "Ada, Reflexes", "R"),
        ("kind: bridge, condition: perilous", (12, 20, 3), "Ada falls", "S"),
        ("kind: wooden-bridge, years_neglected: 1", (50,), "rot:", "R"),
    ],
)
def test_a_line_has_the_mark_of_the_part_of_the_rule_that_it_comes_from(crossing, totals, words, mark):
    assert marks(reopened(crossed(road(crossing), *totals)), words) == [mark]


def test_D4_the_length_of_a_jump_is_a_house_rule_for_the_gm_and_the_players():
    campaign = crossed(road("kind: drawbridge, attended: false, angle: 30", CAR))
    assert marks(campaign, "jumps 60 ft") == marks(redact(campaign, RULES), "jumps 60 ft") == ["H"]


def test_G3_the_rolls_of_a_search_are_a_house_rule():
    campaign = rolled(perform(halted(road("kind: none")), RULES, SearchForFord("p")), 2, 6)
    assert marks(campaign, "search:") == ["H", "H"]
