import ast
from array import array
from itertools import pairwise

import pygame
import pytest

from game.rules.deck import Card
from game.rules.mission import Outcome
from game.storage.assets import ASSETS
from game.storage.settings import Settings
from game.ui.places import Place, Scenery
from game.ui.sound import Sound
from game.words.remarks import MANNERS

from ..samples import ROOT, SCENERIES

EFFECTS = sorted((ASSETS / "sounds").glob("*.ogg"))
MUSIC = sorted((ASSETS / "sounds" / "music").glob("*.ogg"))
RATE = 22_050
# What stands in the braces of a name that the game puts together.
ENDINGS = {"holds-": range(1, 6), "star-": range(1, 4), "voice-": MANNERS}


def samples(path):
    pygame.mixer.quit()
    pygame.mixer.init(RATE, channels=1, allowedchanges=0)
    sound = array("h", pygame.Sound(path).get_raw())
    pygame.mixer.quit()
    return sound


@pytest.mark.parametrize("path", EFFECTS, ids=lambda path: path.stem)
def test_an_effect_neither_clips_nor_clicks(path):
    sound = samples(path)
    assert 2000 < max(map(abs, sound)) < 26_000
    assert max(abs(sound[0]), abs(sound[-1])) < 400


@pytest.mark.parametrize("path", MUSIC, ids=lambda path: path.stem)
def test_a_tune_leaves_room_for_effects_and_has_no_seam(path):
    sound = samples(path)
    assert 2000 < max(map(abs, sound)) < 16_000
    nearby = (abs(a - b) for side in (sound[-200:], sound[:200]) for a, b in pairwise(side))
    assert abs(sound[0] - sound[-1]) <= max(nearby)
    assert max(map(abs, sound[-200:])) > 50 < max(map(abs, sound[:200]))


def test_every_effect_is_different():
    assert len({samples(path).tobytes() for path in EFFECTS}) == len(EFFECTS)


def test_there_is_a_tune_for_every_place_and_damage():
    assert {path.stem for path in MUSIC} == {scenery.tune for scenery in SCENERIES}


def names_in(node):
    """The names that an expression can come to, as far as they are written in it."""
    match node:
        case ast.Constant(str(name)):
            yield name
        case ast.JoinedStr([ast.Constant(start), *_]):
            yield from (f"{start}{ending}" for ending in ENDINGS[start])
        case ast.IfExp(_, one, other):
            yield from (*names_in(one), *names_in(other))
        case ast.Dict(_, values) | ast.Call(ast.Attribute(_, "get"), [_, *values]):
            yield from (name for each in values for name in names_in(each))


def test_every_sound_that_the_game_plays_exists():
    played = {each.value for each in (*Card, *Outcome) if each is not Outcome.PLAYING}
    for path in (ROOT / "game").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Attribute(_, "play") | ast.Name("play"), [name]) | ast.keyword(
                    "sound", name
                ):
                    played.update(names_in(name))
                case ast.Assign([ast.Name("sound" | "sounds")], names):
                    played.update(names_in(names))
    assert {"gate", "circle", "move", "cracked"} <= played
    assert not played - {""} - {path.stem for path in EFFECTS}


def test_a_finale_finds_its_music():
    sound = Sound()
    list(sound.start())
    sound.follow(Settings(music_volume=30), Scenery(Place.ECLIPSE, 1), effects=True)
    assert pygame.mixer.music.get_busy()
    pygame.mixer.quit()


def test_volumes_and_mute():
    sound, scenery = Sound(), Scenery(Place.SEA, 2)
    list(sound.start())
    sound.follow(Settings(music_volume=30, effects_volume=0), scenery, effects=True)
    sound.play("gate")
    assert pygame.mixer.music.get_busy() and not pygame.mixer.get_busy()
    sound.follow(Settings(music_volume=0), scenery, effects=True)
    sound.play("won")
    assert pygame.mixer.get_busy() and not pygame.mixer.music.get_busy()
    pygame.mixer.stop()
    sound.follow(Settings(mute=True), Scenery(), effects=True)
    sound.play("won")
    assert not pygame.mixer.get_busy() and not pygame.mixer.music.get_busy()
    pygame.mixer.quit()
