from dataclasses import replace
from functools import cache, reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fordwright.formats.journal import journal_markdown
from fordwright.formats.mapfile import map_bytes
from fordwright.geometry.lattice import Hex
from fordwright.model.background import Background
from fordwright.model.commands import MoveOn
from fordwright.model.features import Crossing, Place, River
from fordwright.model.fog import Fog
from fordwright.model.positions import AtPlace
from fordwright.network.graph.planner import plan
from fordwright.network.graph.routes import NoRoute
from fordwright.play import corrections, journal
from fordwright.play.engine import perform
from fordwright.play.travel import trip
from fordwright.play.views import fog as sight
from fordwright.play.views.redaction import redact
from tests.campaigns import changed, with_items
from tests.play.games import RULES, bridge, crossed, halted, log, road, rolled, under_way, vale
from tests.play.secrets import DISGUISES, HIDDEN_CHANGES, known_west


def players_outputs(campaign):
    known = redact(campaign, RULES)
    route = plan(
        known.first_level, known.season, RULES, known.first_party, (AtPlace("wick"), AtPlace("holt"))
    )
    return map_bytes(known), journal_markdown(known), route, route.p_clear


@cache
def in_play(on_hexes):
    campaign = journal.add_note(halted(known_west(on_hexes)), RULES, "Hob is a thief.")
    return campaign, players_outputs(campaign)


@settings(max_examples=40)
@given(st.booleans(), st.lists(HIDDEN_CHANGES, min_size=1, max_size=6))
def test_hidden_facts_change_nothing_that_players_get(on_hexes, changes):
    map, outputs = in_play(on_hexes)
    assert players_outputs(reduce(lambda map, change: change(map), changes, map)) == outputs


def test_what_players_can_see_does_change_their_map():
    campaign, outputs = in_play(True)
    perilous = replace(campaign.first_level.find(Crossing, "old"), traits={"condition": "perilous"})
    assert all(
        new != old
        for new, old in zip(players_outputs(with_items(campaign, perilous))[::2], outputs[::2], strict=True)
    )


@pytest.mark.parametrize("disguise", DISGUISES)
def test_the_players_journal_of_a_lucky_trip_does_not_give_a_bridge_away(disguise):
    def told(map):
        map = under_way(map)
        while map.game.group("p").at != map.first_level.locate(AtPlace("holt")):
            wanted = map.game.pending
            if wanted:
                map = corrections.answer(map, RULES, 11 if wanted.dice == "2d6" else wanted.highest)
            else:
                map = trip.advance(map, RULES, "p", None, "on")
        return journal_markdown(redact(map, RULES))

    assert told(disguise(known_west(False))) == told(known_west(False))


def test_G8_the_truth_shows_once_a_part_has_fallen():
    campaign = road("kind: bridge, condition: dangerous")
    assert bridge(redact(crossed(campaign, 7, 7, 7), RULES)).traits["condition"] == "dilapidated"
    known = redact(crossed(campaign, 12, 1, 7, 7), RULES)
    assert bridge(known).traits["condition"] == "dangerous"
    assert "G7" in journal_markdown(known)


def test_G2_G13_the_gms_own_rolls_stay_out_of_the_players_journal():
    campaign = rolled(under_way(road(None), weather="heavy-rain"), 1, 23, 6)
    campaign = rolled(perform(campaign, RULES, MoveOn("p")), 3, 20)
    assert [entry.total for entry in redact(campaign, RULES).game.journal if entry.total] == [3]
    assert "dangerous" not in log(redact(campaign, RULES))


def test_a_secret_destination_is_not_named_to_players():
    campaign = road()
    campaign = perform(
        crossed(with_items(campaign, replace(campaign.first_level.find(Place, "holt"), secret=True))),
        RULES,
        MoveOn("p"),
    )
    assert "Holt" in log(campaign)
    assert b"olt" not in map_bytes(redact(campaign, RULES))


def test_a_map_that_has_never_used_fog_is_fully_known():
    known = redact(vale(), RULES).first_level
    assert (known.places, known.rivers) == (vale().first_level.places, vale().first_level.rivers)
    assert all(
        known.grid.terrain_at(cell) == vale().first_level.grid.terrain_at(cell) for cell in known.grid.hexes()
    )


def test_a_rumoured_place_shows_only_its_name_and_position():
    far = redact(known_west(True), RULES).first_level.find(Place, "far")
    assert far == Place(
        "far", "Farthing", at=known_west(True).first_level.find(Place, "far").at, rumoured=True
    )


def test_players_cannot_walk_round_a_river_where_the_fog_cuts_it_off():
    fog = Fog().painted([Hex(column, row) for column in range(1, 9) for row in (2, 3, 4)], "seen")
    known = redact(changed(vale(), fog=fog), RULES)
    assert 0 < known.first_level.points_of(known.first_level.rivers[0])[0].y < 2
    assert isinstance(
        plan(known.first_level, known.season, RULES, known.first_party, (AtPlace("wick"), AtPlace("holt"))),
        NoRoute,
    )


def test_a_river_that_leaves_the_known_and_comes_back_is_two_stretches():
    campaign = vale()
    for row in (1, 5):
        campaign = sight.brush(
            campaign, [campaign.first_level.layout.centre(Hex(column, row)) for column in (4, 5)], 0, "seen"
        )
    first, second = redact(campaign, RULES).first_level.all_of(River)
    assert (first.name, second.name) == ("Lode", "Lode")
    assert first.points[0].y < first.points[-1].y < 1.5 < 3 < second.points[0].y < second.points[-1].y


def test_G8_players_read_their_totals_on_a_doubtful_bridge_without_rule_or_odds():
    known = redact(crossed(road("kind: bridge, condition: dangerous"), 7, 8, 2), RULES)
    assert [(entry.text, entry.rule) for entry in known.game.journal if entry.total == 8] == [
        ("Bo: 8 on 2d6.", "")
    ]


@settings(max_examples=10)
@given(st.booleans(), st.text(min_size=1), st.booleans(), st.floats(0, 1))
def test_with_a_picture_of_their_own_players_get_nothing_of_the_gms(on_hexes, name, as_map, opacity):
    campaign, without = in_play(on_hexes)
    usual = Background("key.png", players_image="plain.png")
    other = replace(usual, image=name, as_map=as_map, opacity=opacity, players_see_image=as_map)
    outputs = players_outputs(changed(campaign, background=usual))
    assert players_outputs(changed(campaign, background=other)) == outputs != without
