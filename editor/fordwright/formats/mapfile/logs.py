"""The logs of an opened file, each record with its own text. Saving writes only the records that are new."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from fordwright.core.sharing import shared_start
from fordwright.core.words import fold
from fordwright.formats.mapfile.log_reader import LogReader, NeedsWholeFileError
from fordwright.formats.mapfile.log_text import DASH, CutText, LogText
from fordwright.formats.mapfile.reader import value_of
from fordwright.geometry.lattice import Hex
from fordwright.model.campaign import Campaign
from fordwright.model.logs import LOGS
from fordwright.serialization.plain import to_plain
from fordwright.serialization.yaml_tree import MappingNode, SequenceNode
from fordwright.serialization.yaml_writer import item_lines


@dataclass(frozen=True)
class FileLogs:
    """The logs that `cut_logs` took out of a file, as text and as records. Any others are in `rest`."""

    rest: str = ""
    texts: Mapping[str, LogText] = field(default_factory=dict)
    records: Mapping[str, tuple[Any, ...]] = field(default_factory=dict)

    def added_to(self, campaign: Campaign) -> Campaign:
        return with_records(campaign, self.records)

    def text_of(self, name: str, records: tuple[Any, ...]) -> LogText | None:
        """Return a log's current text, or None if that could lose a comment on a record that has gone."""
        old, (above, texts) = self.records.get(name, ()), self.texts.get(name, LogText("", []))
        same = shared_start(old, records)
        spare: dict[Any, list[str]] = {}
        for record, text in zip(reversed(old[same:]), reversed(texts[same:]), strict=True):
            spare.setdefault(record, []).append(text)
        new = [kept.pop() if spare and (kept := spare.get(it)) else _written(it) for it in records[same:]]
        if any("#" in text for left in spare.values() for text in left) or ("#" in above and not records):
            return None
        return LogText(above, texts[:same] + new)


def read_logs(cut: CutText, tree: MappingNode, known: FileLogs) -> FileLogs:
    """Read the records of the logs that were cut out.

    `tree` is that of `cut.padded`. A record with the same text as one in `known` is not read again.
    """
    game, records = value_of(tree, "game"), {}
    for name, (_, texts) in cut.logs.items():
        place = value_of(game, fold(name)) if game else None
        if not (isinstance(place, SequenceNode) and place.line == cut.lines[name]):
            raise NeedsWholeFileError
        reader = LogReader(LOGS[name], name)
        read = (
            dict(zip(known.texts[name].records, known.records[name], strict=True))
            if name in known.texts
            else {}
        )
        records[name] = tuple([read.get(text) or reader.record(text) for text in texts])
    return FileLogs(cut.rest, cut.logs, records)


def with_records(campaign: Campaign, logs: Mapping[str, Any]) -> Campaign:
    return replace(campaign, game=replace(campaign.game, **logs)) if campaign.game and logs else campaign


def _written(record: Any) -> str:
    return "\n".join(["", *item_lines(to_plain(record, {Hex: str}), 4)]).removeprefix(DASH)
