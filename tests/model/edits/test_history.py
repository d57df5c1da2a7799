from fordwright.model.campaign import Campaign
from fordwright.model.edits.history import History
from fordwright.model.map import Map

A, B, C = (Campaign.of(Map(title)) for title in "abc")


def test_a_new_step_ends_what_could_be_redone():
    history = History(A)
    history.record("b", B)
    history.undo()
    assert (history.current, history.redo_label) == (A, "b")
    history.record("c", C)
    assert (history.undo_label, history.redo_label) == ("c", None)


def test_steps_with_one_key_merge():
    history = History(A)
    history.record("type", B, merge="title")
    history.record("type", C, merge="title")
    history.undo()
    assert (history.current, history.undo_label) == (A, None)


def test_steps_that_cancel_out_vanish():
    history = History(A)
    history.record("type", B, merge="title")
    history.record("type", Campaign.of(Map("a")), merge="title")
    assert history.undo_label is None
