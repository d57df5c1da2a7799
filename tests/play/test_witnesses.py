from dataclasses import replace
from functools import cache, reduce
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from fordwright.cli import main
from fordwright.formats.journal import journal_markdown, recap_markdown
from fordwright.formats.mapfile import map_bytes
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from fordwright.model.commands import Cross, MoveDay, MoveOn, PassTime, PlaceGroup, StartFlood
from fordwright.model.feature_types import repositioned
from fordwright.model.features import Crossing, Note, Place, River
from fordwright.model.party import Party
from fordwright.play import actions, context, corrections, engine
from fordwright.play.engine import perform
from fordwright.play.views import known_game, memory, redaction
from fordwright.play.views.known_ids import known_ids
from fordwright.play.views.players_frame import picture_of
from fordwright.play.views.redaction import redact
from fordwright.play.views.tokens import tokens_on
from fordwright.render.exports.options import CrossingRequest, ExportOptions
from fordwright.render.exports.subject import ExportSubject
from tests.play.games import RULES, halted, log, reopened, road, rolled, under_way
from tests.play.histories import (
    AT_BRIDGES,
    PREPARED,
    REDRAWN,
    UNSEEN,
    changing,
    foes_march,
    journey,
    played,
    prepared,
    rules_of,
)
from tests.play.test_journeys import Table

MILL_TO_HUT = Point(0.866, 7.5), Point(7, 7)


def unpinned(known):
    """Players see where a thing is, and not how its position was written. A note's says whose it is."""

    def plain(map, feature):
        by_hexes = isinstance(feature, Note) or getattr(feature, "hexes", ())
        return feature if by_hexes else repositioned(feature, map.locate)

    return replace(
        known,
        levels=tuple(map.with_features(plain(map, it) for it in map.features()) for map in known.levels),
    )


def outputs(campaign):
    """Every export and the command line's JSON are made from the first of these."""
    known = redact(campaign, rules_of(campaign))
    frame = picture_of(campaign, rules_of(campaign), "p", MILL_TO_HUT, None)
    screen = frame.heading, *frame.notices, *frame.harms, *frame.routes, frame.focus, frame.tokens
    texts = map_bytes(unpinned(known)).decode(), journal_markdown(known), recap_markdown(known, dice=True)
    return [*(line for text in texts for line in text.splitlines()), *map(str, screen)]


def history(before=(), between=(), seed=0, pack=None):
    start = reduce(lambda campaign, name: PREPARED[name](campaign), before, prepared(pack))
    return list(journey(start, [(when, UNSEEN[name]) for when, name in between], seed))


@cache
def quiet(seed=0, pack=None):
    return [outputs(campaign) for campaign in history(seed=seed, pack=pack)]


@settings(max_examples=6, phases=[Phase.generate])
@given(
    st.sets(st.sampled_from(sorted(PREPARED))),
    st.lists(st.tuples(st.integers(0, 11), st.sampled_from(sorted(UNSEEN))), min_size=2, max_size=6),
    st.sampled_from([(0, None), (1, None), (2, "old-school"), (5, "5e")]),
)
def test_what_nobody_witnessed_changes_nothing_that_players_get_at_any_step(before, between, game):
    for campaign, expected in zip(history(sorted(before), between, *game), quiet(*game), strict=True):
        assert outputs(campaign) == expected


@pytest.mark.parametrize("names", [AT_BRIDGES, AT_BRIDGES[::-1]], ids=["forwards", "backwards"])
def test_close_ups_played_out_of_sight_change_nothing_at_any_later_step(names):
    campaigns = history(between=[(when // 2, name) for when, name in enumerate(names)])
    assert campaigns[-1].first_level.find(Crossing, "arches").destroyed
    for campaign, expected in zip(campaigns, quiet(), strict=True):
        assert outputs(campaign) == expected


@pytest.mark.parametrize("names", [list(REDRAWN), list(REDRAWN)[::-1]], ids=["forwards", "backwards"])
def test_all_that_is_redrawn_out_of_sight_changes_nothing_at_any_later_step(names):
    campaigns = history(between=[(when // 3, name) for when, name in enumerate(names)])
    for campaign, expected in zip(campaigns, quiet(), strict=True):
        assert outputs(campaign) == expected


@pytest.mark.parametrize("name", UNSEEN)
def test_each_unseen_event_changes_the_gms_campaign_alone_and_survives_saving(name):
    start = next(journey(prepared()))
    after = UNSEEN[name](start)
    assert after != start
    assert outputs(after) == quiet()[0]
    assert outputs(reopened(after)) == quiet()[0]


@pytest.mark.parametrize(
    ("module", "name", "broken"),
    [
        (context, "witnessed", lambda entry, *_: entry),
        (redaction, "recalled", lambda map, _: map),
        (redaction, "known_ids", lambda known: {name: name for name in known if known[name]}),
        (known_game.Sight, "reaches", lambda *_: True),
    ],
    ids=["witnesses", "memory", "ids", "sight"],
)
def test_the_comparison_fails_without_each_safeguard(module, name, broken, monkeypatch):
    monkeypatch.setattr(module, name, broken)
    assert outputs(history(["a twin"], [(0, "foes"), (1, "a flood")])[-1]) != outputs(history()[-1])


def flooded():
    return perform(next(journey(prepared())), RULES, StartFlood("orme", 3))


def far_bridge(campaign):
    return redact(campaign, RULES).first_level.find(Crossing, "far")


def test_a_bridge_lost_out_of_sight_stands_on_the_players_map_until_they_come_by():
    campaign = flooded()
    assert campaign.first_level.find(Crossing, "far").destroyed
    assert not far_bridge(campaign).destroyed
    there = perform(campaign, RULES, PlaceGroup("p", Point(4.4, 7.4)))
    assert far_bridge(there).destroyed
    assert redact(there, RULES).first_level.find(River, "orme").flood_days == 1
    assert far_bridge(perform(there, RULES, PlaceGroup("p", Point(0, 2)))).destroyed


def test_taking_steps_back_restores_what_was_remembered():
    start = halted(prepared())
    crossed = rolled(perform(start, RULES, Cross("p")), 5, 5, 5)
    lost = perform(crossed, RULES, StartFlood("orme", 3))
    seen = perform(lost, RULES, PlaceGroup("p", Point(4.4, 7.4)))
    assert engine.rewound(seen, seen.game.last_step).game.memories == lost.game.memories
    assert engine.rewound(seen, lost.game.last_step).game.memories == ()
    first_roll = next(entry for entry in seen.game.journal if entry.total)
    assert corrections.correct(seen, RULES, first_roll, 6).game.memories == seen.game.memories


def test_a_bridge_that_decays_out_of_sight_looks_as_it_did():
    start = changing(Crossing, "far", traits=RULES.as_seen(Crossing("x", kind="bridge")).traits)(prepared())
    later = played(start, PassTime(364 * 9))
    assert later.first_level.find(Crossing, "far").traits.get("condition")
    assert far_bridge(later) == far_bridge(start)


def test_the_gm_can_show_the_present_and_a_secret_takes_effect_at_once():
    campaign = UNSEEN["a burnt mill"](UNSEEN["a new marsh"](flooded()))
    shown = redact(memory.brought_up_to_date(campaign, lambda _: True), RULES).first_level
    assert (shown.find(Place, "mill").name, shown.grid.terrain_at(Hex(2, 8))) == ("Ashes", "marsh")
    hidden = changing(Place, "mill", secret=True)(campaign)
    assert redact(hidden, RULES).first_level.find(Place, "mill") is None
    assert (
        redact(changing(Place, "mill", secret=False)(hidden), RULES).first_level.find(Place, "mill").name
        == "Ashes"
    )


def test_terrain_is_seen_again_a_hex_at_a_time():
    campaign = perform(UNSEEN["a new marsh"](flooded()), RULES, PlaceGroup("p", Point(0, 7)))
    grid = redact(campaign, RULES).first_level.grid
    assert (grid.terrain_at(Hex(2, 8)), grid.terrain_at(Hex(3, 8))) == ("marsh", "plains")


def test_B3_a_gms_party_lifts_no_fog_and_shows_only_while_in_sight():
    start = perform(next(journey(prepared())), RULES, PlaceGroup("p", Point(0, 7)))
    met = foes_march(start, "mill")
    known = redact(met, RULES)
    assert met.first_level.fog == start.first_level.fog
    assert "Goblins: arrived at Old Mill." in log(known)
    assert "Goblins: setting out" not in log(known)
    assert (known.find_party("foes").members, known.game.group("foes").purse) == ((), None)
    assert (
        0 < max(point.y for trail in known.game.trails if trail.group == "foes" for point in trail.points) < 9
    )
    gone = redact(perform(met, RULES, PlaceGroup("p", Point(0, 2))), RULES)
    assert [token.id for token in tokens_on(gone, gone.first_level).standing] == ["p", "q"]
    assert all(trail.group == "p" for trail in gone.game.trails)


def test_B3_a_secret_crossing_that_a_gms_party_uses_stays_secret():
    campaign = changing(Crossing, "far", secret=True)(
        changing(Crossing, "deep", secret=True)(next(journey(prepared())))
    )
    after = foes_march(campaign)
    assert after.game.passages
    assert outputs(after) == outputs(campaign)


def test_an_event_records_where_it_happened_and_who_saw_it():
    seen, unseen = (
        next(entry for entry in flooded().game.journal if words in entry.text)
        for words in ("setting out", "carries")
    )
    assert (seen.at, seen.witnesses) == ((0, 2), ("p", "q"))
    assert (unseen.at, unseen.witnesses, unseen.secret) == ((4.8, 7), (), True)


def test_G13_waiting_out_a_flood_does_not_tell_its_length():
    def told(days):
        campaign = perform(halted(road("kind: ford"), weather="clear"), RULES, StartFlood("lode", days))
        campaign = actions.wait_out_flood(actions.roll_weather_from_now(campaign), RULES, "p")
        assert campaign.game.pending
        return log(redact(campaign, RULES))

    assert told(2) == told(5)


def test_a_secret_way_over_is_not_given_away_by_silence():
    def told(crossing):
        return log(redact(perform(under_way(road(crossing)), RULES, MoveOn("p")), RULES))

    assert told("kind: bridge, secret: true") == told("kind: none")


def test_ids_close_only_the_gaps_that_hidden_things_leave():
    known = {"b": False, "b-2": True, "b-3": False, "b-5": True, "route-9": True, "c-1": True}
    assert known_ids(known) == {"b-2": "b", "b-5": "b-3", "route-9": "route-9", "c-1": "c-1"}


def test_a_crossing_is_exported_for_players_by_its_true_id():
    def subject(crossing_id):
        options = ExportOptions(players=True, crossing=CrossingRequest(crossing_id))
        return ExportSubject(PREPARED["a twin"](prepared()), RULES, None, options)

    assert subject("bridge-lode-2").options.crossing.id == "bridge-lode"


def test_the_json_of_a_players_trip_is_the_same_whatever_is_hidden(tmp_path, capsys):
    def answer(campaign):
        (tmp_path / "map.yaml").write_bytes(map_bytes(campaign))
        stops = [str(tmp_path / "map.yaml"), "--from", "wick", "--to", "holt", "--players", "--json"]
        assert main(["route", *stops]) == main(["travel", *stops, "--dice", "12,20,5,20,5,20,5"]) == 0
        return capsys.readouterr().out

    plain = answer(prepared())
    assert '"bridge-lode"' in plain.partition("destroyed")[2]
    assert answer(reduce(lambda campaign, change: change(campaign), PREPARED.values(), prepared())) == plain


def test_J4_nothing_that_players_get_shows_which_way_they_veered(tmp_path):
    def astray(veer):
        table = Table(tmp_path, "old-school", more="fog: {}", rows=("f" * 9,) * 9).set_out("0905", "0105")
        return table.play(MoveDay("p"), 1, veer, 6).campaign

    left, right = astray(2), astray(5)
    assert left.game.group("p").at != right.game.group("p").at
    assert outputs(left) == outputs(right)
    tokens, group = tokens_on(left, left.first_level), left.game.group("p")
    assert [token.at for token in tokens.standing] == [group.at, group.believed_at]
    assert {trail.points[-1] for trail in tokens.trails} == {group.at, group.believed_at}


def test_which_encounter_it_is_stays_with_the_gm(tmp_path):
    def met(seed):
        table = Table(tmp_path, "old-school", party="guide: true").set_out()
        begun = corrections.answer(perform(table.campaign, table.rules, MoveDay("p")), table.rules, 1)
        return corrections.throw_all(begun, table.rules, Random(seed))

    one, other = met(1), met(2)
    found = [[it.text for it in each.game.journal if it.kind == "encounter"] for each in (one, other)]
    assert found[0] != found[1]
    assert "meet with something" in recap_markdown(redact(one, rules_of(one)))
    assert outputs(one) == outputs(other)


def test_J4_the_lost_map_what_they_really_see_and_nothing_that_is_where_they_think_they_are(tmp_path):
    rows = ("f" * 9,) * 4 + ("ffppppppp",) + ("f" * 9,) * 2
    more = "fog: {}\nplaces: [{id: inn, at: '0405'}]"
    table = Table(tmp_path, "old-school", more=more, rows=rows).set_out("0905", "0105")
    known = redact(table.play(MoveDay("p"), 1, 2, 6).campaign, table.rules).first_level
    assert (known.grid.terrain_at(Hex(4, 5)), known.places) == ("forest", ())
    assert known.fog.state_of(Hex(4, 5)) != "unknown"
    assert table.campaign.first_level.fog.state_of(Hex(4, 5)) == "unknown"


def test_J4_no_border_shows_the_lost_where_their_true_map_ends(tmp_path):
    every = [f"0{column}0{row}" for column in range(1, 10) for row in range(1, 8)]
    more = f"fog: {{}}\nregions: [{{id: karn, hexes: {every}}}]"
    table = Table(tmp_path, "old-school", more=more, rows=("f" * 9,) * 7).set_out("0905", "0105")
    known = redact(table.play(MoveDay("p"), 1, 2, 6).campaign, table.rules).first_level
    shown = {cell for cell in known.grid.hexes() if known.fog.state_of(cell) != "unknown"}
    assert any(table.campaign.first_level.fog.state_of(cell) == "unknown" for cell in shown)
    assert set(known.regions[0].hexes) == shown


def test_J4_the_lost_see_a_gms_party_at_its_bearing_from_where_they_think_they_are(tmp_path):
    table = Table(tmp_path, "old-school", more="fog: {}", rows=("f" * 9,) * 9).set_out("0905", "0105")
    campaign = table.play(MoveDay("p"), 1, 2, 6).campaign
    true, believed = campaign.game.group("p").at, campaign.game.group("p").believed_at

    def foe_seen(south):
        foes = Party("foes", at=Point(true.x, true.y + south), side="gm")
        return redact(replace(campaign, parties=(*campaign.parties, foes)), table.rules).find_party("foes")

    assert foe_seen(0.4).at == pytest.approx((believed.x, believed.y + 0.4), abs=1e-5)
    assert foe_seen(3) is None
