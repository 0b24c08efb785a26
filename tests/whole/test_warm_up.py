import pytest

from game.ui.draw import pictures

from ..driver import Keyboard


@pytest.mark.parametrize("people", ["people 1", "people 6"])
def test_a_hand_off_prepares_its_board_unseen_and_unheard(game, people):
    game = game()
    keys = Keyboard(game)
    for key in ("play", people, "start"):
        keys.choose(key)
    before = (game.pixels(), list(game.sounds), game.table.hand_off)
    game.do_chores()
    assert (game.pixels(), game.sounds, game.table.hand_off) == before
    made = pictures.sprite.cache_info().misses
    keys.hand_off()
    game.picture()
    assert pictures.sprite.cache_info().misses == made
