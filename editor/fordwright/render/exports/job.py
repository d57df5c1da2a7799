"""One export under way, and what it reports when it is done."""

from dataclasses import dataclass
from pathlib import Path

from fordwright.render.exports.options import ExportOptions
from fordwright.render.exports.subject import ExportSubject, Progress

_COMPANIONS = {".json": ("-scene.{image}", "-tabletops.txt")}


@dataclass(frozen=True)
class Written:
    files: tuple[Path, ...] = ()
    pixels: tuple[int, int] | None = None
    hex_px: float | None = None
    advice: str = ""
    """What to do with the files."""
    problems: tuple[str, ...] = ()
    """Pictures or a theme that it was drawn without, or what is wrong with a crossing's build."""
    image_bytes: int | None = None
    """The size of a tabletop scene's image."""
    square_px: int | None = None


@dataclass(frozen=True)
class ExportJob:
    subject: ExportSubject
    files: tuple[Path, ...]
    drafts: tuple[Path, ...]
    """Where each file is written, until all are ready."""
    progress: Progress

    def write(self, contents: bytes) -> Written:
        self.drafts[0].write_bytes(contents)
        return Written()


def with_companions(path: Path, options: ExportOptions) -> tuple[Path, ...]:
    """A file, and those that its format always has beside it."""
    endings = (it.format(image=options.scene_image) for it in _COMPANIONS.get(path.suffix.lower(), ()))
    return path, *(path.with_name(path.stem + ending) for ending in endings)
