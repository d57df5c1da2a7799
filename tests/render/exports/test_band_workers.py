import sys
import zlib
from contextlib import contextmanager
from functools import partial

import pytest

from fordwright.geometry.lattice import Hex
from fordwright.model.campaign import Campaign
from fordwright.model.features import Region
from fordwright.render import png
from fordwright.render.exports.band_workers import band_workers
from fordwright.render.exports.options import ExportOptions
from fordwright.render.exports.subject import ExportSubject
from fordwright.rules.packs import standard_rules
from tests.render.painted import vale

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture
def subject(monkeypatch):
    monkeypatch.setattr(png, "_BAND_PIXELS", 70_000)
    shown = vale().with_item(
        Region("march", "The March", kind="realm", hexes=(Hex(2, 4), Hex(3, 4), Hex(3, 5)))
    )
    return ExportSubject(Campaign.of(shown), standard_rules(), None, ExportOptions())


@contextmanager
def one_worker(subject, make_sheet=None):
    with band_workers(subject, 60, 1) as (worker,):
        worker.take_up(make_sheet or partial(subject.sheet_recipe(60), names=subject.sheet(60).names))
        yield worker


def already_waiting(worker):
    """So that it takes some bands, however slow it was to start."""
    assert worker.wait_until_ready()
    worker.wait_until_ready = lambda: True
    return [worker]


def written(path, subject, **options):
    png.write_png(path, subject.sheet(60), 60, **options)
    return path.read_bytes()


def test_a_worker_paints_the_very_bands_that_we_would(subject):
    with one_worker(subject) as worker:
        assert worker.wait_until_ready()
        for top in (300, 100):
            band = png.ImageBand(60, top, 150, thorough=False)
            assert worker.paint(band) == png.packed_band(subject.sheet(60), band)


def test_a_file_is_the_same_whichever_bands_a_worker_takes(subject, tmp_path):
    alone = written(tmp_path / "alone.png", subject)
    with one_worker(subject) as worker:
        assert written(tmp_path / "shared.png", subject, workers=already_waiting(worker)) == alone


def test_curves_from_a_worker_are_the_ones_that_we_would_make(subject, tmp_path, monkeypatch):
    monkeypatch.setattr("fordwright.render.exports.band_workers._MANY_NAMES", 0)
    other = ExportSubject(subject.campaign, subject.rules, None, subject.options)
    with one_worker(subject) as worker:
        assert worker.wait_until_ready()
        worker.give_curves(other.scene)
    assert all(other.scene.curves.worked_out)
    assert written(tmp_path / "given.png", other) == written(tmp_path / "alone.png", subject)


def test_a_worker_that_fails_or_cannot_start_costs_no_band(subject, tmp_path, monkeypatch):
    alone = written(tmp_path / "alone.png", subject)
    with one_worker(subject, str) as worker:
        assert written(tmp_path / "failed.png", subject, workers=already_waiting(worker)) == alone
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    with band_workers(subject, 60, 1) as workers:
        assert workers == []


def test_cancelling_stops_the_workers(subject, tmp_path):
    def cancel(share):
        raise InterruptedError

    with one_worker(subject) as worker:
        with pytest.raises(InterruptedError):
            written(tmp_path / "map.png", subject, progress=cancel, workers=[worker])
        assert worker.paint(png.ImageBand(60, 0, 10, thorough=False)) is None


@pytest.mark.parametrize("quickly", [False, True])
def test_the_bands_join_into_one_stream_with_a_true_checksum(subject, tmp_path, quickly):
    data, stream = written(tmp_path / "map.png", subject, quickly=quickly)[8:], b""
    while data:
        length = int.from_bytes(data[:4])
        stream += data[8 : 8 + length] if data[4:8] == b"IDAT" else b""
        data = data[length + 12 :]
    width, height = png.size_of(subject.sheet(60).bounds, 60)
    assert len(zlib.decompress(stream)) == height * (1 + 3 * width)
