"""Worldographer's features, labels and notes."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from fordwright.core.words import counted, fold
from fordwright.formats.imports.documents import number
from fordwright.formats.imports.draft import Draft, listed
from fordwright.formats.imports.freehand import BridgeLocator
from fordwright.formats.imports.vocabulary import crossing_kind_in, one_line, place_kind_in, without_markup
from fordwright.formats.imports.worldographer.frame import CoordinateFrame, attributes
from fordwright.geometry.points import Point
from fordwright.model.features import Label, Note, Place

_DECORATION = re.compile(r"(?i)\b(coasts?|trees?|bush|shrub|vegetation|compass|border|wall|fence|terrain)\b")


@dataclass
class _Mark:
    """A crossing, or a name that may be one."""

    point: Point
    kind: str
    name: str
    secret: bool
    notes: str = ""
    only_a_name: bool = False


class FeatureReader:
    def __init__(self, root: Element, frame: CoordinateFrame, draft: Draft) -> None:
        self._root = root
        self._frame = frame
        self._draft = draft
        self._marks: list[_Mark] = []
        self._notes: defaultdict[str, list[Element]] = defaultdict(list)
        self._plain_symbols: list[str] = []
        self._kept_notes = self._empty_notes = 0
        for note in root.iterfind("notes/note"):
            self._notes[note.get("parent", "")].append(note)

    def add_places_and_labels(self) -> None:
        decorations: Counter[str] = Counter()
        for feature in self._root.iterfind("features/feature"):
            symbol = feature.get("type", "")
            if (point := self._frame.location_of(feature)) is None:
                continue
            is_marked = _label_text(feature.find("label")) or feature.get("uuid") in self._notes
            if _DECORATION.search(symbol) and not (is_marked or place_kind_in(symbol)):
                decorations[symbol] += 1
            else:
                self._add_feature(feature, symbol, point)
        for label in self._root.iterfind("labels/label"):
            if (text := _label_text(label)) and (point := self._frame.location_of(label)):
                self._add_label(label, text, point, self._frame.is_secret(label))
                self._note_a_ford(text, point, self._frame.is_secret(label))
        if self._kept_notes:
            self._draft.guesses.append(
                f"Kept with their places, for the GM alone: {counted(self._kept_notes, 'note')}."
            )
        self._add_loose_notes()
        if decorations:
            self._draft.omissions.append(
                f"{counted(decorations.total(), 'decoration')}: {listed(decorations)}."
            )
        self._draft.omit("Symbols that became plain landmarks", self._plain_symbols)
        if self._empty_notes:
            self._draft.omissions.append(f"{counted(self._empty_notes, 'note')} with nothing written.")

    def add_crossings(self, seats: BridgeLocator) -> None:
        named = []
        for mark in self._marks:
            if not mark.only_a_name:
                seats.add_at(mark.point, mark.kind, mark.name, mark.secret, mark.notes)
            elif seats.seat_near(mark.point):
                seats.add_at(mark.point, mark.kind, "", mark.secret)
                named.append(mark.name)
        if named:
            self._draft.guesses.append(f"These names lie on a river, so each got a ford: {listed(named)}.")

    def _add_feature(self, feature: Element, symbol: str, point: Point) -> None:
        label, secret = feature.find("label"), self._frame.is_secret(feature)
        name = _label_text(label)
        if label is not None and name and not secret and self._frame.is_secret(label):
            self._add_label(label, name, Point(point.x, point.y + 0.4), secret=True)
            name = ""
        notes = "\n\n".join(
            filter(
                None, (self._text_of(note, symbol) for note in self._notes.pop(feature.get("uuid", "?"), ()))
            )
        )
        if crossing := crossing_kind_in(symbol):
            self._marks.append(_Mark(point, crossing, name, secret, notes))
            return
        kind = place_kind_in(symbol.rpartition("/")[2]) or "landmark"
        if kind == "landmark":
            self._plain_symbols.append(symbol.rpartition("/")[2])
        place_id = self._draft.fresh_id(name, f"{kind}-{self._frame.layout.hex_at(point)}")
        at = self._frame.position(point)
        self._draft.places.append(Place(place_id, name, kind=kind, at=at, secret=secret, notes=notes))
        self._note_a_ford(name, point, secret)

    def _note_a_ford(self, name: str, point: Point, secret: bool) -> None:
        if crossing_kind_in(name) == "ford":
            self._marks.append(_Mark(point, "ford", name, secret, only_a_name=True))

    def _add_label(self, label: Element, text: str, point: Point, secret: bool) -> None:
        angle = round((attributes(label, "a label").number("rotate", 0) + 180) % 360 - 180, 1)
        at, label_id = self._frame.position(point), self._draft.fresh_id(text, "label")
        self._draft.labels.append(Label(id=label_id, text=text, at=at, angle=angle, secret=secret))

    def _add_loose_notes(self) -> None:
        for note in (note for notes in self._notes.values() for note in notes):
            level, *where = note.get("key", "").split(",")
            if len(where) != 2:
                point = self._frame.location_of(note)
            else:
                x, y = (number(part, "a note's position") for part in where)
                point = self._frame.point(x, y) if self._frame.takes(level) else None
            if point and (text := self._text_of(note, "")):
                at, note_id = (
                    self._frame.position(point),
                    self._draft.fresh_id(f"note-{self._frame.layout.hex_at(point)}"),
                )
                self._draft.notes.append(Note(id=note_id, at=at, text=text))

    def _text_of(self, note: Element, symbol: str) -> str:
        """Its title, unless that only repeats the feature's type, then its text and its tables."""
        title = one_line(
            re.sub(rf"(?i)\(?{re.escape(symbol)}\)?", "", note.get("title", ""))
            if symbol
            else note.get("title", "")
        )
        parts = [
            title,
            without_markup("".join(text for body in note.findall("notetext") for text in body.itertext())),
        ]
        for table in note.findall("table"):
            rows = [
                ", ".join(filter(None, map(one_line, row.split("\t"))))
                for row in (table.text or "").split("\n")
            ]
            if any(rows):
                parts += [f"{one_line(table.get('key', 'Table'))}:", *rows]
        text = "\n".join(part for part in parts if fold(part))
        self._kept_notes += bool(text)
        self._empty_notes += not text
        return text


def _label_text(label: Element | None) -> str:
    """Read a label's text, which comes after the element for its location."""
    return "" if label is None else one_line(" ".join(label.itertext()))
