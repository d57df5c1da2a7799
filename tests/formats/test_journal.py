from fordwright.formats.journal import journal_markdown
from fordwright.play import actions, journal
from fordwright.play.views.redaction import redact
from tests.play.games import RULES, crossed, road


def test_the_journal_goes_by_day_with_each_roll_and_its_rule():
    campaign = actions.wait_for_morning(
        crossed(road("kind: bridge, condition: perilous"), 5, 6, 7), RULES, "p"
    )
    first, second = journal_markdown(journal.add_note(campaign, RULES, "Mist on the water.")).split(
        "## Day "
    )[1:]
    assert any(
        line.startswith("- 09:30 Bo, footing: 6 on 2d6") and line.endswith("(G9)")
        for line in first.splitlines()
    )
    assert "08:00" in second
    assert "Mist on the water." in second


def test_players_get_only_the_notes_meant_for_them():
    campaign = journal.add_note(
        journal.add_note(road(), RULES, "Hob lies."), RULES, "Hob waves.", secret=False
    )
    assert "Hob lies. *(GM only)*" in journal_markdown(campaign)
    told = journal_markdown(redact(campaign, RULES))
    assert ("Hob lies" in told, "Hob waves" in told) == (False, True)


def test_a_note_comes_out_as_typed():
    campaign = journal.add_note(road(), RULES, "<b>Tom</b> & *橋*\n- one\n1. two")
    assert "\\<b\\>Tom\\</b\\> \\& \\*橋\\*\\\n  \\- one\\\n  1\\. two" in journal_markdown(campaign)


def test_a_note_can_be_edited_and_removed():
    campaign = journal.add_note(road(), RULES, "First thought")
    campaign = journal.edit_note(campaign, campaign.game.journal[0], "Second thought", False)
    assert [(entry.text, entry.secret) for entry in campaign.game.journal] == [("Second thought", False)]
    assert journal.edit_note(campaign, campaign.game.journal[0], " ", False).game.journal == ()
