"""Exact odds equal what comes of resolving the crossing with every possible tape of dice."""

import itertools
from collections import Counter
from fractions import Fraction
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fordwright.rules.crossing import Conditions
from fordwright.rules.dice import Dice, NeedsRoll
from fordwright.rules.odds import Chances, Odds, odds, p_clear
from fordwright.rules.packs import load_rules, standard_rules
from fordwright.rules.resolve import resolve
from fordwright.rules.sites import SiteFacts, roll_site, site_odds
from tests.rules.making import MULE, SUMMER, WAIN, crossing, house_rules, party, person

# The standard steps with dice so small that whole parties can be enumerated, and a kind that remembers.
SMALL_DICE = """
rules:
  G1: {numbers: {die: 1d2}}
  G2:
    numbers:
      die: 1d4
      road: {stone-bridge: 1, wooden-bridge: never, ford: 2, ferry: 3}
      condition_die: 1d2
      condition: {well-kept: never, dangerous: 1, perilous: 2}
  G4: {numbers: {difficulty: 2, high_water_difficulty: 3}}
  G5: {numbers: {dice: 2d2}}
  G6: {numbers: {scare: 4}}
  G7: {numbers: {scare: 3, gives_way: 4, difficulty: 2, fall: 1d1}}
  G9: {numbers: {gives_way: 3, collapse: 4, difficulty: 3, fall: 1d1}}
  G16: {numbers: {die: 1d2, mishap_die: 1d2, soaked: 1, gear_lost: never, overboard: 2}}
  U1: {numbers: {die: 1d3}}
  U3: {numbers: {die: 1d2, gives_way: 1}}
  U4: {numbers: {one_hand: -1}}
  U6: {numbers: {die: 1d2, percent: 1}}
  U7: {numbers: {beam_years: 1d2+1}}
  U8: {numbers: {die: 1d2, bad_step: 1}}
  U9: {numbers: {die: 1d2}}
  U11: {numbers: {modifier: 0}}
  U13: {numbers: {level: 0, sloped: 0, steady: 1}}
  N3: {numbers: {initiative_die: 1d2}}
kinds:
  floe:
    traits: {cracks: {default: 0, max: 2}}
    each:
      - roll: 1d3
        results:
          - {at_most: cracks, means: it breaks, then: {end: collapse}}
          - {range: 2, means: it cracks, then: {set: {cracks: cracks + 1}}}
          - {range: 1, means: a retreat, then: {end: stranded}}
    collapse:
      - {roll: 1d2, then: {when: total + reflexes <= cracks, end: harmed}}
"""

CROSSINGS = [
    crossing("ford"),
    *(crossing(kind, condition=it) for kind in ("bridge", "causeway") for it in ("dangerous", "perilous")),
    crossing("bridge", condition="dilapidated"),
    crossing("ferry", reliability=1),
    crossing("ferry", reliability=1, capacity=2),
    crossing("suspension-bridge", state="old"),
    crossing("suspension-bridge", state="sawn"),
    crossing("wooden-bridge", years_neglected=2, age_years=3),
    crossing("stone-bridge", weakened=True),
    crossing("rope-bridge"),
    crossing("log-bridge"),
    crossing("debris", width_in=5),
    crossing("swim"),
    crossing("floe"),
]

travellers = st.builds(
    person,
    kind=st.sampled_from(["person", "person", "person", "animal", "cart"]),
    intelligence=st.integers(1, 2),
    reflexes=st.sampled_from([1, 1, 0, 2, 3]),
    climbing=st.integers(1, 3),
    hands_free=st.integers(0, 2),
    initiative=st.just(2),
)
parties = st.builds(
    lambda members, crosses: party(*members, crosses=crosses),
    st.lists(travellers, min_size=2, max_size=3),
    st.sampled_from(["together", "one-by-one"]),
)
weathers = st.sampled_from([SUMMER, Conditions("spring"), Conditions(flooded=True)])


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    return house_rules(tmp_path_factory.mktemp("pack"), SMALL_DICE)


@cache
def faces_added_up(dice):
    throws = itertools.product(range(1, dice.sides + 1), repeat=dice.count)
    counts = Counter(sum(faces) * dice.times + dice.bonus for faces in throws)
    return [(total, Fraction(count, counts.total())) for total, count in counts.items()]


def brute_force(cross, size):
    fates, clear, destroyed = [Counter() for _ in range(size)], 0, 0
    tapes = [((), Fraction(1))]
    while tapes:
        tape, weight = tapes.pop()
        try:
            result = cross(Dice(tape))
        except NeedsRoll as needed:
            tapes += [
                ((*tape, total), weight * share) for total, share in faces_added_up(needed.request.dice)
            ]
            continue
        clear += weight * all(outcome == "across" for outcome in result.outcomes)
        destroyed += weight * result.crossing.destroyed
        for fate, outcome in zip(fates, result.outcomes, strict=True):
            fate[outcome] += weight
    return Odds(clear, tuple(Chances(**fate) for fate in fates), destroyed)


def assert_exact(rules, over, group, conditions=SUMMER):
    counted = brute_force(lambda dice: resolve(rules, over, group, conditions, dice), len(group.members))
    assert odds(rules, over, group, conditions) == counted
    assert p_clear(rules, over, group, conditions) == counted.p_clear


@pytest.mark.parametrize(
    "over", CROSSINGS, ids=lambda over: " ".join(map(str, [over.kind, *over.traits.values()]))
)
@settings(max_examples=15)
@given(group=parties, conditions=weathers)
def test_C4_exact_odds_equal_brute_force_for_whole_parties(small, over, group, conditions):
    assert_exact(small, over, group, conditions)


@pytest.mark.parametrize(
    ("over", "group"),
    [
        (crossing("ford"), party(person(intelligence=7), person(intelligence=3))),
        (crossing("bridge", condition="perilous"), party(WAIN, person(reflexes=15))),
        (crossing("causeway", condition="dangerous"), party("Ada", MULE)),
        (crossing("ferry"), party("Ada", "Bo", MULE)),
        (crossing("suspension-bridge", state="sawn"), party(person(climbing=95))),
        (crossing("debris"), party("Ada")),
    ],
)
def test_C4_exact_odds_equal_brute_force_with_the_real_dice(over, group):
    assert_exact(standard_rules(), over, group)


def test_C4_exact_odds_equal_brute_force_under_the_d20_pack():
    assert_exact(
        load_rules("d20", None), crossing("bridge", condition="dangerous"), party(person(dexterity=1))
    )


def test_G2_the_odds_of_a_site_equal_rolling_it_and_crossing_what_is_found(small):
    facts, group = SiteFacts("road"), party(person(intelligence=1, reflexes=1), person(reflexes=1))

    def cross(dice):
        return resolve(small, roll_site(small, facts, dice).crossing("x"), group, SUMMER, dice)

    assert site_odds(small, facts, group, SUMMER) == brute_force(cross, 2)


def test_the_largest_party_has_exact_odds():
    crowd = party(*(person(f"P{number}") for number in range(500)))
    over = crossing("bridge", condition="perilous")
    assert p_clear(standard_rules(), over, crowd, SUMMER) == Fraction(61, 72) ** 500
