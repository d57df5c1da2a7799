"""Writes a gazetteer as HTML, as Markdown or as a folder for Obsidian."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from fordwright.core.words import counted, quoted
from fordwright.formats.gazetteer import html, markdown, obsidian
from fordwright.formats.gazetteer.contents import Gazetteer
from fordwright.formats.shared_folder import FolderReport, write_into
from fordwright.render.exports import images
from fordwright.render.exports.gazetteer_art import GazetteerArt, art_of, books_of, problems_of
from fordwright.render.exports.job import ExportJob, Written
from fordwright.render.exports.subject import ExportSubject, Progress, stage_of

_LONGEST_MAP_SIDE = 2400
_IMAGES = "Images"


class _Parts(NamedTuple):
    books: list[Gazetteer]
    arts: list[GazetteerArt]
    images: dict[str, bytes]
    """By name, chapter by chapter, each with its map first."""

    def chapters(self, source_of: Callable[[str], str]) -> list[html.Chapter]:
        """Pair each gazetteer with its images, whose addresses `source_of` gives from their names."""
        pairs = zip(self.books, self.arts, strict=True)
        return [html.Chapter(book, source_of(art.map_name), art.at(source_of)) for book, art in pairs]

    def inline(self, name: str) -> str:
        return html.data_address("png" if name.endswith(".png") else "jpeg", self.images[name])


def write_text_gazetteer(job: ExportJob) -> Written:
    parts = _parts(job.subject, job.progress)
    if len(job.files) == 1:
        text = html.as_page(parts.chapters(parts.inline))
    else:
        for draft, picture in zip(job.drafts[1:], parts.images.values(), strict=True):
            draft.write_bytes(picture)
        text = markdown.as_markdown(parts.chapters(lambda name: f"{job.files[0].stem}-{name}"))
    job.write(text.encode())
    return Written(problems=problems_of(parts.arts))


def write_vault(
    subject: ExportSubject, folder: Path, progress: Progress, check: Callable[[Iterable[Path]], None]
) -> Written:
    """Write a folder for Obsidian. `check` is given the files before any is written, and may raise."""
    parts = _parts(subject, progress)
    pages = obsidian.as_pages(parts.chapters(lambda name: f"{_IMAGES}/{name}"))
    files = {name: text.encode() for name, text in pages.items()}
    files |= {f"{_IMAGES}/{name}": image for name, image in parts.images.items()}
    paths = tuple(folder / name for name in files)
    check(paths)
    progress(1)  # The last chance to cancel.
    report = write_into(folder, files)
    return Written(paths, advice=_advice(report), problems=problems_of(parts.arts))


def _parts(subject: ExportSubject, progress: Progress) -> _Parts:
    parts = _Parts(books_of(subject, stage_of(progress, 0, 0.4)), art_of(subject), {})
    share = 0.6 / sum(1 + len(art.names) for art in parts.arts)
    for art in parts.arts:
        level, start = art.subject, 0.4 + share * len(parts.images)
        longest = max(level.area.width, level.area.height)
        scale = level.options.hex_px or min(level.hex_px, _LONGEST_MAP_SIDE / longest)
        drawing = stage_of(progress, start, start + share)
        parts.images[art.map_name] = images.packed_image(level.sheet(scale), scale, "png", drawing)
        for name in art.names:
            progress(0.4 + share * len(parts.images))
            parts.images[name] = art.jpeg(name)
    return parts


def _advice(report: FolderReport) -> str:
    said = []
    if copies := report.backups:
        said.append(
            f"It replaced {counted(len(copies), 'file')} that you had written or changed. "
            f"Yours, such as {quoted(copies[0].name)}, are kept in {copies[0].parent}."
        )
    if report.left:
        names = ", ".join(quoted(path.name) for path in report.left)
        said.append(f"No longer in the gazetteer, but left there because you changed them: {names}.")
    return " ".join(said)
