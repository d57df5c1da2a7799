from fordwright.geometry.points import Point
from fordwright.model.game import Trail
from fordwright.play.views.tokens import Tokens
from fordwright.render.map import parties
from fordwright.render.theme import theme_or_default

THEME, _ = theme_or_default("", None)


def steps(group, count):
    return tuple(Trail(group=group, points=(Point(x, 0), Point(x + 1, 0))) for x in range(count))


def drawn(trails):
    return [trail.points for trail in parties.trails_of(Tokens(trails=trails), THEME)]


def test_a_trail_is_drawn_the_same_whether_it_grew_by_steps_or_was_opened(monkeypatch):
    monkeypatch.setattr(parties, "_POINTS_DRAWN", 100)
    trails = steps("grown", 300)
    grown = [drawn(trails[:count]) for count in range(301)]
    for count in (1, 60, 299, 300):
        parties._recent.clear()
        assert drawn(trails[:count]) == grown[count]


def test_only_the_latest_part_of_each_long_trail_is_drawn():
    short, *long = drawn(steps("resting", 2) + steps("roaming", 5000))
    assert short == (Point(0, 0), Point(1, 0), Point(2, 0))
    assert long[-1][-1] == Point(5000, 0)
    assert 3400 < long[0][0].x < 3600
