"""The files that a map names, which must still be found when it is saved in another folder."""

import contextlib
import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from fordwright.core.errors import InputError
from fordwright.core.shipped import shipped
from fordwright.formats.atomic import write_atomically
from fordwright.model.campaign import Campaign
from fordwright.model.features import Feature
from fordwright.model.map import Map
from fordwright.rules.packs import pack_path
from fordwright.rules.rulebook import Rulebook
from fordwright.serialization.text_files import read_bytes


@dataclass(frozen=True)
class FileCopy:
    old_folder: Path | None
    """None for a new map, whose pictures have full paths."""
    new_folder: Path

    def carry(self, campaign: Campaign, rules: Rulebook) -> tuple[Campaign, list[str]]:
        """Copy what the map needs. Return it as it must be saved in the new folder, and what went wrong."""
        house_files: list[Path] = []
        if pack := self._pack(campaign):
            if name := self._name_in_new_folder(pack):
                campaign = replace(campaign, rules=name)
            else:
                house_files += [*rules.files, pack]  # A broken pack is not in force, but it can be mended.
        for map_ in campaign.levels:
            if theme := self._theme(map_):
                if name := self._name_in_new_folder(theme):
                    map_ = replace(map_, style=replace(map_.style, theme=name))
                else:
                    house_files.append(theme)
            campaign = campaign.with_level(self._with_pictures(map_))
        return campaign, self._copy_all(house_files)

    def _with_pictures(self, moved: Map) -> Map:
        """Pictures in the map's folder are copied. Others, and any that can't be, are linked."""
        if background := moved.background:
            image, *players = map(self._picture, background.images)
            background = replace(background, image=image, players_image=players[0] if players else None)
            moved = replace(moved, background=background)
        for terrain in moved.terrains:
            if terrain.image:
                moved = moved.with_item(replace(terrain, image=self._picture(terrain.image)))
        renamed = cache(self._picture)
        for feature in tuple(moved.features()):
            changes: dict[str, Any] = {field: renamed(name) for field, name in _named_by(feature).items()}
            if changes:
                moved = moved.with_item(replace(feature, **changes))
        return moved

    def _copy_all(self, files: list[Path]) -> list[str]:
        problems = []
        for file in dict.fromkeys(files):
            try:
                if (name := _name_in(self.old_folder, file)) and not self._copy(file, name):
                    problems.append(f"That folder has its own “{file.name}”, which the map now uses.")
            except (InputError, OSError) as error:
                problems.append(f"“{file.name}” was not copied with the map. {error}")
        return problems

    def _pack(self, moved: Campaign) -> Path | None:
        try:
            return pack_path(moved.rules, self.old_folder) if moved.rules else None
        except InputError:
            return None

    def _theme(self, moved: Map) -> Path | None:
        if self.old_folder is None:
            return None
        themes = (self.old_folder / (moved.style.theme + suffix) for suffix in ("", ".yaml"))
        return next(filter(os.path.isfile, themes), None)

    def _name_in_new_folder(self, house_file: Path) -> str | None:
        """A shipped pack keeps its short name, wherever the program is installed."""
        if house_file.is_relative_to(shipped("resources")):
            return None
        return _name_in(self.new_folder, house_file)

    def _picture(self, image: str) -> str:
        file = Path(self.old_folder or "", image)
        if name := _name_in(self.new_folder, file):
            return name
        with contextlib.suppress(InputError, OSError):
            if (name := _name_in(self.old_folder, file)) and self._copy(file, name):
                return name
        return link_to(file, self.new_folder)

    def _copy(self, file: Path, name: str) -> bool:
        """Copy a file to the new folder. Returns False if a different file has its name there."""
        copy, contents = self.new_folder / name, read_bytes(file)
        if copy.exists():
            return read_bytes(copy) == contents
        copy.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(copy, contents)
        return True


def pictures_of(map_: Map) -> Iterator[str]:
    """The name of every picture file that a level uses."""
    yield from map_.background.images if map_.background else ()
    yield from (terrain.image for terrain in map_.terrains if terrain.image)
    yield from (name for feature in map_.features() for name in _named_by(feature).values())


def _named_by(feature: Feature) -> dict[str, str]:
    return {field: name for field in ("symbol", "picture") if (name := getattr(feature, field, None))}


def link_to(file: Path, folder: Path) -> str:
    """The path by which a map in the folder names the file."""
    with contextlib.suppress(ValueError):  # On another Windows drive.
        return Path(os.path.relpath(file.resolve(), folder.resolve())).as_posix()
    return file.absolute().as_posix()


def _name_in(folder: Path | None, file: Path) -> str | None:
    """The file's path from the folder, if it is in there."""
    if folder is None or not file.is_relative_to(folder) or ".." in file.relative_to(folder).parts:
        return None
    return file.relative_to(folder).as_posix()
