"""The key: what is written about the things on a campaign's maps, and the `[[links]]` between them."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from fordwright.core.words import fold, nearest, quoted
from fordwright.geometry.lattice import Hex
from fordwright.model.campaign import Campaign
from fordwright.model.edits.search import plain_words
from fordwright.model.feature_types import kind_of, notes_of, type_of
from fordwright.model.features import Feature, Note, Place
from fordwright.model.links import Address, Link
from fordwright.model.map import Map, Ref
from fordwright.model.positions import AtHex

LINK = re.compile(r"\[\[([^\[\]|\n]+?)(?:\\?\|([^\[\]\n]*))?\]\]")
"""`[[target]]` or `[[target|words to show]]`. In a table the bar has a backslash before it."""

_LONGEST_TITLE = 60
_MARKUP_IN_TITLE = re.compile(r"^[#>\s-]+|\*\*")


class KeyRef(NamedTuple):
    """A reference to a feature or a hex that stays valid across edits."""

    level: str
    thing: Ref | Hex


class Keyed(NamedTuple):
    """A feature or hex that can have an entry in the key.

    A hex is represented by its first Note, or by a blank one with no id.
    """

    ref: KeyRef
    feature: Feature
    title: str

    @property
    def kind(self) -> str:
        return "hex" if isinstance(self.ref.thing, Hex) else kind_of(self.feature).replace("-", " ")

    @property
    def notes(self) -> str:
        return notes_of(self.feature)

    @property
    def is_describable(self) -> bool:
        """Whether it can have a description and a picture for the players."""
        return hasattr(self.feature, "description")

    @property
    def description(self) -> str:
        return getattr(self.feature, "description", "")

    @property
    def picture(self) -> str | None:
        return getattr(self.feature, "picture", None)

    @property
    def first_line(self) -> str:
        return _first_line(self.notes or self.description)

    @property
    def is_blank(self) -> bool:
        return not (self.notes.strip() or self.description.strip() or self.picture)


class LevelKey:
    def __init__(self, map: Map) -> None:
        self.map = map
        self.entries: dict[Ref | Hex, Keyed] = {}
        self._by_feature: dict[Ref, Keyed] = {}
        for feature in map.features():
            ref = Ref.to(feature)
            cell = feature.at.cell if isinstance(feature, Note) and isinstance(feature.at, AtHex) else None
            if cell is None or cell in self.entries:
                keyed = Keyed(KeyRef(map.id, ref), feature, _title(feature))
            else:
                keyed = self._hex(cell)._replace(feature=feature)
            self.entries[keyed.ref.thing] = self._by_feature[ref] = keyed

    def get(self, thing: Ref | Hex) -> Keyed | None:
        if isinstance(thing, Ref):
            return self._by_feature.get(thing)
        return self.entries.get(thing) or self._hex(thing)

    def find(self, text: str) -> Keyed | None:
        """Find a thing on this level by its id, its name or its hex number."""
        if found := self._by_word.get(text) or self._by_word.get(fold(text)):
            return found
        cell = self.map.style.hex_numbered(fold(text).removeprefix("hex-"))
        on_grid = cell and self.map.grid and (self.map.grid.terrain_at(cell) or cell in self.entries)
        return self.get(cell) if cell and on_grid else None

    def search(self, text: str, writing: Callable[[Keyed], str]) -> list[Keyed]:
        """Find the thing that the text names, then titles with all its words, then kinds and `writing`."""
        words, exact = plain_words(text).split("-"), self.find(text.strip())

        def has_words(*texts: str) -> bool:
            plain = "-".join(map(plain_words, texts))
            return all(word in plain for word in words)

        rest = [it for it in self.entries.values() if it != exact]
        found = [it for it in rest if has_words(it.title, it.kind, writing(it))]
        found.sort(key=lambda it: (f"-{words[0]}" not in f"-{plain_words(it.title)}", it.is_blank, it.title))
        return [exact, *found] if exact else found

    @cached_property
    def _by_word(self) -> dict[str, Keyed]:
        words: dict[str, Keyed] = {}
        for ref, keyed in self._by_feature.items():
            words.setdefault(ref.id, keyed)
        for keyed in self._by_feature.values():
            words.setdefault(fold(name_of(keyed.feature)), keyed)
        for ref, keyed in self._by_feature.items():
            words.setdefault(fold(ref.id), keyed)
        words.pop("", None)
        return words

    def _hex(self, cell: Hex) -> Keyed:
        title = f"Hex {self.map.style.hex_number(cell)}"
        return Keyed(KeyRef(self.map.id, cell), Note(id="", at=AtHex(cell)), title)


class Key:
    """The key of a whole campaign. Each level is indexed when it is first asked about."""

    def __init__(self, campaign: Campaign) -> None:
        self._maps = {map.id: map for map in campaign.levels}
        self._levels: dict[str, LevelKey] = {}
        self._links = campaign.links

    def __iter__(self) -> Iterator[Keyed]:
        return (keyed for level in self._maps for keyed in self.level(level).entries.values())

    def level(self, level: str) -> LevelKey:
        if level not in self._levels:
            self._levels[level] = LevelKey(self._maps[level])
        return self._levels[level]

    def get(self, ref: KeyRef) -> Keyed | None:
        return self.level(ref.level).get(ref.thing) if ref.level in self._maps else None

    def find(self, target: str, level: str) -> Keyed | None:
        """Find the target of a link that is written on a level. That level is searched first."""
        target = target.strip()
        if found := self.level(level).find(target):
            return found
        named, slash, rest = target.partition("/")
        if slash and (home := self._level_named(named)) is not None:
            return self.level(home).find(rest.strip())
        elsewhere = (self.level(other).find(target) for other in self._maps if other != level)
        return next((each for each in elsewhere if each and isinstance(each.ref.thing, Ref)), None)

    def target_for(self, keyed: Keyed, level: str) -> str:
        """What to write on a level for a link to a thing: its name if that finds it, or else its id."""
        home, thing = keyed.ref
        if isinstance(thing, Hex):
            words = [self._maps[home].style.hex_number(thing)]
        else:
            words = [word for word in (name_of(keyed.feature), thing.id) if word]
        words += [f"{home}/{word}" for word in words]
        usable = (word for word in words if not set(word) & set("[]|\n"))
        return next((word for word in usable if self.find(word, level) == keyed), words[-1])

    def completions(self, typed: str, level: str) -> list[Keyed]:
        """List the things that a partly typed link may mean, best first."""
        named, slash, rest = typed.partition("/")
        home = self._level_named(named) if slash else None
        wanted, exact = plain_words(typed if home is None else rest), self.find(typed, level)
        ranked = []
        for keyed in self:
            title = plain_words(keyed.title)
            is_named = name_of(keyed.feature) or not keyed.is_blank
            fits = (is_named and wanted in title) or (wanted and fold(keyed.feature.id).startswith(wanted))
            if fits and keyed != exact and home in (None, keyed.ref.level):
                starts = not title.startswith(wanted), f"-{wanted}" not in title
                rank = *starts, keyed.ref.level != level, not name_of(keyed.feature)
                ranked.append((rank, title, keyed))
        found = [keyed for *_, keyed in sorted(ranked, key=lambda it: it[:2])]
        return [exact, *found] if exact else found

    def links_from(self, keyed: Keyed) -> list[Link]:
        """The links between levels that end at a place. Their notes are kept with it in the key."""
        here = Address(keyed.ref.level, keyed.feature.id)
        return [it for it in self._links if here in (it.start, it.end) and isinstance(keyed.feature, Place)]

    def about(self, keyed: Keyed, level: str) -> str:
        """Describe a thing briefly, as in `ruin, secret`, with its level if that is not the given one."""
        map = self._maps[keyed.ref.level]
        home = f"in {map.title or map.id or 'the first level'}" if map.id != level else ""
        return ", ".join(filter(None, (keyed.kind, "secret" * getattr(keyed.feature, "secret", False), home)))

    def writing_on(self, keyed: Keyed) -> str:
        return "\n".join([keyed.notes, keyed.description, *(link.notes for link in self.links_from(keyed))])

    def has_broken_link(self, keyed: Keyed) -> bool:
        links = LINK.finditer(self.writing_on(keyed))
        return any(self.find(link[1], keyed.ref.level) is None for link in links)

    def broken_links(self, text: str, level: str) -> list[str]:
        """Return a warning for each link in the text that leads nowhere."""
        targets = dict.fromkeys(link[1].strip() for link in LINK.finditer(text))
        return [self._broken(target) for target in targets if self.find(target, level) is None]

    def _level_named(self, text: str) -> str | None:
        """Find a level by its id or its title. The first level's id is empty."""
        by_id = (level for level in self._maps if fold(level) == fold(text))
        by_title = (map.id for map in self._maps.values() if fold(map.title) == fold(text))
        return next(by_id, next(by_title, None))

    def _broken(self, target: str) -> str:
        close = nearest(target, (name_of(keyed.feature) or keyed.feature.id for keyed in self))
        return f"The link {quoted(target)} leads nowhere.{f' Did you mean {quoted(close)}?' if close else ''}"


def name_of(feature: Feature) -> str:
    """Return a feature's name on the map, or "" if it has none."""
    return type_of(feature).name(feature)


def _title(feature: Feature) -> str:
    if isinstance(feature, Note):
        return _first_line(feature.text) or "Note"
    return name_of(feature) or kind_of(feature).replace("-", " ").capitalize()


def _first_line(text: str) -> str:
    line = LINK.sub(lambda link: link[2] or link[1], text.strip().partition("\n")[0])
    line = _MARKUP_IN_TITLE.sub("", line)
    return line if len(line) <= _LONGEST_TITLE else f"{line[: _LONGEST_TITLE - 1]}…"


def with_level_ids(text: str, ids: Mapping[str, str]) -> str:
    """Change the level in each `[[level/thing]]`. `ids` gives the new id for an old one."""
    new = {fold(old): now for old, now in ids.items()}

    def moved(link: re.Match[str]) -> str:
        level, _, rest = link[0].removeprefix("[[").partition("/")
        return f"[[{new[fold(level)]}/{rest}" if "/" in link[1] and fold(level) in new else link[0]

    return LINK.sub(moved, text)


def rewritten(map: Map, keyed: Keyed, **fields: Any) -> Map:
    """Change a thing's `notes`, `description` or `picture`. A hex has a Note only while it has any."""
    feature = keyed.feature
    if "notes" in fields:
        fields[type_of(feature).notes_field] = fields.pop("notes")
    feature = replace(feature, id=feature.id or map.fresh_id("note"), **fields)
    if isinstance(keyed.ref.thing, Hex) and keyed._replace(feature=feature).is_blank:
        return map.without(Ref.to(feature))
    return map.with_item(feature)
