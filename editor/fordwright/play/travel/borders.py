"""The journal's lines about passing the borders of regions."""

import math

from fordwright.core.cache import LruCache
from fordwright.model.game import Course, Group
from fordwright.model.map import Map
from fordwright.network.borders import BorderPassage, border_passages, passage_text
from fordwright.play.context import StepContext
from fordwright.play.travel.courses import samples_along

_found: LruCache[list[tuple[float, BorderPassage]]] = LruCache(4)


def next_border(map: Map, course: Course, progress: float) -> float:
    """Return the progress at the next border that isn't secret. A pause would give a secret one away."""
    ahead = (at for at, passage in _passages(map, course) if at > progress and not passage.region.secret)
    return next(ahead, math.inf)


def tell(context: StepContext, course: Course, before: Group) -> None:
    """Write in the journal the borders that a group has just passed. A lost group doesn't learn of them."""
    group, lost = context.group, before.believed_at is not None
    if lost:
        passed = border_passages(context.map, (before.at, group.at), margin=0)
    else:
        passed = [it for at, it in _passages(context.map, course) if before.progress < at <= group.progress]
    for secret in (False, True):
        if text := passage_text(it for it in passed if (lost or it.region.secret) == secret):
            context.say(f"{context.title}: {text}.", "move", secret=secret)


def _passages(map: Map, course: Course) -> list[tuple[float, BorderPassage]]:
    """List the borders that a course passes, each with the progress at it."""

    def find() -> list[tuple[float, BorderPassage]]:
        spots = [course.points[0], *(spot for spot, _ in samples_along(course.points))]
        found = border_passages(map, [spot.point for spot in spots])
        return [(round(spots[passage.spot].hours, 9), passage) for passage in found]

    return _found.get((course.points, map.regions_by_size), find) if map.regions else []
