"""The Arcade, from the title to the high scores."""

from dataclasses import replace

import pytest
from pygame import Rect, image

from game.campaign.runs import ArcadeRun
from game.deduction.theories import new_theory
from game.play.cast import CHARACTERS, characters_of
from game.play.kinds import Free, Round
from game.play.table import Table
from game.presenters.briefing import briefing as briefing_lines
from game.presenters.doors import door_cards
from game.rules.codes import RunCode
from game.rules.instruments import Instrument
from game.rules.mission import Outcome
from game.scenes.board.scene import Board
from game.scenes.ending.end import End
from game.scenes.menus.set_up import SetUpScene
from game.scenes.parts.go import Go
from game.scenes.runs.doors import Doors
from game.scenes.runs.high_scores import RunOver
from game.scenes.runs.score import Score
from game.scenes.secrets import briefing
from game.scenes.secrets.clue_card import ClueCard
from game.scenes.secrets.hand_off import HandOff
from game.ui import theme
from game.words.runs import points_words

from ..driver import Keyboard, Mouse
from ..phones.handset import LOOPBACK, Handset
from ..runs import begun_run, played_round, set_up, to_the_doors
from ..samples import NAMES, example, stage_record


def saved(game):
    (run,) = game.app.router.runs.saved
    return run


def choose(game, *keys, hands=Keyboard):
    for key in keys:
        game.pause()
        hands(game).choose(key)
    return game


def finish_round(game, win, hands=Keyboard):
    """From the briefing to the counted score."""
    hands(game).hand_off()
    hands(game).measure(saved(game).record.deal.code ^ (not win))
    choose(game, "onward", hands=hands).until(lambda: game.top.over)
    return game.top.run


def through(game, door, hands=Keyboard):
    choose(game, f"door {door}", hands=hands).until(lambda: game.at(HandOff))


def at_the_doors(game, **table):
    to_the_doors(game, set_up(**table))
    return game


def test_four_people_reach_the_first_clue_in_five_presses_from_a_title_of_seven_entries(game):
    first = game()
    assert len(first.top.buttons()) <= 7
    choose(first, "arcade", "start", "next", hands=Mouse).settle()
    choose(first, "confirm", "show", hands=Mouse)
    assert first.at(ClueCard) and first.presses == 5 and len(first.room.roster.humans) == 4
    assert len(game(folder=first.folder).top.buttons()) <= 7


@pytest.mark.parametrize("hands", [Keyboard, Mouse])
def test_a_whole_run_ends_on_the_high_scores_which_the_title_shows(game, hands):
    first = choose(game(), "arcade", hands=hands)
    assert {"pencil", "full"} & {each.key for each in first.top.buttons()} == {"pencil"}
    choose(first, "start", hands=hands)
    starters = []
    for win in (True, False, True, False):
        starters.append(first.table.seats[0].name)
        run = finish_round(first, win, hands)
        assert first.at(Score) and points_words(run.score) in first.words()
        choose(first, "next", hands=hands)
        if not run.over:
            through(first, 1, hands)
    assert starters == ["Amber", "Sky", "Jade", "Rose"] and first.at(RunOver) and "high-score" in first.sounds
    assert [each.kind.number for each in first.history()] == [4, 3, 2, 1]
    assert not any(each.stars or each.mission_code for each in first.history())
    again = game(folder=first.folder)
    assert points_words(run.score) in again.words() and "Continue" not in again.words()
    assert choose(first, "again", hands=hands).at(HandOff) and first.table.kind.number == 1


def test_the_score_is_counted_up(game):
    game = game()
    run = played_round(game, begun_run(game))
    game.app.router.run_routes.after_round(run)
    totals = set()
    while not game.top.over:
        game.ticks(1)
        labels = [label.words for label in game.canvas().labels]
        totals.add(labels[labels.index("Score") + 1])
    assert len(totals) > 10 and {"0", points_words(run.score)} <= totals
    assert game.sounds.count("points") == len(game.top.lines)


def test_leaving_takes_back_neither_a_loss_nor_a_door(game):
    first = choose(game(), "arcade", "start")
    Keyboard(first).hand_off()
    Keyboard(first).aim(saved(first).record.deal.code ^ 1)
    first.key("m")
    Keyboard(first).agree()  # and the laptop dies before the room sees that it missed
    second = choose(game(folder=first.folder), "continue")
    assert second.at(Doors) and second.top.run.lives == 1 and len(second.history()) == 1
    through(second, 2)
    dealt = saved(second).record
    choose(second, "back")
    third = choose(game(folder=second.folder), "arcade", "0")
    assert third.at(HandOff) and saved(third).record == dealt


def test_a_runs_code_deals_it_again_as_practice(game):
    first = game(RunCode(3, 77))
    assert first.at(SetUpScene) and len(first.roster.seats) == 3
    choose(first, "start")
    finish_round(first, win=True)
    elsewhere = choose(game(), "more", "code")
    elsewhere.type(str(RunCode(3, 77)).lower())
    elsewhere.key("return")
    Keyboard(choose(elsewhere, "start")).hand_off()
    assert saved(elsewhere).record.deal == first.history()[0].deal and saved(elsewhere).counts
    again = choose(game(RunCode(3, 77), first.folder), "1", "start")
    run = finish_round(again, win=True)
    assert not run.counts and [each.id for each in again.app.router.runs.scores] == [first.top.run.id]


def test_people_come_and_go_between_rounds(game):
    first = choose(at_the_doors(game()), "table", "people 6", "start")
    assert first.at(Doors) and saved(first).set_up[2:] == set_up()[2:]  # not the settings' gate mode
    second = choose(game(folder=first.folder), "continue")
    through(second, 0)
    assert [seat.name for seat in second.table.seats][:3] == list(NAMES[1:4]) and len(second.table.seats) == 6


def test_phones_vote_and_a_tie_waits(game):
    game = at_the_doors(game(phones=LOOPBACK), seats=3)
    mira, theo, zoe = (Handset(game, name) for name in NAMES[:3])
    watcher = Handset(game, "Wes", watching=True)
    assert len(mira.page["doors"]) == 3 and not watcher.page["doors"] and watcher.send("vote", door=0)
    for door, phone in enumerate((mira, theo, zoe)):
        assert not phone.send("vote", door=door)
    game.ticks(2 * theme.VOTE_CLOSES)
    assert game.at(Doors) and "A tie" in game.words() and theo.page["doors"][1]["chosen"]
    mira.send("vote", door=2)
    game.until(lambda: game.at(HandOff))
    assert saved(game).picks == (2,) and not mira.page["doors"] and mira.send("vote", door=0)
    choose(game, "next").settle()
    assert game.at(Board) and all(phone.own for phone in (mira, theo, zoe))


@pytest.mark.parametrize("way_out", ["leave", "laptop"])
def test_a_vote_leaves_with_its_voter(game, way_out):
    game = at_the_doors(game(phones=LOOPBACK), humans=1)
    mira = Handset(game, "Mira")
    assert mira.page["doors"] and not mira.send("vote", door=1) and not mira.send(way_out)
    game.ticks(2 * theme.VOTE_CLOSES)
    assert game.at(Doors)


def test_a_guest_who_joins_at_the_doors_plays_the_next_round(game):
    game = at_the_doors(game(phones=LOOPBACK), seats=3)
    Handset(game, "Newcomer")
    assert "Newcomer Phone" in game.words()
    through(game, 0)
    assert "Newcomer" in [seat.name for seat in game.table.seats] and len(game.table.seats) == 4


def test_twin_runs_look_and_sound_alike(game, monkeypatch):
    """Their codes differ, and so do their secrets. What the room has seen does not."""
    games, doors = [game(size=(640, 360)) for _ in range(2)], begun_run(game()).doors
    monkeypatch.setattr(ArcadeRun, "doors", doors)
    for each, name, seed in zip(games, ("twin-a", "twin-b"), (1, 2), strict=True):
        twin = example(name)
        run = begun_run(each, table=set_up(len(twin.seats)), code=RunCode(len(twin.seats), seed))
        record = twin._replace(kind=run.kind, mission_code=None, assist=run.set_up.assist)
        each.app.router.run_routes.resume(replace(run, record=record))
        each.table.begin()

    def both(step, until=lambda game: True):
        for each in games:
            each.pause()
            step(each)
        while True:
            assert games[0].pixels() == games[1].pixels() and games[0].sounds == games[1].sounds
            if until(games[0]):
                return
            for each in games:
                each.ticks(20)

    both(lambda game: game.key("escape"))
    both(lambda game: game.app.router.go(Go.ARCADE))
    both(lambda game: game.key("return"))
    for each in games:  # the end screen tells the secrets, so it is not compared
        Keyboard(each).measure(next(cell for cell in range(256) if not each.table.view.linked >> cell & 1))
        assert each.at(End)
        Keyboard(each).skip_ceremony()
        each.sounds.clear()
    both(lambda game: Keyboard(game).choose("onward"), lambda game: game.top.over)
    both(lambda game: game.key("return"))
    assert games[0].at(Doors)


def test_one_more_run_works_after_progress_is_lost(game):
    first = at_the_doors(game())
    (first.folder / "progress.json").unlink()
    second = game(folder=first.folder)
    run = saved(second)
    while not run.over:
        run = played_round(second, run, win=False)
    second.app.router.run_routes.after_round(run)
    second.until(lambda: second.top.over)
    assert choose(second, "next", "again").at(HandOff)


def test_the_rounds_of_a_long_run_still_add_up(game):
    game = game()
    run = played_round(game, begun_run(game))
    (won,) = run.rounds
    run = replace(run, picks=(0,) * 7, rounds=(*[won] * 7, won._replace(outcome=Outcome.MISSED)))
    game.app.router.run_routes.after_round(run)
    game.until(lambda: game.top.over)
    assert f"Rounds 1 to 2 {points_words(2 * won.points(1))} Round 3" in game.words()


def test_a_run_can_be_ended_at_the_doors_and_its_score_stands(game):
    first = at_the_doors(game())
    score = saved(first).score
    assert choose(first, "back", "back").at(Doors) and choose(first, "back", "1").at(RunOver)
    assert first.top.rank == 1 and not (first.folder / "run.json").exists()
    again = game(folder=first.folder)
    assert [each.score for each in again.app.router.runs.scores] == [
        score
    ] and "Continue" not in again.words()
    assert choose(first, "again").at(HandOff) and first.table.kind.number == 1


def test_a_phone_that_joins_after_an_ended_run_gets_no_clue_until_the_room_has_seen_the_seats(game):
    game = choose(at_the_doors(game(phones=LOOPBACK)), "back", "1")
    Handset(game, game.roster.seats[1].name)
    assert choose(game, "again").at(SetUpScene) and game.roster.table is None


def test_a_door_says_how_many_safe_turns_each_seat_gets(game):
    game = at_the_doors(game())
    promised = door_cards(game.top.ballot, game.roster)[0].turns
    assert promised in game.words()
    choose(game, "door 0").until(lambda: game.at(HandOff))
    safe = range(game.table.view.last_turns.start)
    counts = sorted({len(safe[seat::4]) for seat in range(4)})
    assert promised == "Safe turns each: " + "–".join(map(str, counts))


def test_the_doors_lead_straight_to_the_qr_code(game):
    game = choose(at_the_doors(game(phones=LOOPBACK), humans=1), "phones")
    assert game.room.phones.key.code in game.words()
    Handset(game, "Dee")
    choose(game, "done").pause()
    assert game.at(Doors) and "Dee" in [seat.name for seat in saved(game).set_up.seats]


def test_a_briefing_leaves_no_instrument_out(game):
    kit = (Instrument.PROBE, Instrument.SHIELD, Instrument.PROBE, None)
    words = game(stage_record(2, hand_off=0, kit=kit)).words()
    assert "Instruments: 3" in words and "Probe, Shield" in words


def test_a_hints_whole_price_is_given(game):
    through(game := at_the_doors(game()), 2)
    Keyboard(game).hand_off()
    for _ in range(4):  # until then, the advice is general and free
        Keyboard(game).turn()
    game.key("i")
    assert (
        "Try it as a theory. This hint is free." in game.words() and not game.table.hints
    )  # under Cross-off
    for _ in range(12):
        game.key(*["i"] * game.at(Board))
    assert "up to 200 points before multipliers" in game.words() and "a hint cracks earns no" in game.words()


def test_the_first_briefing_gives_the_round_the_lives_the_scoring_and_how_to_play(game, monkeypatch):
    lives = []
    monkeypatch.setattr(briefing, "draw_lives", lambda canvas, box, left, count: lives.append(left))
    words = choose(game(), "arcade", "start").words()
    assert set(lives) == {2}
    for part in ("Round 1", "Score for right theories", "certain if", "a circle means", "hold two clues"):
        assert part in words


@pytest.mark.parametrize("keys", [("play",), ("arcade",), ("campaign", "mission 1")])
def test_every_briefing_says_that_every_clue_is_needed(game, keys):
    game = choose(game(), *keys, "start")
    while not game.at(HandOff):
        choose(game, game.top.focus.key)
    assert "It takes every clue" in game.words()


def test_the_doors_say_which_instruments_are_unused(game):
    game = at_the_doors(game())
    assert "Unused instruments" not in game.words()
    game.app.router.run_routes.resume(played_round(game, game.top.run, turns=0))
    assert game.at(Doors) and game.top.run.kit and "Unused instruments:" in game.words()


@pytest.mark.parametrize("calm", [False, True])
def test_a_door_slides_apart_on_a_lit_corridor_or_cuts_to_it(game, calm):
    game = at_the_doors(game(size=(1920, 1080), reduced_motion=calm))
    door = game.button("door 1").box
    rim = Rect(door.x + 50, door.y + 120, 60, 560)
    shut = game.picture().copy()
    choose(game, "door 1").ticks(theme.DOOR_OPENS // 3)
    early = game.picture().copy()

    def pixels(picture, box):
        return image.tobytes(picture.subsurface(box), "RGB")

    assert any(pixels(early, rim) == pixels(shut, rim.move(way, 0)) for way in range(1, 160)) != calm
    game.ticks(theme.DOOR_OPENS // 2)
    assert (
        len({tuple(game.picture().get_at((x, door.centery))) for x in range(rim.right, door.centerx, 8)}) > 3
    )
    assert (pixels(game.picture(), door) == pixels(early, door)) == calm


def test_a_table_that_knows_the_rules_is_still_told_of_hands_of_two(game):
    game = choose(game(), "play", "start")
    Keyboard(game).hand_off()
    game.app.router.title()
    words = choose(game, "arcade", "start").words()
    assert "How to play" not in words and "A seat may hold two clues" in words
    assert "one digit, or one of four pairs" in words


def test_the_high_score_keeps_a_guest_who_left_at_the_last_doors(game):
    game = at_the_doors(game(phones=LOOPBACK), seats=3)
    played = game.roster.seats
    assert not Handset(game, played[1].name).send("leave")
    game.ticks(2)
    assert game.roster.seats != played
    choose(game, "back", "1")
    assert [each.seats for each in game.app.router.runs.scores] == [played]


def test_a_right_theory_scores_although_no_token_settled_it(game):
    game = game()
    run = begun_run(game)
    deal, table = run.dealt().deal, game.app.router.runs.table(run)
    table.advance_hand_off(to_the_end=True)
    wrong = next(clue for clue in deal.rules.catalogue if clue not in deal.hands[2])
    for seat, clue in ((1, deal.hands[1][0]), (2, wrong)):
        table.write(table.sheet().with_theory(table.view, new_theory(table.view, seat, clue)))
    run = played_round(game, game.app.router.runs.now(run), turns=0)
    (played,) = saved(game).rounds
    assert (played.cracked, played.guessed) == (0, 1) and run.score == 600 + 100 * played.cards_left
    game.app.router.run_routes.after_round(run)
    game.until(lambda: game.top.over)
    assert "Right theories: 1 100" in game.words() and "cracked" not in game.words()


@pytest.mark.parametrize(("kind", "reminded"), [(Round(), True), (Round(finale=1), False), (Free(), False)])
def test_a_proven_code_reminds_of_theories_only_where_they_score(game, kind, reminded):
    game = game()
    game.app.router.routes.show(
        Board(game.room, Table(example("everyone-circles")._replace(kind=kind))), lambda _: None
    )
    game.pause()
    assert ("right theories score" in game.words()) == reminded
    game.key("m")
    assert ("right theories score" in game.words()) == reminded


def test_a_later_briefing_does_not_promise_a_way_back_to_the_doors(game):
    through(game := at_the_doors(game()), 0)
    assert game.button("back").label == "Stop"


def test_a_high_score_shows_who_played_and_not_who_came_afterwards(game):
    first = at_the_doors(game(phones=LOOPBACK), humans=1)
    played = first.roster.seats
    Handset(first, "Dee")
    first.pause()
    second = game(folder=first.folder)
    assert "Dee" in [seat.name for seat in saved(second).set_up.seats]
    second.app.router.runs.end(saved(second))
    assert [each.seats for each in second.app.router.runs.scores] == [played]


def test_left_and_right_never_overshoot_from_the_bottom_row_into_a_door(game):
    game = at_the_doors(game())
    game.key("right", "right")
    assert game.top.focus.key == "door 2"
    game.key("down", "right", "right")
    assert game.top.focus.key == "table"
    game.key("up")
    assert game.top.focus.key.startswith("door")


def test_a_phone_that_leaves_at_the_doors_is_told_about_its_seat(game):
    game = at_the_doors(game(phones=LOOPBACK), humans=1)
    for phone, seated in ((Handset(game, "Dee"), True), (Handset(game, "Eve", watching=True), False)):
        assert ("You give up your seat." in phone.page["offers"][-1]["question"]["words"]) == seated


@pytest.mark.parametrize("newcomer", [False, True])
def test_a_later_rounds_briefing_tells_a_newcomer_how_to_play(game, newcomer):
    game = choose(game(phones=LOOPBACK), "arcade", "start")
    finish_round(game, win=True)
    choose(game, "next")
    if newcomer:
        Handset(game, "Dee")
    through(game, 0)
    assert ("a circle means" in game.words()) == ("a cell must fit both." in game.words()) == newcomer


@pytest.mark.parametrize(
    ("size", "change", "faces"),
    [
        (2, {"name": "Dee", "character": "tau"}, ["tau", "muon", "photon"]),
        (2, {"name": "Dee"}, ["photon", "muon"]),
        (2, {"character": "tau"}, ["tau", "muon"]),
        (6, {"name": "Dee", "character": "tau"}, ["tau", *CHARACTERS[1:6]]),
    ],
)
def test_a_high_score_shows_who_left_early_while_there_is_room(game, size, change, faces):
    game = game()
    runs, before = game.app.router.runs, set_up(size)
    after = before._replace(seats=(before.seats[0]._replace(**change), *before.seats[1:]))
    run = played_round(game, begun_run(game, table=before))
    runs.end(played_round(game, runs.with_set_up(run, after)))
    (score,) = runs.folder.load_scores()
    assert list(characters_of(score.seats)) == faces and score.size == size


def test_a_phone_is_told_what_scores_in_the_arcade_alone():
    assert "Score for right theories" in " ".join(briefing_lines(Round(), ()))
    assert "Score" not in " ".join(briefing_lines(Free(), ()))
