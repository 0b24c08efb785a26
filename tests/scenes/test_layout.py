"""Every scene and overlay, at every size: no text cut off, overlapping, too small or too faint."""

import re
from functools import cache
from itertools import product

import pygame
import pytest

from game.scenes.parts.grid import AREA
from game.ui import theme
from game.ui.draw import pictures
from game.ui.draw.backdrop import paint_backdrop
from game.ui.draw.fonts import MISSING, runs
from game.ui.places import Place, palette_of
from game.ui.screen import compose, look_of
from game.ui.theme import Face
from game.words.language import LANGUAGES

from ..driver import Keyboard
from ..effort import effort
from ..samples import LONGEST_NAMES, NAMES, SCENERIES, long_mission, record_of
from ..tour import tour

SIZES = [(1280, 720), (1366, 768), (1920, 1080), (2256, 1504), (2560, 1600), (3440, 1440), (3840, 2160)]
ROOMY_NAMES = ("Maximilianne", "Guadalupe Mª", "Jean-Édouard", "佐々木さくら", "Adébáyọ̀", "Christopher")
TABLES = [(6, LONGEST_NAMES), (2, LONGEST_NAMES), *effort([], [(4, NAMES)])]


def ink(label):
    picture, place = label.blit
    return picture.get_bounding_rect(128).move(place)


def faults(canvas):
    screen, scale = pygame.Rect((0, 0), canvas.viewport.size), canvas.viewport.scale
    margins = canvas.viewport.pixels(AREA)
    boxes = [ink(label) for label in canvas.labels]
    for index, (label, box) in enumerate(zip(canvas.labels, boxes, strict=True)):
        in_margin = re.fullmatch(r"[01]{4}|[A-P]|\d\d?", label.words) and box.right < margins.right
        if label.cut or not screen.contains(box):
            yield f"cut off: {label.words}"
        if label.size < round((20 if in_margin else 26) * scale):
            yield f"too small: {label.words}"
        if any(MISSING in run.text for run in runs(label.words, Face.BODY)):
            yield f"no glyph: {label.words}"
        for other in box.collidelistall(boxes[:index]):
            yield f"overlap: {label.words} / {canvas.labels[other].words}"


def faults_at(game, sizes):
    for size, large_text in product(sizes, (False, True)):
        canvas = compose(game.room, look_of(game.room, size)._replace(large_text=large_text))
        yield from ((size, fault) for fault in faults(canvas))


@pytest.mark.parametrize("language", list(LANGUAGES)[1:])
def test_text_fits_in_every_language(tmp_path, language):
    stops = tour(tmp_path, 6, ROOMY_NAMES, language=language)
    found = {(stop, fault) for stop, game in stops for _, fault in faults_at(game, SIZES[:1])}
    assert not found, "\n".join(map(str, sorted(found)))


@pytest.mark.parametrize(("seats", "names"), TABLES)
def test_text_fits(tmp_path, seats, names):
    found, stops = set(), 0
    for stop, game in tour(tmp_path, seats, names):
        stops += 1
        found |= {
            (stop, *fault)
            for fault in faults_at(game, effort(SIZES[:3:2], SIZES) if seats == 6 else SIZES[:1])
        }
        boxes = [button.box for button in game.top.buttons() if button.focusable]
        found |= {(stop, "buttons overlap") for box in boxes if len(box.collidelistall(boxes)) > 1}
    assert stops > 55
    assert not found, "\n".join(map(str, sorted(found, key=str)))


@cache
def luminance(colour):
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in pygame.Color(colour).normalized[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted([luminance(one), luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


def backdrop(scenery, size):
    paint_backdrop(surface := pygame.Surface(size), scenery)
    return surface


def faint_text(canvas, backdrops, least):
    """Each line is tried at points all along it, with the scene's other pictures laid over each backdrop."""
    text, layers = {label.blit for label in canvas.labels}, pygame.Surface(SIZES[0], pygame.SRCALPHA)
    for blit in canvas.blits:
        if blit not in text:
            pictures.paint(layers, *blit)
    for label in canvas.labels:
        box = ink(label)
        points = [(x, y) for x in range(box.left, box.right, 12) for y in (box.top, box.centery)]
        over = [(point, layers.get_at(point)) for point in points]
        over = over[:1] + [(point, colour) for point, colour in over if colour.a < 255]
        for name, picture in backdrops.items():
            behind = {tuple(picture.get_at(point).lerp(colour, colour.a / 255)) for point, colour in over}
            if (ratio := min((contrast(label.colour, each) for each in behind), default=least)) < least:
                yield name, label.words, round(ratio, 2)


def test_text_stands_out_in_every_place_at_every_damage_and_in_high_contrast(tmp_path):
    plain = pygame.Surface(SIZES[0])
    plain.fill(theme.HIGH_CONTRAST.ink)
    backdrops, faint = {place: {} for place in Place}, {}
    for scenery in SCENERIES:
        backdrops[scenery.place][scenery.name] = backdrop(scenery, SIZES[0])
    for number, (stop, game) in enumerate(tour(tmp_path, 6, NAMES)):
        look, in_menus = look_of(game.room, SIZES[0]), game.room.stack.setting.place is Place.LAB
        places = [place for place in Place if (place is Place.LAB) == in_menus]
        stark = compose(game.room, look._replace(palette=theme.HIGH_CONTRAST))
        faint |= {
            (stop, words): (ratio, name) for name, words, ratio in faint_text(stark, {"plain": plain}, 7)
        }
        step = min(len(places), effort(4, 1))  # neighbouring stops are much alike, and share the places out
        for place in places[number % step :: step]:
            canvas = compose(game.room, look._replace(palette=palette_of(place)))
            for name, words, ratio in faint_text(canvas, backdrops[place], 4.5):
                faint[stop, words] = min((ratio, name), faint.get((stop, words), (ratio, name)))
    assert not faint, "\n".join(map(str, faint.items()))


def test_the_mended_picture_equals_one_drawn_afresh(tmp_path):
    for stop, game in tour(tmp_path, 5, NAMES, reduced_motion=True, size=(1366, 768)):
        game.app.draw(game.surface)
        mended = game.surface.get_buffer().raw
        game.app.screen.look = None
        same = game.pixels() == mended
        assert same, stop


def test_motion_leaves_no_trail(game):
    mission = long_mission(6, 12)
    game = game(record_of(mission), size=(800, 450))
    plain_ticks, compared = game.ticks, []

    def drawing_ticks(number):
        for _ in range(number):
            plain_ticks(1)
            if game.app.draw(game.surface) and game.top.age % 7 == 0:
                compared.append(game.surface.get_buffer().raw == game.pixels())

    game.ticks = drawing_ticks
    game.pause()
    Keyboard(game).turn()
    Keyboard(game).measure(mission.deal.code)
    game.ticks(300)
    assert len(compared) > 80 and all(compared)
