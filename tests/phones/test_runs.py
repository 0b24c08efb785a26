"""What a phone is told of a run, of what is new in a mission, and of how it went."""

import pytest

from game.play.ballot import Ballot
from game.play.roster import Roster
from game.presenters.doors import door_cards
from game.rules.arcade import deal_round, doors_after
from game.rules.codes import RunCode
from game.rules.rule_sets import TEAM_SIZES
from game.rules.twists import Twist
from game.rules.views import public_view
from game.scenes.ending.end import End
from game.scenes.ending.programme import Act
from game.ui import theme
from game.words.runs import points_words

from ..driver import Keyboard
from ..runs import crew_after, set_up, to_the_doors
from ..samples import stage_record
from ..scenes.test_arcade import choose, saved, through
from ..scenes.test_finales import on_the_map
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
        assert mira.page["standing"] == (result if after else f"A new high score! · 2 rounds won · {score}")
    choose(game, "back")
    assert mira.page["standing"] == ""


def test_a_phone_shows_the_stars_once_they_have_landed_and_until_the_next_mission(game):
    game, mission, (mira,) = playing(game, "Mira")
    mira.send("measure", cell=mission.deal.code)
    game.until(lambda: game.at(End))
    assert mira.page["mission"]["ending"] and mira.page["standing"] == ""
    game.until(lambda: game.top.programme.beat.act is Act.STAR)
    game.ticks(2)
    assert mira.page["standing"] == ""
    Keyboard(game).skip_ceremony()
    stars = game.top.record.stars
    assert stars and mira.page["standing"] == "★" * stars + "☆" * (3 - stars)
    choose(game, "again")
    assert mira.page["standing"] == ""


def test_what_a_door_brings_is_on_the_phone_in_the_briefing_and_after_it(game):
    game, (mira,) = at_the_doors(game, "Mira")
    door = door_cards(game.top.ballot, game.roster)[0]
    through(game, 0)
    line, turn, _ = mira.page["briefing"]
    assert line == f"{door.name}: {door.words}" and door.words in game.words() and turn.startswith("A turn:")
    Keyboard(game).hand_off()
    assert mira.page["mission"]["briefing"][0] == line and not mira.page["briefing"]


def test_a_campaign_missions_new_twist_is_told_once(game):
    watcher = Handset(game(stage_record(28), phones=LOOPBACK), "Ann", watching=True)
    assert sum(line.startswith("Relay") for line in watcher.page["mission"]["briefing"]) == 1


def test_a_phone_keeps_the_seal_until_the_laptop_has_broken_it(game):
    game = on_the_map(game(phones=LOOPBACK), crew_after(0)._replace(stars={1: 3, 2: 3}, latest=2))
    mira = Handset(choose(game, "mission 3"), "Mira")
    choose(game, "start")
    assert not mira.page["briefing"] and not game.top.over
    game.until(lambda: game.top.over)
    assert mira.page["briefing"][0].startswith("Band")


def test_a_phone_follows_a_finales_rounds_and_drops_them_once_it_is_won(game):
    game = choose(on_the_map(game(phones=LOOPBACK), crew_after(1, finales=0)), "finale 1", "start")
    ann, told = Handset(game, "Ann", watching=True), []
    for win in (True, False, True):
        Keyboard(choose(game, "next")).hand_off()
        Keyboard(game).measure(saved(game).record.deal.code ^ (not win))
        choose(game, "onward")
        told.append(ann.page["standing"])
    assert told == ["Round 1 won · Lives: 2", "Round 2 lost · Lives: 1", ""]


def test_a_score_cannot_break_between_its_thousands():
    assert points_words(8600) == "8\N{NO-BREAK SPACE}600"


def test_the_doors_say_for_a_moment_who_has_come_or_gone(game):
    game, _ = at_the_doors(game)
    ann = Handset(game, "Ann")
    assert "Ann has joined." in game.words() and "pick a door" not in game.words()
    ann.send("leave")
    assert "Ann has left." in game.words()
    game.ticks(theme.ARRIVAL)
    assert "Ann" not in game.words() and "pick a door" in game.words()


def test_the_board_says_who_has_come_or_gone_without_a_seat(game):
    game, _, (mira,) = playing(game, "Mira")
    ann = Handset(game, "Ann")
    for key in ("left", "t", "escape", "right"):
        game.key(key)
        assert "Ann has joined." in game.words()
    ann.send("leave")
    assert "Ann has left." in game.words() and "To win, measure" in game.words()
    game.ticks(theme.ARRIVAL)
    assert "Ann" not in game.words()
    mira.send("laptop")
    assert "Mira has left" not in game.words()


@pytest.mark.parametrize("seats", TEAM_SIZES)
def test_the_observers_door_promises_the_safe_turns_that_the_board_then_counts(seats):
    code = RunCode(seats, 1)
    door = doors_after(code, [])[2]._replace(novelty=Twist.OBSERVER)
    (card,) = door_cards(Ballot((), (door,)), Roster(set_up(seats).seats))
    turns = [0, *public_view(deal_round(code, [door], (False,) * seats)).safe_turns]
    each = sorted({sum(turn % seats == seat for turn in turns) for seat in range(seats)})
    assert card.turns == f"Safe turns each: {'–'.join(map(str, each))}"


@pytest.mark.parametrize("phones", [LOOPBACK, None])
def test_the_doors_list_the_seats_only_where_a_phone_could_take_one(game, phones):
    to_the_doors(game := game(phones=phones), set_up(3))
    assert ("Theo" in game.words()) == bool(phones)


def test_a_newcomer_cannot_take_the_face_that_somebody_has_played_with(game):
    game, (mira,) = at_the_doors(game, "Mira")
    through(game, 0)
    Keyboard(game).hand_off()
    Keyboard(game).measure(saved(game).record.deal.code)
    choose(game, "onward")
    game.until(lambda: game.top.over)
    choose(game, "next")
    worn = mira.page["character"]
    assert worn in [role["character"] for role in Handset(game, "Ann").page["cast"] if role["taken"]]


def test_a_new_seat_does_not_look_like_the_one_that_was_just_removed():
    roster = Roster(set_up(4).seats)
    roster.remove(roster.chairs[1])
    roster.add_seat(bot=False)
    assert [seat.colour for seat in roster.seats] == [0, 2, 3, 4]
