"""Writes the files of one crossing, or of all of them."""

import math
from dataclasses import replace
from pathlib import Path
from typing import TypeAlias

from fordwright.core.errors import InputError
from fordwright.core.limits import MOST_IMAGE_PIXELS
from fordwright.core.words import counted, quoted
from fordwright.formats import battle_maps
from fordwright.formats.tabletops import LEAST_CELL
from fordwright.generate.crossing.frame import SQUARE_FT
from fordwright.model.features import Crossing
from fordwright.render.exports import images
from fordwright.render.exports.crossings.choice import crossings_asked_for, file_stems
from fordwright.render.exports.crossings.drawings import ElevationDrawing, PlanDrawing, Rasterised
from fordwright.render.exports.crossings.fact_sheet import FactSheet
from fordwright.render.exports.job import ExportJob, Written, with_companions
from fordwright.render.exports.options import CrossingRequest
from fordwright.render.exports.paper import PdfPages, best_fit, paint_fitted
from fordwright.render.exports.poster import Poster
from fordwright.render.exports.subject import ExportSubject, stage_of
from fordwright.render.png import LONGEST_SIDE, image_of, size_of, write_png

CrossingDrawing: TypeAlias = PlanDrawing | ElevationDrawing | FactSheet

USUAL_SQUARE_PX = 100
_PICTURES = (".png", ".webp", ".jpg", ".jpeg", ".svg", ".pdf")
_TABLETOPS = (".json", ".dd2vtt", ".uvtt")
_ELEVATION_PX, _SHEET_PX = 2400, 1700
_INCH_MM = 25.4
_PRINT_DPI, _MOST_PRINT_PIXELS = 200, 60e6


def _is_plan(request: CrossingRequest) -> bool:
    return request.view in ("plan", "board")


def crossing_files(path: Path, subject: ExportSubject, request: CrossingRequest) -> tuple[Path, ...]:
    """List the files to write: one for each crossing, except that elevations and sheets share a PDF."""
    suffixes = _PICTURES + _TABLETOPS * _is_plan(request)
    if path.suffix.lower() not in suffixes:
        cause = f"A crossing's {request.view} can't be exported as {quoted(path.name)}."
        raise InputError(cause, f"End the name in one of: {', '.join(suffixes)}.")
    crossings, paths = crossings_asked_for(subject.map, subject.rules, request), [path]
    if request.id is None and (_is_plan(request) or path.suffix.lower() != ".pdf"):
        paths = [path.with_stem(f"{path.stem}-{stem}") for stem in file_stems(crossings)]
    return tuple(file for each in paths for file in with_companions(each, subject.options))


def drawing_of(
    subject: ExportSubject, crossing: Crossing, request: CrossingRequest, suffix: str
) -> CrossingDrawing:
    bare = subject.options.bare
    if request.view == "sheet":
        return FactSheet(subject, crossing, request)
    if request.view == "elevation":
        return ElevationDrawing(subject, crossing, bare=bare, caption=not bare)
    return PlanDrawing(subject, crossing, request, bare=bare or suffix in (".pdf", *_TABLETOPS))


def scale_of(drawing: CrossingDrawing, request: CrossingRequest, suffix: str) -> float:
    """Return the pixels to a unit of the drawing. Raises InputError if the format can't take that scale."""
    bounds = drawing.bounds
    if isinstance(drawing, FactSheet):
        return _SHEET_PX / bounds.width
    if isinstance(drawing, ElevationDrawing) and request.square_px is None:
        return _ELEVATION_PX / bounds.width
    longest = max(bounds.width, bounds.height) / SQUARE_FT
    side = images.LONGEST_WEBP_SIDE if suffix == ".webp" else LONGEST_SIDE
    most = math.floor(
        min(side / longest, math.sqrt(MOST_IMAGE_PIXELS / bounds.width / bounds.height) * SQUARE_FT)
    )
    square = request.square_px or min(USUAL_SQUARE_PX, math.floor(8000 / longest))
    if square > most:
        raise InputError(
            f"At {square:,} pixels to a square the image would be too large.", f"Use no more than {most:,}."
        )
    if suffix == ".json" and square < LEAST_CELL:
        raise InputError(
            f"A Foundry scene can't have {square} pixels to a square.", f"Use at least {LEAST_CELL}."
        )
    return square / SQUARE_FT


def plan_poster(subject: ExportSubject, plan: PlanDrawing) -> Poster:
    """Lay a plan out as a poster at an inch to the square, cut between squares."""
    return Poster(
        plan.bounds, _INCH_MM / SQUARE_FT, subject.options.paper, plan.title, "a square is one inch", _INCH_MM
    )


def write_crossings(job: ExportJob, request: CrossingRequest) -> Written:
    subject, suffix = job.subject, job.files[0].suffix.lower()
    crossings = crossings_asked_for(subject.map, subject.rules, request)
    if suffix == ".pdf" and not _is_plan(request):
        return _pages(job, crossings, request)
    each, results, problems = len(job.files) // len(crossings), [], []
    for number, crossing in enumerate(crossings):
        own = slice(number * each, (number + 1) * each)
        progress = stage_of(job.progress, number / len(crossings), (number + 1) / len(crossings))
        progress(0)
        drawing = drawing_of(subject, crossing, request, suffix)
        results.append(
            _write(ExportJob(subject, job.files[own], job.drafts[own], progress), drawing, request)
        )
        if not (isinstance(drawing, FactSheet) or subject.options.players):
            problems += [f"{drawing.title}: {problem}" for problem in drawing.layout.problems]
    return replace(results[0] if request.id is not None else Written(), problems=tuple(problems))


def _write(job: ExportJob, drawing: CrossingDrawing, request: CrossingRequest) -> Written:
    suffix = job.files[0].suffix.lower()
    if isinstance(drawing, PlanDrawing) and suffix == ".pdf":
        poster, squares = (
            plan_poster(job.subject, drawing),
            drawing.layout.frame.columns * drawing.layout.frame.rows,
        )
        dots = min(_PRINT_DPI, math.floor(math.sqrt(_MOST_PRINT_PIXELS / squares)))
        job.write(poster.pdf(Rasterised(drawing, dots / SQUARE_FT), job.progress))
        return Written(advice=f"Print it at actual size: {poster.summary}.")
    scale = scale_of(drawing, request, suffix)
    written = Written(pixels=size_of(drawing.bounds, scale))
    if isinstance(drawing, PlanDrawing):
        written = replace(written, square_px=round(scale * SQUARE_FT))
        if suffix in _TABLETOPS:
            return _tabletop(job, drawing, scale, written)
    if suffix == ".svg":
        job.write(images.svg(drawing, scale, drawing.title))
    else:
        _write_image(job.drafts[0], suffix, drawing, scale)
    return written


def _write_image(path: Path, suffix: str, drawing: CrossingDrawing, scale: float) -> None:
    """Write an image that is painted in one go, since a band takes nearly as long as the whole."""
    if suffix == ".png":
        write_png(path, Rasterised(drawing, scale), scale, quickly=True)
    else:
        path.write_bytes(images.packed(image_of(drawing, scale), suffix[1:].replace("jpg", "jpeg")))


def _tabletop(job: ExportJob, plan: PlanDrawing, scale: float, written: Written) -> Written:
    frame, foundry = plan.layout.frame, len(job.files) > 1
    battle_map = battle_maps.BattleMap(
        plan.title, frame.columns, frame.rows, round(scale * SQUARE_FT), plan.walls()
    )
    draft = job.drafts[foundry]
    _write_image(draft, f".{job.subject.options.scene_image}", plan, scale)
    size = draft.stat().st_size
    if not foundry:
        job.write(battle_maps.universal_vtt(battle_map, draft.read_bytes()))
        return replace(written, image_bytes=size)
    scene_name, image_name = (file.name for file in job.files[:2])
    advice = battle_maps.instructions(battle_map, scene_name, image_name, size)
    job.write(battle_maps.foundry_scene(battle_map, image_name))
    job.drafts[2].write_text(advice, encoding="utf-8")
    return replace(written, advice=advice.rstrip(), image_bytes=size)


def _pages(job: ExportJob, crossings: tuple[Crossing, ...], request: CrossingRequest) -> Written:
    subject, paper = job.subject, job.subject.options.paper
    with PdfPages(paper, subject.map.title) as pages:
        for number, crossing in enumerate(crossings):
            job.progress(number / len(crossings))
            drawing = drawing_of(subject, crossing, request, ".pdf")
            whole_page = isinstance(drawing, FactSheet)
            with pages.page(landscape=not whole_page and best_fit(drawing.bounds, paper)[1]) as painter:
                if whole_page:
                    drawing.paint(painter)
                else:
                    paint_fitted(painter, drawing, paper)
    job.write(pages.contents())
    return Written(advice=f"It has {counted(len(crossings), 'page')}." if request.id is None else "")
