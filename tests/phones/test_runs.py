"""What a phone is told of a run, of what is new in a mission, and of how it went."""

from game.presenters.doors import door_cards
from game.scenes.ending.end import End
from game.words.runs import points_words

from ..driver import Keyboard
from ..runs import set_up, to_the_doors
from ..samples import stage_record
from ..scenes.test_arcade import choose, saved, through
from .handset import LOOPBACK, Handset
from .test_guests import playing


def at_the_doors(game, *names):
    to_the_doors(game := game(phones=LOOPBACK), set_up(3))
    return game, [Handset(game, name) for name in names]


def test_a_phone_shows_round_lives_and_score_but_never_before_the_laptop(game):
    game, (mira,) = at_the_doors(game, "Mira")
    keys = Keyboard(game)
    for number, win, before, after in ((2, True, 2, 2), (3, False, 2, 1), (4, False, 1, 0)):
        playing = f"Round {number} · Lives: {before} · Score: {points_words(saved(game).score)}"
        through(game, 0)
        assert mira.page["standing"] == playing
        keys.hand_off()
        keys.measure(saved(game).record.deal.code ^ (not win))
        choose(game, "onward")
        assert mira.page["standing"] == playing and not game.top.over
        game.until(lambda: game.top.over)
        score = f"Score: {points_words(game.top.run.score)}"
        result = f"Round {number} {'won' if win else 'lost'} · Lives: {after} · {score}"
        assert mira.page["standing"] == result
        choose(game, "next")
        assert mira.page["standing"] == (result if after else f"Game over · 2 rounds won · {score}")
    choose(game, "back")
    assert mira.page["standing"] == ""


def test_a_phone_shows_the_stars_once_they_have_landed_and_until_the_next_mission(game):
    game, mission, (mira,) = playing(game, "Mira")
    mira.send("measure", cell=mission.deal.code)
    game.until(lambda: game.at(End))
    assert mira.page["mission"]["ending"] and mira.page["standing"] == ""
    Keyboard(game).skip_ceremony()
    stars = game.top.record.stars
    assert stars and mira.page["standing"] == "★" * stars + "☆" * (3 - stars)
    choose(game, "again")
    assert mira.page["standing"] == ""


def test_what_a_door_brings_is_on_the_phone_in_the_briefing_and_after_it(game):
    game, (mira,) = at_the_doors(game, "Mira")
    door = door_cards(game.top.ballot, game.roster)[0]
    through(game, 0)
    assert mira.page["briefing"] == [line := f"{door.name}: {door.words}"] and door.words in game.words()
    Keyboard(game).hand_off()
    assert mira.page["mission"]["briefing"][0] == line and not mira.page["briefing"]


def test_a_campaign_missions_new_twist_is_told_once(game):
    watcher = Handset(game(stage_record(28), phones=LOOPBACK), "Ann", watching=True)
    assert sum(line.startswith("Relay") for line in watcher.page["mission"]["briefing"]) == 1
