"""Reading a picture's grid, terrain and lines."""

from random import Random

import numpy as np
import pytest
import shapely
from PIL import Image, ImageDraw

from fordwright.core.errors import InputError
from fordwright.formats.imports.picture import pixels
from fordwright.formats.imports.picture.following import follow_line
from fordwright.formats.imports.picture.groups import Groups
from fordwright.formats.imports.picture.pixels import decode
from fordwright.formats.imports.picture.reading import read_picture
from fordwright.geometry.arrays import as_points
from fordwright.geometry.lattice import Layout
from fordwright.geometry.points import Point
from fordwright.model.background import Background
from fordwright.model.edits.tracing import with_corners
from tests.formats.imports.picture.drawn import (
    BLUE,
    MAIN,
    ROAD,
    TRIBUTARY,
    draw_map,
    packed,
    shares_right,
    true_cells,
)


def apart(line, other):
    return shapely.hausdorff_distance(shapely.LineString(line), shapely.LineString(other), 0.1)


@pytest.mark.parametrize("layout", Layout)
def test_the_layout_extent_and_terrain_are_found(layout):
    drawn = draw_map(layout)
    reading = read_picture(drawn.image)
    assert (reading.layout, set(reading.cells)) == (layout, set(drawn.terrain))
    assert true_cells(drawn, reading)[1] < 0.05
    guessed = [reading.groups.terrains[group] for group in reading.groups.labels]
    assert guessed == [drawn.terrain[cell] for cell in reading.cells]


@pytest.mark.parametrize("seed", range(8))
def test_a_scaled_cropped_stretched_turned_and_compressed_picture(seed):
    random = Random(seed)
    drawn = draw_map(list(Layout)[seed % 4], (14, 11), seed=seed, colour=seed < 5).warped(
        random.uniform(0.6, 1.3), random.uniform(0.9, 1.1), random.uniform(-5, 5), random.uniform(0, 0.4)
    )
    reading = read_picture(
        decode(drawn.packed(random.choice(["JPEG", "WEBP"]), quality=random.randint(35, 80)))
    )
    cells, worst = true_cells(drawn, reading)
    assert worst < 0.1
    centres = drawn.pixels([drawn.layout.centre(cell) for cell in drawn.terrain])
    whole = (abs(centres - np.divide(drawn.image.size, 2)) < np.divide(drawn.image.size, 2) - 30).all(axis=1)
    assert {cell for cell, inside in zip(drawn.terrain, whole, strict=True) if inside} <= set(cells)
    assert set(cells) <= set(drawn.terrain)
    assert shares_right(drawn, reading).once_named >= 0.95


def gridless(kind):
    image = Image.new("RGB", (500, 400), "white")
    pen = ImageDraw.Draw(image)
    if kind == "noise":
        return Image.fromarray(np.random.default_rng(1).integers(256, size=(400, 500, 3), dtype=np.uint8))
    for y in range(0, 400, 30):
        for x in range(0, 500, 34 if kind != "squares" else 30):
            left = x + (17 if y % 60 and kind != "squares" else 0)
            if kind in ("squares", "bricks"):
                pen.rectangle((left, y, left + (30 if kind == "squares" else 34), y + 30), outline="black")
            elif kind == "text":
                pen.text((x, y), str(x * y % 997), "black")
    return image.resize((3, 2)) if kind == "tiny" else image


@pytest.mark.parametrize("kind", ["blank", "noise", "squares", "bricks", "text", "tiny"])
def test_no_grid_is_found_where_there_is_none(kind):
    assert read_picture(gridless(kind)) is None


def test_progress_rises_and_can_cancel():
    image, shares = draw_map().image, []
    read_picture(image, shares.append)
    assert len(shares) > 4
    assert shares == sorted(shares)
    with pytest.raises(ZeroDivisionError):
        read_picture(image, lambda _: 1 / 0)


def test_correcting_a_hex_corrects_those_like_it_and_no_others():
    drawn = draw_map(colour=False)
    reading = read_picture(drawn.image)
    truths = [drawn.terrain[cell] for cell in reading.cells]
    lumped = Groups(reading.groups.features, np.zeros(len(truths), int), ("plains",))
    groups = lumped.with_correction(truths.index("mountains"), "mountains")
    assert [groups.terrains[group] == "mountains" for group in groups.labels] == [
        t == "mountains" for t in truths
    ]


@pytest.mark.parametrize("degrees", [0, 3])
def test_blue_rivers_are_proposed_whole_and_run_downstream(degrees):
    drawn = draw_map(lines=True).warped(degrees=degrees)
    main, tributary = (river.points for river in read_picture(decode(drawn.packed("JPEG"))).rivers)
    assert shapely.LineString(MAIN).buffer(0.1).contains(shapely.LineString(main))
    assert main[0, 0] > 8
    assert apart(tributary, TRIBUTARY) < 0.2
    assert main[-1, 0] < 2
    assert tributary[-1, 0] < 4


@pytest.mark.parametrize("line", [ROAD, MAIN[:-1]], ids=["road", "river"])
def test_a_drawn_line_is_followed_between_two_clicks(line):
    drawn = draw_map(lines=True).warped(1.2, 1.05, -3)
    corners = (np.array([(0, 0), (1, 0), (0, 1)]) * drawn.image.size - drawn.origin) @ np.linalg.inv(
        drawn.axes
    )
    background = with_corners(Background("map.png"), *as_points(corners))
    start, end = Point(line[0][0] + 0.04, line[0][1]), Point(line[-1][0], line[-1][1] + 0.04)
    assert apart([start, *follow_line(drawn.image, background, drawn.layout, start, end), end], line) < 0.1
    assert follow_line(drawn.image, background, drawn.layout, Point(6.93, 5), Point(8.66, 7)) == ()


def test_the_hex_outline_is_not_followed():
    drawn = draw_map(lines=True, spacing=80)
    pen, road = ImageDraw.Draw(drawn.image), [(5.2, 6.5), (5.3, 7.0), (6.1, 7.4), (6.8, 7.0), (6.93, 6.5)]
    pen.line(drawn.pixels(road).ravel().tolist(), "#e0b8a0", 3)
    for cell in drawn.terrain:
        pen.polygon(drawn.pixels(drawn.layout.corners(cell)).ravel().tolist(), outline="black", width=2)
    corners = (np.array([(0, 0), (1, 0), (0, 1)]) * drawn.image.size - drawn.origin) / 80
    background = with_corners(Background("map.png"), *as_points(corners))
    start, end = Point(*road[0]), Point(*road[-1])
    as_if_gridless, followed = (
        [start, *follow_line(drawn.image, background, layout, start, end), end]
        for layout in (None, drawn.layout)
    )
    assert apart(followed, road) < 0.1 < apart(as_if_gridless, road)


def test_blue_lettering_is_not_a_river():
    drawn = draw_map(lines=True, spacing=60)
    for spot in ((3, 7), (4.9, 3.2)):
        ImageDraw.Draw(drawn.image).text(
            tuple(drawn.pixels(spot)), "River Orme the Lesser", BLUE, font_size=20
        )
    drawn_rivers = shapely.MultiLineString([MAIN, TRIBUTARY]).buffer(0.4)
    rivers = read_picture(drawn.image).rivers
    assert [drawn_rivers.contains(shapely.LineString(river.points)) for river in rivers] == [True, True]


def test_a_photograph_is_turned_upright():
    image, exif = Image.new("RGB", (40, 20)), Image.Exif()
    exif[0x0112] = 6
    assert decode(packed(image, "JPEG", exif=exif)).size == (20, 40)


@pytest.mark.parametrize(
    ("mode", "fill", "options", "seen"),
    [
        ("RGBA", (0, 0, 0, 0), {}, (255, 255, 255)),
        ("P", (9, 8, 7), {}, (9, 8, 7)),
        ("P", (9, 8, 7), {"transparency": 0}, (255, 255, 255)),
        ("I;16", 0x8000, {}, (128, 128, 128)),
        ("1", 0, {}, (0, 0, 0)),
    ],
)
def test_every_kind_of_png_is_read_as_it_looks(mode, fill, options, seen):
    assert decode(packed(Image.new(mode, (4, 4), fill), **options)).getpixel((1, 1)) == seen


def test_damaged_and_huge_pictures_are_refused(monkeypatch):
    data = draw_map().packed()
    with pytest.raises(InputError, match="cut off"):
        decode(data[:5000])
    monkeypatch.setattr(pixels, "MOST_IMAGE_PIXELS", 1000)
    with pytest.raises(InputError, match="more than 1,000 pixels"):
        decode(data)
