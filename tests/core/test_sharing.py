from dataclasses import dataclass, replace
from random import Random

from fordwright.core.sharing import RunningMap, with_shared, without_shared
from fordwright.model.campaign import Campaign
from fordwright.model.edits.history import History
from fordwright.model.game import Game, JournalEntry


@dataclass(frozen=True)
class Shelf:
    books: tuple


def edited(items, rng):
    start = rng.randint(0, len(items))
    stop = rng.randint(start, min(start + 3, len(items)))
    added = [JournalEntry(text=str(rng.random())) for _ in range(rng.randint(0, 3))]
    return (*items[:start], *added, *rng.sample(items, min(len(items), rng.randint(0, 1))), *items[stop:])


def test_only_what_is_new_is_kept_and_the_rest_is_put_back():
    rng, old = Random(1), Shelf(())
    for _ in range(200):
        new = Shelf(edited(old.books, rng))
        lean, runs = without_shared(new, old, ["books"])
        assert len(lean.books) <= 4
        assert with_shared(lean, old, runs) == new
        old = new


def test_a_running_map_works_only_on_what_follows_the_shared_start():
    seen = []
    doubled = RunningMap(lambda item: seen.append(item) or 2 * item)
    assert [doubled(items) for items in [(1, 2), (1, 2, 3), (1, 5), ()]] == [(2, 4), (2, 4, 6), (2, 10), ()]
    assert seen == [1, 2, 3, 5]


def test_undo_keeps_no_copies_of_a_long_journal_and_still_gives_every_campaign_back():
    rng = Random(2)
    states = [Campaign(game=Game(journal=tuple(JournalEntry(text=str(n)) for n in range(600))))]
    history = History(states[0])
    for number in range(1, 30):
        game = Game(journal=edited(history.current.game.journal, rng), last_step=number)
        history.record("Step", replace(history.current, game=game), merge=number // 2)
        states[number // 2 + 1 :] = [history.current]
    assert max(len(step.other.game.journal) for step in history._done) < 10
    for move, expected in ((history.undo, states[-2::-1]), (history.redo, states[1:])):
        for state in expected:
            move()
            assert history.current == state
