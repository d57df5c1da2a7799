"""Take the game's logs out of a file's text and put them back, so that the rest is small at any age.

A log is taken out only if it is indented as we write it. `journal: []` then stands in its place.
"""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from fordwright.model.logs import LOGS

DASH = "\n    - "
"""What comes before each record."""

_GAME = re.compile(r"\ngame:(?: +#.*)? *(?=\n)")
_NEXT_TOP_KEY = re.compile(r"\n[^ \n#]")
_KEY_OF_GAME = re.compile(r"\n {0,3}[^ \n#].*")
_HEADING = re.compile(rf"\n  ({'|'.join(LOGS)}):(?: +#.*)? *")
_ONLY_COMMENTS = re.compile(r"(?:\n *(?:#[^\x00-\x08\n-\x1f\x7f-\x9f]*)?)*")
_OTHER_LINE_ENDS = "\x85\u2028\u2029"


class LogText(NamedTuple):
    above: str
    """The comments and blank lines before the first record."""
    records: list[str]
    """Each without its dash, and with any comments up to the next."""


class CutText(NamedTuple):
    rest: str
    padded: str
    """`rest` with blank lines where the records were, so that its line numbers are the file's."""
    logs: dict[str, LogText]
    lines: dict[str, int]
    """Where each log's key is."""


def cut_logs(text: str) -> CutText:
    rest, padded, logs, lines = [], [], {}, {}
    done = 0
    for heading, stop in _logs_in(text):
        body = text[heading.end() : stop]
        above, *records = body.split(DASH)
        if records and _ONLY_COMMENTS.fullmatch(above) and not any(end in body for end in _OTHER_LINE_ENDS):
            name, colon = heading[1], heading.end(1) + 1
            logs[name], lines[name] = LogText(above, records), text.count("\n", 0, colon) + 1
            rest.append(f"{text[done:colon]} []{text[colon : heading.end()]}")
            padded += [rest[-1], "\n" * body.count("\n")]
            done = stop
    return CutText("".join([*rest, text[done:]]), "".join([*padded, text[done:]]), logs, lines)


def with_logs(rest: str, logs: Mapping[str, LogText]) -> str | None:
    """Put the logs back into the rest of the text. Returns None unless each has exactly one place to go."""
    start, stop = _span_of_game(rest)
    places = list(re.compile(rf"\n  ({'|'.join(logs)}): \[\](.*)").finditer(rest, start, stop))
    if sorted(place[1] for place in places) != sorted(logs):
        return None
    parts, done = [], 0
    for place in places:
        above, records = logs[place[1]]
        parts += [rest[done : place.end(1) + 1], place[2], DASH.join([above, *records])]
        done = place.end()
    return "".join([*parts, rest[done:]])


def without_bare_records(text: str) -> str:
    """The text with all of its comments, but without the records of logs that can hold none."""
    cut = cut_logs(text)
    logs = {
        name: LogText(above, [record for record in records if "#" in record])
        for name, (above, records) in cut.logs.items()
    }
    return with_logs(cut.rest, logs) or text


def _span_of_game(text: str) -> tuple[int, int]:
    games = list(_GAME.finditer(text))
    if len(games) != 1:
        return 0, 0
    after = _NEXT_TOP_KEY.search(text, games[0].end())
    return games[0].end(), after.start() + 1 if after else len(text)


def _logs_in(text: str) -> Iterator[tuple[re.Match[str], int]]:
    """The line of each log's key, and the end of the last line that is indented under it."""
    start, stop = _span_of_game(text)
    keys = list(_KEY_OF_GAME.finditer(text, start, stop))
    for key, limit in zip(keys, [*(key.start() for key in keys[1:]), stop], strict=False):
        if heading := _HEADING.fullmatch(text, *key.span()):
            last = text.rfind("\n    ", key.end(), limit)
            if last >= 0 and (end := text.find("\n", last + 1)) >= 0:
                yield heading, end
