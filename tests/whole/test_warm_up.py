import shutil

import pytest

from game.scenes.board.climax import Climax
from game.ui.draw import pictures

from ..driver import Keyboard
from ..samples import DATA, long_mission, record_of


@pytest.mark.parametrize("people", ["people 1", "people 6"])
def test_a_hand_off_prepares_its_board_unseen_and_unheard(game, people):
    game = game()
    keys = Keyboard(game)
    for key in ("play", people, "start"):
        keys.choose(key)
    before = (game.pixels(), list(game.sounds), game.table.hand_off)
    game.do_idle_work()
    assert (game.pixels(), game.sounds, game.table.hand_off) == before
    made = pictures.sprite.cache_info().misses
    keys.hand_off()
    game.picture()
    assert pictures.sprite.cache_info().misses == made


@pytest.mark.parametrize("folder", [None, "folder-1.0", "folder-2.0"])
def test_the_title_prepares_what_follows_it_whatever_is_stored(game, tmp_path, folder):
    if folder:
        shutil.copytree(DATA / "released" / folder, tmp_path / "data")
    game = game(folder=tmp_path / "data")
    before = game.pixels()
    game.do_idle_work()
    assert game.pixels() == before


def test_the_board_can_be_prepared_under_a_measurement_on_the_first_turn(game):
    game = game(record_of(long_mission(4, 0)))
    game.pause()
    game.key("m")
    Keyboard(game).agree()
    game.picture()
    game.do_idle_work()
    assert game.at(Climax)


@pytest.mark.parametrize("entry", ["play", "campaign", "learn"])
def test_what_the_title_prepares_is_still_there_when_it_is_needed(game, monkeypatch, entry):
    made, add = [], pictures.SHELF.add
    monkeypatch.setattr(pictures.SHELF, "add", lambda key, picture: made.append(key) or add(key, picture))
    pictures.SHELF.clear()
    game = game()
    game.picture()
    game.do_idle_work()
    Keyboard(game).choose(entry)
    game.picture()
    assert len(made) == len(set(made)) > 100
