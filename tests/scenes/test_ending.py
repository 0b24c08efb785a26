"""The ceremony, and the report behind it."""

import pytest
from pygame import Rect

from game.deduction.notebook import Assist
from game.play.debrief import rated
from game.scenes.ending.end import End
from game.scenes.learn.lessons import lesson_record
from game.scenes.menus.title import Title
from game.ui import theme
from game.words.awards import TITLES
from game.words.endings import next_star_words

from ..driver import Keyboard, Mouse
from ..samples import example, long_mission, record_of


def test_the_clues_then_the_stars_then_the_awards(game):
    game = game(example("won", stars=3))
    end, counts = game.top, []
    while not end.programme.over:
        game.ticks(1)
        game.app.draw(game.surface)
        if end.age % 9 == 0:
            game.check_picture()
        if end.programme.age == 60 and "left" in (words := game.words().split()):
            counts.append(int(words[words.index("left") - 2]))
    assert counts == [128, 32, 16, 8, 2, 1, 1]
    assert game.sounds == [*["clue"] * 6, "proven", "star-1", "star-2", "star-3", *["award"] * 3]
    assert all(TITLES[award.medal]() in game.words() for award in end.awards)


@pytest.mark.parametrize("press", ["return", "escape", "click"])
@pytest.mark.parametrize("ticks", [1, 400, 750])
def test_one_press_skips_it_all_and_mashing_does_nothing_else(game, press, ticks):
    game = game(example("won"))
    game.ticks(ticks)
    assert not game.top.programme.over
    for _ in range(6):
        game.click(Rect(1800, 1030, 4, 4)) if press == "click" else game.key(press)
        assert game.at(End) and game.top.programme.over and not game.top.reporting
        game.ticks(theme.GUARD - 2)


def test_a_skip_that_comes_just_too_late_does_nothing(game):
    game = game(example("won"))
    game.until(lambda: game.top.programme.over)
    game.ticks(5)
    game.key("return")
    assert game.at(End)


@pytest.mark.parametrize("hands", [Keyboard, Mouse])
def test_the_report_is_one_press_away_and_back_closes_it_first(game, hands):
    game = game(example("missed", mission_code="ABCDEFGHJK"))
    game.key("return")
    game.pause()
    assert "breaks" in game.words() and "Mission code" not in game.words()
    hands(game).choose("details")
    assert "Mission code" in game.words() and "had ruled it out" in game.words()
    game.point(game.button("copy").box)
    game.key("escape", "escape")
    assert game.at(End) and not game.top.reporting and game.top.focus.key == "details"
    game.pause()
    game.key("escape")
    assert game.at(Title)


def test_the_tutorial_does_not_say_that_it_could_have_been_quicker(game):
    lesson, other = lesson_record(), long_mission(3, 12)
    for mission, told in ((lesson.mission, False), (other, True)):
        playing = game(record_of(mission.measure(mission.deal.code)))
        playing.key("return")
        playing.pause()
        Keyboard(playing).choose("details")
        assert any(words in playing.words() for words in ("first be certain", "have been certain")) == told
        assert ("'s gate on" in playing.words()) == told


@pytest.mark.parametrize(
    ("changes", "line"),
    [
        ({"par": 99}, "That was certain. All three stars!"),
        ({"par": 9}, "That was certain. For three stars: measure by turn 10."),
        ({"par": 99, "hints": 1}, "That was certain. For three stars: take no hint."),
        (
            {"par": 9, "assist": Assist.FULL},
            "That was certain. For three stars: measure by turn 10, play without the Full assist.",
        ),
    ],
)
def test_the_next_star_asks_only_for_what_was_missing(changes, line):
    mission = example("in-play").mission
    won = mission.gate(mission.deal.code).ask(3).measure(mission.deal.code)
    assert next_star_words(rated(record_of(won, **changes))) == line


def test_three_stars_that_version_2_gave_for_a_quick_guess_are_not_called_certain():
    mission = example("in-play").mission.after(0)
    assert next_star_words(record_of(mission.measure(mission.deal.code), stars=3)) == "All three stars!"
