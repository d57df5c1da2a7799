"""Further processes that paint bands of a large PNG. Threads would not help: QPainter holds Python's lock.

Each is this program, run with `--paint-bands`. It is sent a recipe for the sheet, and then asked for bands.
Those that it does not deliver, for whatever reason, are painted by the exporting process.
"""

import pickle
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import fields
from functools import partial
from importlib import import_module
from io import BytesIO
from threading import Thread
from typing import IO, NoReturn

from fordwright.core.frozen import FrozenMap
from fordwright.core.processes import Process, end, other_cores, painter, spare_painters
from fordwright.model.map import Map
from fordwright.render.drawing import Drawing
from fordwright.render.headless import start_without_display
from fordwright.render.png import BandWorker, ImageBand, PackedBand, packed_band
from fordwright.rules.formulas import Formula

_MOST_WORKERS = 3
_SECONDS_FOR_A_SPARE = 0.4
_SECONDS_FOR_EACH = 2.5
"""Of painting. With less to do, a worker would hardly have started before it was over."""


def workers_for(seconds: float) -> int:
    """Return how many are worth starting for painting that would take one core about this long."""
    started = spare_painters() if seconds > _SECONDS_FOR_A_SPARE else 0
    return max(started, min(other_cores(), _MOST_WORKERS, int(seconds / _SECONDS_FOR_EACH)))


class _Worker:
    def __init__(self, process: Process, recipe: bytes) -> None:
        assert process.stdin
        assert process.stdout
        self._process, self._questions, self._answers = process, process.stdin, process.stdout
        self._sending = Thread(target=self._get_ready, args=[recipe])
        self._is_ready = False
        self._sending.start()

    def _get_ready(self, recipe: bytes) -> None:
        self._is_ready = self._ask(recipe) is True

    def wait_until_ready(self) -> bool:
        self._sending.join()
        return self._is_ready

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
def band_workers(recipe: Callable[[], Drawing], count: int) -> Iterator[list[BandWorker]]:
    """Start so many workers, if they can be started. The recipe is pickled for them."""
    with ExitStack() as stack:
        processes = []
        with suppress(OSError):
            for _ in range(count):
                processes.append(process := painter())
                stack.callback(end, process)
        sent = _pickled(recipe) if processes else b""
        workers: list[BandWorker] = [_Worker(process, sent) for process in processes]
        for worker in workers:
            stack.callback(worker.stop)
        yield workers


def _pickled(recipe: Callable[[], Drawing]) -> bytes:
    pickler = pickle.Pickler(file := BytesIO())
    pickler.dispatch_table = {
        # These two keep what they have worked out, and a hash would be wrong in another process.
        FrozenMap: lambda mapping: (FrozenMap, (dict(mapping),)),
        Map: lambda shown: (partial(Map, **{it.name: getattr(shown, it.name) for it in fields(shown)}), ()),
        Formula: lambda formula: (Formula, (formula.sort, _not_sent, formula.names, formula.choices)),
    }
    pickler.dump(recipe)
    return file.getvalue()


def _not_sent(_: object) -> NoReturn:
    raise RuntimeError("A pack's formulas can't be pickled, and a map is painted without them.")


def serve(questions: IO[bytes], answers: IO[bytes]) -> None:
    """Run as a worker, painting and packing each band that is asked for until the questions end."""

    def answer(value: object) -> None:
        pickle.dump(value, answers)
        answers.flush()

    import_module("fordwright.render.exports.subject")  # Now, while the recipe is still to come.
    start_without_display()
    with suppress(EOFError):
        sheet = pickle.load(questions)()
        answer(True)
        while True:
            answer(packed_band(sheet, pickle.load(questions)))
