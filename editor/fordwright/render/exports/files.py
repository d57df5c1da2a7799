"""Writes an export, in the format that its name ends in. All of its files appear, or none does."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from fordwright.core.errors import InputError
from fordwright.core.words import quoted
from fordwright.formats import tabletops
from fordwright.formats.atomic import replacing
from fordwright.model.campaign import Campaign
from fordwright.model.map import Map
from fordwright.render.exports import images
from fordwright.render.exports.job import ExportJob, Written, with_companions
from fordwright.render.exports.map_poster import map_poster
from fordwright.render.exports.options import ExportOptions, for_tabletop
from fordwright.render.exports.paper import one_page_pdf
from fordwright.render.exports.subject import ExportSubject, Progress, stage_of
from fordwright.render.png import size_of, usual_scale, write_png
from fordwright.rules.rulebook import Rulebook

_GAZETTEERS = (".md", ".html")
_LONGEST_GAZETTEER_SIDE = 2400


def files_of(path: Path, subject: ExportSubject) -> tuple[Path, ...]:
    """All that an export to this path writes."""
    # These are kept out of plain exports.
    if request := subject.options.crossing:
        from fordwright.render.exports.crossings.writers import crossing_files

        return crossing_files(path, subject, request)
    files = with_companions(path, subject.options)
    if path.suffix.lower() == ".md":
        from fordwright.render.exports.crossings.vignettes import Vignettes

        files += tuple(
            path.with_name(f"{path.stem}-crossing-{it}.jpg") for it in Vignettes(subject).crossings
        )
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
    _refuse_to_replace(files, (file for map in campaign.levels for file in _pictures_of(map, folder)))
    with replacing(*files) as drafts:
        written = (_crossings if options.crossing else _WRITERS[suffix])(
            ExportJob(subject, files, drafts, progress)
        )
        progress(1)  # The last chance to cancel.
    return replace(written, files=files, problems=(*subject.problems, *written.problems))


def _pictures_of(map: Map, folder: Path | None) -> Iterator[Path]:
    names = (*(map.background.images if map.background else ()), *(terrain.image for terrain in map.terrains))
    return (Path(folder or "", name) for name in names if name)


def _refuse_to_replace(files: tuple[Path, ...], pictures: Iterator[Path]) -> None:
    for clash in {file.resolve() for file in files} & {picture.resolve() for picture in pictures}:
        cause = f"{quoted(clash.name)} is a picture that the map is drawn with."
        raise InputError(cause, "Export under another name.")


def _crossings(job: ExportJob) -> Written:
    from fordwright.render.exports.crossings.writers import write_crossings  # Kept out of plain exports.

    assert job.subject.options.crossing
    return write_crossings(job, job.subject.options.crossing)


def _picture(job: ExportJob) -> Written:
    subject, kind = job.subject, job.files[0].suffix.lower().replace("jpg", "jpeg")[1:]
    size_of(subject.area, subject.hex_px)  # Refuse before any work.
    sheet = subject.sheet(subject.hex_px)
    if kind == "png":
        write_png(job.drafts[0], sheet, subject.hex_px, job.progress)
    elif kind == "svg":
        job.write(images.svg(sheet, subject.hex_px, subject.map.title or "Map"))
    else:
        job.write(images.packed_image(sheet, subject.hex_px, kind, job.progress))
    return Written(pixels=size_of(sheet.bounds, subject.hex_px), hex_px=subject.hex_px)


def _pdf(job: ExportJob) -> Written:
    options = job.subject.options
    if options.gazetteer:
        from fordwright.render.exports.booklet import Booklet  # Kept out of plain exports.

        return job.write(Booklet(job.subject, job.progress).pdf(job.progress))
    if options.poster_mm is None:
        return job.write(one_page_pdf(job.subject))
    poster, sheet = map_poster(job.subject, options.poster_mm)
    job.write(poster.pdf(sheet, job.progress))
    return Written(advice=f"Print it at actual size: {poster.summary}.")


def _text_gazetteer(job: ExportJob) -> Written:
    from fordwright.formats.gazetteer import contents, html, markdown  # Kept out of plain exports.
    from fordwright.render.exports.crossings.vignettes import Vignettes

    subject = job.subject
    book = contents.gazetteer_of(
        subject.campaign, subject.rules, subject.options.area, stage_of(job.progress, 0, 0.4), subject.map.id
    )
    longest = max(subject.area.width, subject.area.height)
    scale = subject.options.hex_px or min(subject.hex_px, _LONGEST_GAZETTEER_SIDE / longest)
    png = images.packed_image(subject.sheet(scale), scale, "png", stage_of(job.progress, 0.4, 0.5))
    vignettes, jpegs = Vignettes(subject), {}
    for done, number in enumerate(vignettes.crossings):
        job.progress(0.5 + 0.5 * done / len(vignettes.crossings))
        jpegs[number] = vignettes.jpeg(number)
    if len(job.files) == 1:
        return job.write(html.as_page(book, png, jpegs).encode())
    for draft, picture in zip(job.drafts[1:], (png, *jpegs.values()), strict=True):
        draft.write_bytes(picture)
    names = {number: file.name for number, file in zip(jpegs, job.files[2:], strict=True)}
    return job.write(markdown.as_markdown(book, job.files[1].name, names).encode())


def tabletop_cell(subject: ExportSubject) -> int:
    return tabletops.whole_cell(
        subject.options.hex_px or max(tabletops.LEAST_CELL, usual_scale(subject.area))
    )


def _tabletop_scene(job: ExportJob) -> Written:
    subject, cell = job.subject, tabletop_cell(job.subject)
    size_of(subject.area, cell)  # Refuse before any work.
    sheet = subject.sheet(cell, "none")
    if subject.options.scene_image == "png":
        write_png(job.drafts[1], sheet, cell, job.progress)
    else:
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
