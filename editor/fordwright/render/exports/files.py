"""Writes an export, in the format that its name ends in. All of its files appear, or none does."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from fordwright.core.errors import InputError
from fordwright.core.words import quoted
from fordwright.formats import tabletops
from fordwright.formats.atomic import replacing
from fordwright.formats.linked_files import pictures_of
from fordwright.model.campaign import Campaign
from fordwright.render.exports import images
from fordwright.render.exports.band_workers import write_map_png
from fordwright.render.exports.job import ExportJob, Written, with_companions
from fordwright.render.exports.map_poster import map_poster
from fordwright.render.exports.options import ExportOptions, for_tabletop
from fordwright.render.exports.paper import one_page_pdf
from fordwright.render.exports.subject import ExportSubject, Progress
from fordwright.render.png import size_of, usual_scale
from fordwright.rules.rulebook import Rulebook

_GAZETTEERS = (".md", ".html")


def files_of(path: Path, subject: ExportSubject) -> tuple[Path, ...]:
    """List all the files that an export to this path writes."""
    # These are kept out of plain exports.
    if request := subject.options.crossing:
        from fordwright.render.exports.crossings.writers import crossing_files

        return crossing_files(path, subject, request)
    files = with_companions(path, subject.options)
    if path.suffix.lower() == ".md":
        from fordwright.render.exports.gazetteer_art import art_of

        names = (name for art in art_of(subject) for name in (art.map_name, *art.names))
        files += tuple(path.with_name(f"{path.stem}-{name}") for name in names)
    return files


def export(
    campaign: Campaign,
    rules: Rulebook,
    folder: Path | None,
    path: Path,
    options: ExportOptions,
    progress: Progress = lambda _: None,
) -> Written:
    suffix = path.suffix.lower()
    if suffix in (".dd2vtt", ".uvtt") and not options.crossing:
        raise InputError(
            "Universal VTT is for a crossing's plan.", "Choose a crossing, or export the map as .json."
        )
    if suffix not in _WRITERS and not options.crossing:
        cause = f"{quoted(path.name)} is not a kind of file that can be exported."
        raise InputError(cause, f"End its name in one of: {', '.join(_WRITERS)}.")
    if suffix in (".json", ".dd2vtt", ".uvtt"):
        options = for_tabletop(options)
    subject = ExportSubject(
        campaign, rules, folder, replace(options, gazetteer=True) if suffix in _GAZETTEERS else options
    )
    files = files_of(path, subject)
    if len(files) > 1 and re.search("[\ud800-\udfff]", path.name):
        raise InputError("This name is not UTF-8, so the files can't refer to each other.", "Choose another.")
    _refuse_to_replace(campaign, folder, files)
    with replacing(*files) as drafts:
        written = (_crossings if options.crossing else _WRITERS[suffix])(
            ExportJob(subject, files, drafts, progress)
        )
        progress(1)  # The last chance to cancel.
    return replace(
        written, files=files, problems=tuple(dict.fromkeys((*subject.problems, *written.problems)))
    )


def export_vault(
    campaign: Campaign,
    rules: Rulebook,
    folder: Path | None,
    path: Path,
    options: ExportOptions,
    progress: Progress = lambda _: None,
) -> Written:
    """A gazetteer as a folder of linked pages, for Obsidian."""
    from fordwright.render.exports.gazetteers import write_vault  # Kept out of plain exports.

    subject = ExportSubject(campaign, rules, folder, replace(options, gazetteer=True))
    return write_vault(subject, path, progress, partial(_refuse_to_replace, campaign, folder))


def _refuse_to_replace(campaign: Campaign, folder: Path | None, files: Iterable[Path]) -> None:
    pictures = (Path(folder or "", name) for map in campaign.levels for name in pictures_of(map))
    for clash in {file.resolve() for file in files} & {picture.resolve() for picture in pictures}:
        cause = f"{quoted(clash.name)} is a picture that the map uses."
        raise InputError(cause, "Export under another name.")


def _crossings(job: ExportJob) -> Written:
    from fordwright.render.exports.crossings.writers import write_crossings  # Kept out of plain exports.

    assert job.subject.options.crossing
    return write_crossings(job, job.subject.options.crossing)


def _picture(job: ExportJob) -> Written:
    subject, kind = job.subject, job.files[0].suffix.lower().replace("jpg", "jpeg")[1:]
    size_of(subject.area, subject.hex_px)  # Refuse before any work.
    if kind == "png":
        sheet = write_map_png(job.drafts[0], subject, subject.hex_px, job.progress)
    elif kind == "svg":
        sheet = subject.sheet(subject.hex_px)
        with job.drafts[0].open("wb") as file:
            images.write_svg(file, sheet, subject.hex_px, subject.map.title or "Map")
    else:
        sheet = subject.sheet(subject.hex_px)
        job.write(images.packed_image(sheet, subject.hex_px, kind, job.progress))
    return Written(pixels=size_of(sheet.bounds, subject.hex_px), hex_px=subject.hex_px)


def _pdf(job: ExportJob) -> Written:
    options = job.subject.options
    if options.gazetteer:
        from fordwright.render.exports.booklet import Booklet  # Kept out of plain exports.
        from fordwright.render.exports.gazetteer_art import problems_of

        booklet = Booklet(job.subject, job.progress)
        job.write(booklet.pdf(job.progress))
        return Written(problems=problems_of(booklet.arts))
    if options.poster_mm is None:
        return job.write(one_page_pdf(job.subject))
    poster, sheet = map_poster(job.subject, options.poster_mm)
    job.write(poster.pdf(sheet, job.progress))
    return Written(advice=f"Print it at actual size: {poster.summary}.")


def _text_gazetteer(job: ExportJob) -> Written:
    from fordwright.render.exports.gazetteers import write_text_gazetteer  # Kept out of plain exports.

    return write_text_gazetteer(job)


def tabletop_cell(subject: ExportSubject) -> int:
    return tabletops.whole_cell(
        subject.options.hex_px or max(tabletops.LEAST_CELL, usual_scale(subject.area))
    )


def _tabletop_scene(job: ExportJob) -> Written:
    subject, cell = job.subject, tabletop_cell(job.subject)
    size_of(subject.area, cell)  # Refuse before any work.
    if subject.options.scene_image == "png":
        sheet = write_map_png(job.drafts[1], subject, cell, job.progress, "none")
    else:
        sheet = subject.sheet(cell, "none")
        job.drafts[1].write_bytes(images.packed_image(sheet, cell, "webp", job.progress))
    pixels, image_bytes = size_of(sheet.bounds, cell), job.drafts[1].stat().st_size
    fit = tabletops.Fit(subject.map, sheet.bounds, cell, *pixels)
    scene_name, image_name = (file.name for file in job.files[:2])
    advice = tabletops.instructions(fit, scene_name, image_name, image_bytes)
    job.write(tabletops.foundry_scene(fit, image_name))
    job.drafts[2].write_text(advice, encoding="utf-8")
    return Written(pixels=pixels, hex_px=cell, advice=advice.rstrip(), image_bytes=image_bytes)


def _graph(job: ExportJob) -> Written:
    from fordwright.formats.graphml import graphml  # It loads networkx.

    subject = job.subject
    return job.write(graphml(subject.campaign, subject.rules, subject.options.area, subject.map.id))


_WRITERS: dict[str, Callable[[ExportJob], Written]] = {
    **dict.fromkeys((".png", ".webp", ".jpg", ".jpeg", ".svg"), _picture),
    ".pdf": _pdf,
    **dict.fromkeys(_GAZETTEERS, _text_gazetteer),
    ".json": _tabletop_scene,
    ".graphml": _graph,
}
