import pytest

from game import warm_up
from game.ui import pictures

from ..driver import Keyboard


@pytest.mark.parametrize("people", ["people 1", "people 6"])
def test_a_hand_off_prepares_its_board_unseen_and_unheard(game, people):
    game = game()
    keys = Keyboard(game)
    for key in ("Play", people, "start"):
        keys.choose(key)
    before = (game.pixels(), list(game.sounds), game.table.hand_off)
    list(warm_up.large_pictures(game.app))
    assert (game.pixels(), game.sounds, game.table.hand_off) == before
    made = pictures.sprite.cache_info().misses
    keys.hand_off()
    game.picture()
    assert pictures.sprite.cache_info().misses == made
