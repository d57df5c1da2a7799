"""A game's logs are read and written apart from the rest of the file, and mean just what they would in it."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fordwright.core.errors import InputError
from fordwright.formats.mapfile import checked_bytes, log_reader, logs, loses_comments, map_bytes, read_loaded
from fordwright.formats.mapfile.campaign import read_tree
from fordwright.formats.mapfile.loading import parse_map
from fordwright.formats.mapfile.saving import campaign_to_plain
from fordwright.model.campaign import Campaign
from fordwright.model.game import Game, JournalEntry
from fordwright.model.logs import LOGS
from fordwright.play.journal import add_note, edit_note
from fordwright.rules.packs import standard_rules
from fordwright.serialization.text_files import decode
from fordwright.serialization.yaml_writer import yaml_text

RULES = standard_rules()
FROZEN = sorted(
    it for it in (Path(__file__).parent / "frozen").glob("*.yaml") if b"\ngame:" in it.read_bytes()
)

TYPED = """\
fordwright: 1
title:   Vale  # mine
game:  # began in May
  journal:  # what happened
    # The first evening
    - {step: 1, time: [1, 8.5], kind: note, text: One, witnesses: [p, q]}
    - step: 2
      kind: note  # ask Bo
      text: |
        Two

        # not a comment

  # The second evening
    - {Text:   'Three',   step: 3, kind: NOTE}
    - step: 4
      text: "Four: a, b"
      at: [1.5, -2]
      secret: true
  # Where they went
  trails:
    - group: p
      points: [[0, 0], [1, 1],
        [2, 0.5]]
  last_step: 4
places:
  - id: inn
    at: [1, 1]
    name: Room #3
"""


def opened(text):
    return read_loaded(text.encode(), None)


def read_whole(text):
    warnings = []
    return read_tree(parse_map(text), RULES, warnings), tuple(warnings)


def outcome(read, text):
    try:
        return read(text)
    except InputError as error:
        return error.cause, error.line


def read_apart(text):
    loaded = opened(text)
    return loaded.campaign, loaded.warnings


def test_a_typed_log_is_read_apart_and_later_lines_keep_their_numbers():
    assert set(opened(TYPED).logs.records) == {"journal", "trails"}
    assert read_apart(TYPED) == read_whole(TYPED)
    assert "line 29" in opened(TYPED).warnings[0]


def test_every_log_of_the_frozen_games_reads_and_writes_as_in_a_whole_file():
    apart = set()
    for path in FROZEN:
        loaded = read_loaded(path.read_bytes(), path.parent)
        assert loaded.campaign == read_tree(parse_map(decode(loaded.original)), loaded.rules, [])
        tidy = map_bytes(loaded.campaign)
        assert tidy.decode() == yaml_text(campaign_to_plain(loaded.campaign))
        again = read_loaded(tidy, path.parent)
        assert again.campaign == loaded.campaign
        apart |= set(again.logs.records)
    assert apart == set(LOGS)


SLIPS = [
    *" \n\t\"'#&*!|>[]{},:-?~\\\xa0\x85\x07",
    *(
        " #x",
        " &a ",
        "*a",
        "\n      ",
        "\n    - ",
        "\n  ",
        "null",
        "01",
        "1e3",
        "99999999999",
        "|+",
        ": ",
        ", ",
    ),
    *("\n      step: 9", "\n  journal:", "\ngame:", "\n---"),
]


def test_a_slip_anywhere_in_a_log_gives_what_the_whole_file_would():
    rng, start, stop = Random(1), TYPED.index("game:"), TYPED.index("places:")
    for _ in range(500):
        at = rng.randrange(start, stop)
        text = TYPED[:at] + rng.choice([*SLIPS, "", ""]) + TYPED[at + rng.choice([0, 0, 1, 4]) :]
        assert outcome(read_apart, text) == outcome(read_whole, text), text


@pytest.mark.parametrize(
    "text",
    [
        'fordwright: 1\ntitle: "a\ngame:\n  journal:\n    - text: b\n  c"\n',
        "fordwright: 1\ntitle: &a One\ngame:\n  journal:\n    - text: &a Two\n  last_step: 1\ncredit: *a\n",
        "fordwright: 1\ngame:\n  journal:\n    - text: |+\n        One\n\n  last_step: 1\n",
        "fordwright: 1\ngame:\n  journal:\n    - text: Room #3\n",
        'fordwright: 1\ngame:\n  journal:\n    - text: "One\n    - text: Two"\n',
        "fordwright: 1\ngame:\n    journal:\n    - text: One\n",
        "fordwright: 1\ngame: {journal: [{text: One}]}\n",
        "fordwright: 1\ngame:\n  journal:\n    - text: One",
    ],
    ids=[
        "in quotes",
        "anchor",
        "kept lines",
        "lost words",
        "split quote",
        "indented",
        "braces",
        "no line end",
    ],
)
def test_other_layouts_open_and_take_a_note(text):
    assert read_apart(text) == read_whole(text)
    loaded = opened(text)
    noted = add_note(loaded.campaign, RULES, "New")
    assert read_loaded(checked_bytes(noted, RULES, loaded), None).campaign == noted


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    st.lists(
        st.text(st.sampled_from("ab1 \n\t\"'#&*|[]{},:-\\é\xa0\x85"), max_size=8), min_size=1, max_size=4
    )
)
def test_any_text_in_a_journal_comes_back(texts):
    entries = (JournalEntry(text=text, told=text * size) for text in texts for size in (0, 30))
    campaign = Campaign(game=Game(journal=tuple(entries), last_step=1))
    assert read_loaded(checked_bytes(campaign, RULES), None).campaign == campaign


@pytest.mark.parametrize("ending", ["\n", "\r\n"], ids=["LF", "CRLF"])
def test_a_new_line_is_added_and_all_that_was_typed_stays(ending):
    loaded = opened(TYPED.replace("\n", ending))
    game = loaded.campaign.game
    longer = replace(loaded.campaign, game=replace(game, journal=(*game.journal, JournalEntry(text="Five"))))
    wanted = TYPED.replace("  # Where", "    - {text: Five}\n  # Where").replace("\n", ending)
    assert checked_bytes(longer, RULES, loaded).decode() == wanted


@pytest.mark.parametrize("text", ["Changed", ""], ids=["edited", "removed"])
@pytest.mark.parametrize("index", range(3))
def test_comments_outlive_the_note_that_they_were_by(index, text):
    loaded = opened(TYPED)
    edited = edit_note(loaded.campaign, loaded.campaign.game.journal[index], text, False)
    saved = checked_bytes(edited, RULES, loaded)
    assert read_loaded(saved, None).campaign == edited
    assert not loses_comments(loaded.original, saved)


def test_comments_outlive_the_game():
    loaded = opened(TYPED)
    saved = checked_bytes(replace(loaded.campaign, game=None), RULES, loaded)
    assert read_loaded(saved, None).campaign.game is None
    assert not loses_comments(loaded.original, saved)


def test_a_comment_that_goes_from_a_log_is_noticed():
    assert loses_comments(TYPED.encode(), TYPED.replace("  # ask Bo", "").encode())


def test_saving_writes_and_reads_back_only_the_new_records(monkeypatch):
    loaded, written, read = opened(TYPED), [], []
    write, record = logs._written, log_reader.LogReader.record
    monkeypatch.setattr(logs, "_written", lambda entry: written.append(entry.text) or write(entry))
    monkeypatch.setattr(log_reader.LogReader, "record", lambda *args: read.append(args[1]) or record(*args))
    checked_bytes(add_note(loaded.campaign, RULES, "Five"), RULES, loaded)
    assert (written, len(read)) == (["Five"], 1)


def test_a_new_record_that_would_not_open_is_not_saved():
    loaded = opened(TYPED)
    game = loaded.campaign.game
    wrong = replace(game, journal=(*game.journal, JournalEntry(text="Five", throw=-1)))
    with pytest.raises(InputError, match=r"would not open again.*throw"):
        checked_bytes(replace(loaded.campaign, game=wrong), RULES, loaded)
