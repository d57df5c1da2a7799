"""Writes a gazetteer as HTML, as Markdown or as a folder for Obsidian."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from fordwright.core.words import counted, quoted
from fordwright.formats.gazetteer import html, markdown, obsidian
from fordwright.formats.gazetteer.contents import Gazetteer, gazetteer_of
from fordwright.formats.shared_folder import FolderReport, write_into
from fordwright.render.exports import images
from fordwright.render.exports.gazetteer_art import GazetteerArt
from fordwright.render.exports.job import ExportJob, Written
from fordwright.render.exports.subject import ExportSubject, Progress, stage_of

_LONGEST_MAP_SIDE = 2400
_IMAGES = "Images"


class _Parts(NamedTuple):
    book: Gazetteer
    png: bytes
    art: GazetteerArt
    jpegs: dict[str, bytes]


def write_text_gazetteer(job: ExportJob) -> Written:
    book, png, art, jpegs = _parts(job.subject, job.progress)
    if len(job.files) == 1:
        inside = art.at(lambda name: html.data_address("jpeg", jpegs[name]))
        text = html.as_page(book, html.data_address("png", png), inside)
    else:
        for draft, picture in zip(job.drafts[1:], (png, *jpegs.values()), strict=True):
            draft.write_bytes(picture)
        text = markdown.as_markdown(book, job.files[1].name, art.at(lambda it: f"{job.files[0].stem}-{it}"))
    job.write(text.encode())
    return Written(problems=art.problems)


def write_vault(
    subject: ExportSubject, folder: Path, progress: Progress, check: Callable[[Iterable[Path]], None]
) -> Written:
    """`check` is given the files before any is written, and may raise."""
    book, png, art, jpegs = _parts(subject, progress)
    pages = obsidian.as_pages(book, f"{_IMAGES}/map.png", art.at(lambda name: f"{_IMAGES}/{name}"))
    files = {name: text.encode() for name, text in pages.items()}
    files |= {f"{_IMAGES}/{name}": image for name, image in {"map.png": png, **jpegs}.items()}
    paths = tuple(folder / name for name in files)
    check(paths)
    progress(1)  # The last chance to cancel.
    report = write_into(folder, files)
    return Written(paths, advice=_advice(report), problems=(*subject.problems, *art.problems))


def _parts(subject: ExportSubject, progress: Progress) -> _Parts:
    book = gazetteer_of(
        subject.campaign, subject.rules, subject.options.area, stage_of(progress, 0, 0.4), subject.map.id
    )
    longest = max(subject.area.width, subject.area.height)
    scale = subject.options.hex_px or min(subject.hex_px, _LONGEST_MAP_SIDE / longest)
    png = images.packed_image(subject.sheet(scale), scale, "png", stage_of(progress, 0.4, 0.5))
    art, jpegs = GazetteerArt(subject), {}
    for done, name in enumerate(art.names):
        progress(0.5 + 0.5 * done / len(art.names))
        jpegs[name] = art.jpeg(name)
    return _Parts(book, png, art, jpegs)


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
