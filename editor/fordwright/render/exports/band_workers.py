"""Further processes that paint bands of a large PNG. Threads would not help: QPainter holds Python's lock.

Each is this program, run with `--paint-bands`. It is sent the scene, and makes the curves while we place
the names. We swap those, and it is asked for bands. Any that it fails to deliver, we paint ourselves.
"""

import pickle
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import fields
from functools import partial
from io import BytesIO
from itertools import chain
from pathlib import Path
from threading import Thread
from typing import IO, Any, NoReturn, cast

from fordwright.core.frozen import FrozenMap
from fordwright.core.processes import Process, end, other_cores, painter, spare_painters
from fordwright.geometry.lattice import Hex
from fordwright.model.features import Region
from fordwright.model.map import Map
from fordwright.render.drawing import Drawing
from fordwright.render.exports.subject import ExportSubject, Progress
from fordwright.render.headless import start_without_display
from fordwright.render.map.curves import WorkedOut
from fordwright.render.map.scene import Scene
from fordwright.render.map.sheet import Margin, Sheet, work_out_lines
from fordwright.render.png import ImageBand, PackedBand, packed_band, write_png
from fordwright.rules.formulas import Formula

_SECONDS_A_PIXEL, _SECONDS_A_FEATURE = 2e-8, 1e-3
"""Roughly what a PNG takes to paint."""
_MANY_NAMES = 300
"""Placing so many leaves a worker time to make the curves."""
_MOST_WORKERS = 3
_SECONDS_FOR_A_SPARE = 0.4
_SECONDS_FOR_EACH = 2.5
"""Of painting. With less to do, a worker would hardly have started before it was over."""


def write_map_png(
    path: Path, subject: ExportSubject, scale: float, progress: Progress, margin: Margin | None = None
) -> Sheet:
    """Write the subject's sheet, with as many workers as are worth starting, and return the sheet."""
    with band_workers(subject, scale, _workers_for(subject, scale)) as workers:
        sheet = subject.sheet(scale, margin)
        for worker in workers:
            worker.give_curves(subject.scene)
            worker.take_up(partial(subject.sheet_recipe(scale, margin), names=sheet.names))
        write_png(path, sheet, scale, progress, workers=workers)
    return sheet


def _workers_for(subject: ExportSubject, scale: float) -> int:
    shown, area, whole = subject.map, subject.area, subject.map.bounds()
    share = min(1, area.width * area.height / max(whole.width * whole.height, 1))
    features = share * sum(map(len, (shown.places, shown.rivers, shown.roads, shown.crossings)))
    seconds = _SECONDS_A_PIXEL * area.width * area.height * scale**2 + _SECONDS_A_FEATURE * features
    started = spare_painters() if seconds > _SECONDS_FOR_A_SPARE else 0
    return max(started, min(other_cores(), _MOST_WORKERS, int(seconds / _SECONDS_FOR_EACH)))


class _Worker:
    def __init__(self, process: Process, recipe: bytes) -> None:
        assert process.stdin
        assert process.stdout
        self._process, self._questions, self._answers = process, process.stdin, process.stdout
        self._sending = Thread(target=self._send_scene, args=[recipe])
        self._curves: WorkedOut | None = None
        self._make_sheet = b""
        self._sending.start()

    def _send_scene(self, recipe: bytes) -> None:
        self._curves = cast(WorkedOut | None, self._ask(recipe))

    def give_curves(self, scene: Scene) -> None:
        """Add those that it made to our scene, if they have come."""
        if self._curves:
            scene.curves.take_over(self._curves)

    def take_up(self, make_sheet: Callable[[Scene], Drawing]) -> None:
        self._make_sheet = _pickled(make_sheet)

    def wait_until_ready(self) -> bool:
        self._sending.join()
        return self._curves is not None and self._ask(self._make_sheet) is True

    def paint(self, band: ImageBand) -> PackedBand | None:
        answer = self._ask(pickle.dumps(band))
        return answer if isinstance(answer, PackedBand) else None

    def _ask(self, question: bytes) -> object:
        try:
            self._questions.write(question)
            self._questions.flush()
            return pickle.load(self._answers)
        except (OSError, EOFError, pickle.UnpicklingError):
            return None

    def stop(self) -> None:
        self._process.kill()
        self._sending.join()


@contextmanager
def band_workers(subject: ExportSubject, scale: float, count: int) -> Iterator[list[_Worker]]:
    """Start so many workers on the subject's scene, if they can be started."""
    with ExitStack() as stack:
        processes = []
        with suppress(OSError):
            for _ in range(count):
                processes.append(process := painter())
                stack.callback(end, process)
        has_time = len(subject.map.places) > _MANY_NAMES
        sent = _pickled((subject.scene_recipe, scale, subject.options.area, has_time)) if processes else b""
        workers = [_Worker(process, sent) for process in processes]
        for worker in workers:
            stack.callback(worker.stop)
        yield workers


def _pickled(recipe: object) -> bytes:
    pickler = pickle.Pickler(file := BytesIO())
    pickler.dispatch_table = {
        # These two keep what they have worked out, and a hash would be wrong in another process.
        FrozenMap: lambda mapping: (FrozenMap, (dict(mapping),)),
        Map: lambda shown: (partial(Map, **_fields_of(shown)), ()),
        # Regions have most of a map's objects, and plain numbers are far quicker to pickle.
        Region: lambda region: (_region_of, (_fields_of(region) | {"hexes": [*chain(*region.hexes)]},)),
        Formula: lambda formula: (Formula, (formula.sort, _not_sent, formula.names, formula.choices)),
    }
    pickler.dump(recipe)
    return file.getvalue()


def _fields_of(record: Map | Region) -> dict[str, Any]:
    return {field.name: getattr(record, field.name) for field in fields(record)}


def _region_of(values: dict[str, Any]) -> Region:
    numbers = values.pop("hexes")
    return Region(**values, hexes=tuple(map(Hex, numbers[::2], numbers[1::2])))


def _not_sent(_: object) -> NoReturn:
    raise RuntimeError("A pack's formulas can't be pickled, and a map is painted without them.")


def serve(questions: IO[bytes], answers: IO[bytes]) -> None:
    """Run as a worker, painting and packing each band that is asked for until the questions end."""

    def answer(value: object) -> None:
        pickle.dump(value, answers)
        answers.flush()

    start_without_display()
    with suppress(EOFError):
        make_scene, scale, area, has_time = pickle.load(questions)
        scene = make_scene()
        if has_time:
            work_out_lines(scene, scale, area)
        answer(scene.curves.worked_out)
        sheet = pickle.load(questions)(scene)
        answer(True)
        while True:
            answer(packed_band(sheet, pickle.load(questions)))
