"""A game in play is autosaved as a log of changes, and comes back whatever moment the program stops at."""

from dataclasses import replace
from random import Random

import pytest

from fordwright.core.errors import InputError
from fordwright.formats import recovery
from fordwright.formats.mapfile import checked_bytes, load_map, map_bytes, read_loaded
from fordwright.formats.recovery import Origin, RecoveryFiles
from fordwright.geometry.points import Point
from fordwright.model.campaign import Campaign
from fordwright.model.commands import Wait
from fordwright.model.features import Place, Road
from fordwright.model.game import JournalEntry
from fordwright.model.map import Map
from fordwright.model.positions import AtPlace
from fordwright.play.changes import new_game
from fordwright.play.engine import perform
from fordwright.play.journal import add_note, edit_note
from fordwright.rules.dice import Dice
from fordwright.rules.packs import standard_rules
from tests.benchmarks.played import PARTY, played

RULES = standard_rules()


@pytest.fixture(scope="module")
def loaded():
    return read_loaded(b"# My own words\n" + map_bytes(played(12, 12, 10)), None)


@pytest.fixture
def copy(tmp_path):
    return RecoveryFiles(tmp_path / "copy.yaml")


def recovered(copy):
    return RecoveryFiles(copy.path).read(None)[1]


def evening(campaign):
    """Campaigns that follow one another: steps, edits of the map and of old notes, an undo and a new game."""
    yield (noted := add_note(campaign, RULES, "A note"))
    yield (later := perform(noted, RULES, Wait(PARTY, 50), Dice(rng=Random(1))))
    yield (later := edit_note(later, noted.game.journal[-1], "Changed", False))
    map_ = later.first_level
    yield (later := later.with_level(replace(map_, title="New", roads=map_.roads[:0:-1])))
    yield (later := replace(later, levels=(*later.levels, replace(map_, id="deep"), Map(id="deeper"))))
    yield perform(later, RULES, Wait(PARTY, 30))
    yield noted
    yield new_game(noted)
    yield noted


@pytest.mark.parametrize("most", [2**20, 1], ids=["one log", "written whole when the log is long"])
def test_each_autosave_comes_back_with_the_comments(loaded, copy, monkeypatch, most):
    monkeypatch.setattr(recovery, "_MOST_LOG_BYTES", most)
    for campaign in evening(loaded.campaign):
        copy.write(campaign, RULES, loaded, Origin())
        base, back = RecoveryFiles(copy.path).read(None)
        assert back == campaign
    assert checked_bytes(back, RULES, base).startswith(b"# My own words\n")


def test_a_step_adds_none_of_the_old_journal(loaded, copy):
    copy.write(add_note(loaded.campaign, RULES, "A note"), RULES, loaded, Origin())
    log = copy.path.with_suffix(".log").read_text("utf-8")
    assert copy.path.read_bytes() == loaded.original
    assert "A note" in log
    assert "setting out" not in log
    assert b"setting out" in loaded.original


def test_an_edit_of_a_large_map_adds_only_what_it_changed_and_the_places_that_it_names(copy):
    places = [Place(f"place-{n}", notes="Words. " * 20, at=Point(n, 0)) for n in range(500)]
    places[7] = replace(places[7], at=AtPlace("place-8"))
    loaded = read_loaded(map_bytes(Campaign.of(Map(places=tuple(places)))), None)
    map_ = loaded.campaign.first_level
    road = Road("road", points=(AtPlace("place-7"), AtPlace("place-300")))
    for edited in (map_.with_item(road), map_.with_item(replace(places[3], name="Third")).with_item(road)):
        copy.write(Campaign.of(edited), RULES, loaded, Origin())
        assert recovered(copy) == Campaign.of(edited)
    assert copy.path.read_bytes() == loaded.original
    assert "place-9" not in copy.path.with_suffix(".log").read_text("utf-8")


def test_a_line_that_was_cut_short_leaves_the_autosave_before_it(loaded, copy):
    first, second, *_ = evening(loaded.campaign)
    log = copy.path.with_suffix(".log")
    copy.write(first, RULES, loaded, Origin())
    start = log.stat().st_size
    copy.write(second, RULES, loaded, Origin())
    whole = log.read_bytes()
    for damaged in (whole[: start + 1], whole[:-1], whole[:start] + b"\0" * 50 + whole[start + 50 :]):
        log.write_bytes(damaged)
        assert recovered(copy) == first


def test_the_log_of_an_older_copy_is_not_applied_to_a_newer(loaded, copy):
    first, second, *_ = evening(loaded.campaign)
    log = copy.path.with_suffix(".log")
    copy.write(first, RULES, loaded, Origin())
    stale = log.read_bytes()
    copy.write(second, RULES, loaded, Origin(), whole=True)
    log.write_bytes(stale)
    assert recovered(copy) == second == load_map(copy.path).campaign


@pytest.mark.parametrize("suffix", [".yaml", ".log", ".json"])
def test_a_file_that_is_deleted_is_written_again(loaded, copy, suffix):
    first, second, *_ = evening(loaded.campaign)
    copy.write(first, RULES, loaded, Origin("Vale"))
    copy.path.with_suffix(suffix).unlink()
    copy.write(second, RULES, loaded, Origin("Vale"))
    assert (recovered(copy), copy.origin().title) == (second, "Vale")


def test_a_campaign_that_would_not_open_is_refused_and_the_copy_stays(loaded, copy):
    first, second, *_ = evening(loaded.campaign)
    copy.write(first, RULES, loaded, Origin())
    wrong = replace(first.game, journal=(*first.game.journal, JournalEntry(text="No", throw=-1)))
    with pytest.raises(InputError, match="would not open again"):
        copy.write(replace(first, game=wrong), RULES, loaded, Origin())
    assert recovered(copy) == first
    copy.write(second, RULES, loaded, Origin())
    assert recovered(copy) == second
    copy.remove()
    assert not list(copy.path.parent.glob("copy.*"))
