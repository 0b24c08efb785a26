import pygame
import pytest

from game.play.kinds import Campaign, Free, Puzzle
from game.rules.codes import GRADES
from game.rules.rule_sets import Level, preset
from game.rules.stages import CHAPTER, stage_rules
from game.scenes.board.card_draw import CardDraw
from game.scenes.ending.end import End
from game.storage.assets import ASSETS
from game.ui import theme
from game.ui.places import FINALE_PLACES, WRECKED, Place, Scenery, palette_of, place_of

from ..driver import Keyboard
from ..samples import SCENERIES, example, long_mission, record_of
from ..scenes.test_layout import backdrop, contrast, luminance


def test_each_level_and_chapter_has_a_place_of_its_own():
    levels = [place_of(Free(), preset(level, 4)) for level in Level]
    stages = [place_of(Campaign(number), stage_rules(number, 4)) for number in range(1, 41)]
    assert stages == [place for place in stages[::CHAPTER] for _ in range(CHAPTER)]
    assert sorted([Place.LAB, *levels, *stages[::CHAPTER], *FINALE_PLACES], key=str) == sorted(Place, key=str)
    assert Place.LAB not in {place_of(Puzzle(grade), preset(Level.GROUND, 4)) for grade in GRADES}


def test_a_finale_has_its_chapters_music_and_a_palette_of_its_own():
    for chapter, finale in enumerate(FINALE_PLACES):
        stage = chapter * CHAPTER + 1
        by_day = place_of(Campaign(stage), stage_rules(stage, 4))
        assert Scenery(finale, 2).tune == Scenery(by_day, 2).tune == Scenery(by_day, 2).name
        assert palette_of(finale) != palette_of(by_day)


def test_there_is_a_different_picture_for_every_place_and_damage():
    files = list((ASSETS / "places").iterdir())
    assert {path.stem for path in files} == {scenery.name for scenery in SCENERIES}
    assert len({path.read_bytes() for path in files}) == len(files)


@pytest.mark.parametrize("scenery", SCENERIES, ids=lambda scenery: scenery.name)
def test_no_spot_of_a_backdrop_is_too_bright_for_text_or_as_bright_as_a_cell(scenery):
    picture, palette = backdrop(scenery, theme.STAGE), palette_of(scenery.place)
    picture.fill("black", (0, 0, 88, 80))  # the free corner, with its siren
    inside = pygame.transform.smoothscale(picture.subsurface(16, 16, 1888, 1048), (236, 131))
    spots = {tuple(inside.get_at((x, y))) for x in range(inside.width) for y in range(inside.height)}
    brightest = max(spots, key=luminance.__wrapped__)
    for colour in (palette.text, palette.soft, palette.accent, palette.mint, palette.danger):
        assert contrast(colour, brightest) >= 4.5
    assert luminance(brightest) < 0.8 * luminance(palette.cells[0])


@pytest.mark.parametrize("place", Place)
def test_a_palette_keeps_the_colours_that_mean_something(place):
    palette, normal = palette_of(place), theme.NORMAL
    assert (palette.seats, palette.mint, palette.danger) == (normal.seats, normal.mint, normal.danger)
    assert min(contrast(seat, palette.panel) for seat in palette.seats) >= 4.5
    assert contrast(palette.cells[0], palette.cells[2]) > 0.97 * contrast(normal.cells[0], normal.cells[2])


@pytest.mark.parametrize("size", [(1, 1), (700, 900), (1366, 768), (2560, 1600), (3440, 1440), (4000, 1)])
def test_a_backdrop_covers_any_window(size):
    picture = backdrop(Scenery(Place.CAVERN), size)
    assert all(picture.get_at((size[0] * third // 3, size[1] // 2)).b for third in (1, 2))


def test_a_mission_keeps_its_place_from_the_briefing_to_the_end(game):
    game = game()
    keys, stack, seen = Keyboard(game), game.room.stack, set()
    for key in ("play", "excited"):
        keys.choose(key)
    assert stack.scenery == Scenery()
    keys.choose("start")
    game.room.sound.follow = lambda settings, scenery, effects: seen.add(
        (type(game.top).__name__, scenery.place)
    )
    game.pause()
    keys.choose("deal")
    keys.hand_off()
    keys.measure(0)
    game.pause()
    assert {place for _, place in seen} == {Place.CITY}
    assert {name for name, _ in seen} >= {"HandOff", "Curtain", "CardDraw", "Board", "Climax", "End"}
    game.app.router.title()
    assert stack.scenery == Scenery()


def test_a_strike_does_its_damage_only_once_it_is_shown(game):
    game = game(record_of(long_mission(4, 0)))
    game.settle()
    seen = []
    game.room.sound.follow = lambda settings, scenery, effects: seen.append(
        (game.at(CardDraw) and game.top.face_up, game.table.view.strikes, scenery.damage)
    )
    corner = game.picture().get_at((30, 30))
    Keyboard(game).turn()
    assert (False, 1, 0) in seen
    assert next(each for each in seen if each[2]) == (True, 1, 1)
    assert game.picture().get_at((30, 30)) != corner
    game.key("f1")
    assert game.room.stack.scenery == Scenery(Place.REACTOR, 1)


def test_the_third_noise_wrecks_the_place_and_a_win_mends_it(game):
    lost = game(example("decohered"))
    assert lost.at(End) and lost.room.stack.scenery.damage == WRECKED
    mission = long_mission(4, 3)
    won = game(record_of(mission))
    won.settle()
    assert won.room.stack.scenery.damage == 1
    Keyboard(won).measure(mission.deal.code)
    assert won.room.stack.scenery == Scenery(Place.REACTOR, 0)


def test_high_contrast_looks_the_same_everywhere(game):
    game = game(record_of(long_mission(4, 0)), high_contrast=True, reduced_motion=True)
    game.settle()
    before = game.pixels()
    game.room.stack.setting = Scenery(Place.SEA, 2)
    assert game.pixels() == before


def test_a_strikes_damage_is_loaded_once(game):
    game = game(record_of(long_mission(4, 0)))
    game.settle()
    game.picture()
    Keyboard(game).turn()
    assert game.room.stack.scenery == Scenery(Place.REACTOR, 1)
    assert [game.app.screen.prepare(game.room.stack.scenery) for _ in range(2)] == [True, False]
