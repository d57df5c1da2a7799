"""The files that a map names, which must still be found when it is saved in another folder."""

import os
from dataclasses import replace
from pathlib import Path

from fordwright.formats.atomic import write_atomically
from fordwright.model.map import Map
from fordwright.reading.decoding import path_from, read_bytes, text_from
from fordwright.rules.rulebook import Rulebook


def with_images_from(moved: Map, old_folder: Path | None, new_folder: Path) -> Map:
    """Point the map's pictures at the same files from its new folder."""

    def rebased(image: str) -> str:
        file = path_from(image, old_folder or Path.cwd())
        try:
            return text_from(Path(os.path.relpath(file, new_folder)).as_posix())
        except ValueError:  # On another Windows drive.
            return text_from(file.as_posix())

    if moved.background:
        moved = replace(moved, background=replace(moved.background, image=rebased(moved.background.image)))
    for terrain in moved.terrains:
        if terrain.image:
            moved = moved.with_item(replace(terrain, image=rebased(terrain.image)))
    return moved


def copy_house_packs(rules: Rulebook, old_folder: Path, new_folder: Path) -> list[str]:
    """Put the house packs beside the map again. Return the names that a different file there already has."""
    clashes = []
    for pack in rules.files:
        if not pack.is_relative_to(old_folder):
            continue
        copy, contents = new_folder / pack.relative_to(old_folder), read_bytes(pack)
        if not copy.exists():
            write_atomically(copy, contents)
        elif read_bytes(copy) != contents:
            clashes.append(copy.name)
    return clashes
