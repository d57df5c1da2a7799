import sys
import zlib
from functools import partial

import pytest

from fordwright.model.campaign import Campaign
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
    return ExportSubject(Campaign.of(vale()), standard_rules(), None, ExportOptions())


def written(path, subject, **options):
    png.write_png(path, subject.sheet(60), 60, **options)
    return path.read_bytes()


def test_a_worker_paints_the_very_bands_that_we_would(subject):
    with band_workers(subject.sheet_recipe(60), 1) as (worker,):
        assert worker.wait_until_ready()
        for top in (300, 100):
            band = png.Band(60, top, 150, thorough=False)
            assert worker.paint(band) == png.packed_band(subject.sheet(60), band)


def test_a_file_is_the_same_whichever_bands_a_worker_takes(subject, tmp_path):
    alone = written(tmp_path / "alone.png", subject)
    with band_workers(subject.sheet_recipe(60), 1) as workers:
        assert workers[0].wait_until_ready()
        assert written(tmp_path / "shared.png", subject, workers=workers) == alone


def test_a_worker_that_fails_or_cannot_start_costs_no_band(subject, tmp_path, monkeypatch):
    alone = written(tmp_path / "alone.png", subject)
    with band_workers(partial(str, "no sheet"), 1) as workers:
        assert workers[0].wait_until_ready()
        assert written(tmp_path / "failed.png", subject, workers=workers) == alone
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    with band_workers(subject.sheet_recipe(60), 1) as workers:
        assert workers == []


def test_cancelling_stops_the_workers(subject, tmp_path):
    def cancel(share):
        raise InterruptedError

    with band_workers(subject.sheet_recipe(60), 1) as workers:
        with pytest.raises(InterruptedError):
            written(tmp_path / "map.png", subject, progress=cancel, workers=workers)
        assert workers[0].paint(png.Band(60, 0, 10, thorough=False)) is None


@pytest.mark.parametrize("quickly", [False, True])
def test_the_bands_join_into_one_stream_with_a_true_checksum(subject, tmp_path, quickly):
    data, stream = written(tmp_path / "map.png", subject, quickly=quickly)[8:], b""
    while data:
        length = int.from_bytes(data[:4])
        stream += data[8 : 8 + length] if data[4:8] == b"IDAT" else b""
        data = data[length + 12 :]
    width, height = png.size_of(subject.sheet(60).bounds, 60)
    assert len(zlib.decompress(stream)) == height * (1 + 3 * width)
