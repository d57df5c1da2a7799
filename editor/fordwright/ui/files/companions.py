"""The files that a map names, which must still be found when it is saved in another folder."""

import contextlib
import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from fordwright.formats.atomic import write_atomically
from fordwright.model.map import Map
from fordwright.reading.decoding import read_bytes
from fordwright.reading.errors import InputError
from fordwright.rules.packs import pack_path
from fordwright.rules.rulebook import Rulebook


@dataclass(frozen=True)
class Move:
    old_folder: Path
    new_folder: Path

    def with_pictures(self, moved: Map) -> Map:
        """Pictures in the map's folder are copied. Others, and any that can't be, are linked."""
        if background := moved.background:
            moved = replace(moved, background=replace(background, image=self._picture(background.image)))
        for terrain in moved.terrains:
            if terrain.image:
                moved = moved.with_item(replace(terrain, image=self._picture(terrain.image)))
        return moved

    def copy_house_files(self, moved: Map, rules: Rulebook) -> list[str]:
        """Its rule packs and its theme. Return what went wrong."""
        problems = []
        for file in dict.fromkeys([*rules.files, *self._named_by(moved)]):
            name = file.name
            try:
                if self._holds(file) and not self._copy(file):
                    problems.append(f"That folder has its own “{name}”, which the map now uses.")
            except (InputError, OSError) as error:
                problems.append(f"“{name}” was not copied with the map. {error}")
        return problems

    def _named_by(self, moved: Map) -> Iterator[Path]:
        with contextlib.suppress(InputError):
            if moved.rules:  # A broken pack is not among the rules in force, but it can be mended.
                yield pack_path(moved.rules, self.old_folder)
        themes = (self.old_folder / (moved.style.theme + suffix) for suffix in ("", ".yaml"))
        yield from filter(os.path.isfile, themes)

    def _picture(self, image: str) -> str:
        file = self.old_folder / image
        with contextlib.suppress(InputError, OSError):
            if self._holds(file) and self._copy(file):
                return file.relative_to(self.old_folder).as_posix()
        with contextlib.suppress(ValueError):  # On another Windows drive.
            file = Path(os.path.relpath(file.resolve(), self.new_folder.resolve()))
        return file.as_posix()

    def _holds(self, file: Path) -> bool:
        return file.is_relative_to(self.old_folder) and ".." not in file.relative_to(self.old_folder).parts

    def _copy(self, file: Path) -> bool:
        """False if a different file has its name in the new folder."""
        copy, contents = self.new_folder / file.relative_to(self.old_folder), read_bytes(file)
        if copy.exists():
            return read_bytes(copy) == contents
        copy.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(copy, contents)
        return True
