import json
from datetime import date, timedelta

import pygame

from game.campaign.progress import Progress
from game.campaign.results import Score, result_of
from game.play.crews import Crew, CrewRef, crew_id, new_crew
from game.play.kinds import Campaign, Daily, DailyMission, Free, Puzzle
from game.rules.codes import GRADES, _written, parse_code
from game.rules.matrix import cell_name, members
from game.rules.mission import Outcome
from game.rules.rule_sets import Level
from game.scenes.board.scene import Board
from game.scenes.ending.end import End
from game.scenes.menus.set_up import SetUpScene
from game.scenes.parts.dialog import Dialog
from game.storage.folder import DataFolder
from game.storage.progress import decode_progress, encode_progress
from game.storage.progress_store import ProgressStore
from game.storage.record import load_record
from game.words.dates import date_words

from ..driver import Keyboard
from ..samples import example, stage_record


def choose(game, *keys):
    for key in keys:
        game.pause()
        Keyboard(game).choose(key)
    return game


def finish(game, win=True):
    keys = Keyboard(game)
    keys.hand_off() if game.table.hand_off is not None else game.settle()
    keys.measure(load_record(game.folder / "current.json").deal.code ^ (not win))
    keys.skip_ceremony()
    return game.top.record


def progress(game):
    return DataFolder(game.folder).load_progress()


def keys_of(game):
    return [button.key for button in game.top.buttons()]


def test_a_win_opens_the_next_mission_in_one_press_and_two_losses_do_too(game):
    game = choose(game(), "campaign", "mission 2")
    assert not game.at(SetUpScene)
    choose(game, "mission 1", "start")
    assert "First Light" in game.words() and "Spin" in game.words()
    first = finish(game)
    assert game.top.focus.key == "next" and "won 1 of 1" in Keyboard(game).details()
    choose(game, "next")
    lost = finish(game, win=False)
    assert lost.kind.stage == 2 and "next" not in keys_of(game)
    choose(game, "again")
    assert finish(game, win=False).deal != lost.deal
    assert game.top.focus.key == "again" and "won 1 of 3" in Keyboard(game).details()
    assert progress(game).crews == (Crew(first.kind.crew.id, "The Night Shift", {1: first.stars}, {2: 2}, 2),)
    choose(game, "next")
    assert game.table.kind.stage == 3


def test_crews_keep_their_own_progress_through_a_renaming_and_a_change_of_size(game):
    first = choose(game(), "campaign", "mission 33", "people 2", "start")
    Keyboard(first).hand_off()
    again = choose(game(folder=first.folder), "campaign", "crew", "0")
    again.type("Owls")
    again.key("return")
    choose(again, "crew", "1")
    again.type("Larks")
    again.key("return")
    assert again.top.focus.key == "mission 1"
    choose(again, "back", "continue")
    finish(again)
    assert [(crew.name, list(crew.stars)) for crew in progress(again).crews] == [
        ("Owls", [33]),
        ("Larks", []),
    ]
    choose(again, "table", "people 5", "start")
    assert (again.table.kind.stage, len(again.table.seats), again.table.assist.value) == (
        34,
        5,
        "cross-off",
    )


def test_harder_and_change_the_table_follow_an_ordinary_mission(game):
    game = choose(game(), "play", "start")
    finish(game)
    choose(game, "harder")
    assert finish(game).deal.rules.level is Level.EXCITED
    assert choose(game, "table").at(SetUpScene)


def test_only_the_first_attempt_at_the_daily_counts(game):
    game = choose(game(), "today", "daily mission", "start")
    Keyboard(game).hand_off()
    assert "Daily mission" in game.words()
    game.key("escape")
    choose(game, "leave", "today", "daily mission")
    lost = finish(game, win=False)
    assert "Daily mission" in game.words() and lost.kind.counts
    choose(game, "details", "copy")
    shared = pygame.scrap.get_text()
    assert "Missed" in shared and cell_name(lost.deal.code) not in shared and lost.mission_code not in shared
    choose(game, "title", "daily mission", "start")
    won = finish(game)
    assert won.deal == lost.deal and won.stars == 0 and "Practice" in game.words()
    assert [result.outcome for result in progress(game).days.values()] == [Outcome.MISSED]
    assert "A streak of 1 day" in choose(game, "title").words()
    choose(game, "back", "more", "history").pause()
    assert "Daily mission · Practice" in game.words() and "Won 0 of 1" in game.words()


def test_a_deal_whose_answer_was_shown_is_practice_however_it_comes_back(game):
    first = choose(game(), "play", "start")
    record = finish(first)
    (first.folder / "progress.json").unlink()  # as in a folder from 1.0, where only History knows
    shared = choose(game(parse_code(record.mission_code), first.folder), "start")
    assert not shared.table.kind.counts
    unseen = record._replace(moves=(), mission_code=None, par=None, stars=None)
    opened = game(record)
    assert game(unseen, not opened.folder).table.kind.counts and game(unseen).table.kind.counts


def test_a_streak_counts_finished_days_up_to_today_or_yesterday():
    today, done = date(2027, 3, 1), Score("123KHHSXD3", Outcome.MISSED, 4, 0, "●■✗")
    days = {Daily(today - timedelta(ago), ago == 2): done for ago in (1, 2, 3, 5)}
    kept = Progress(
        (Crew(crew_id("Å"), "Å", {3: 2}, {4: 1}, 4, ("B",)),),
        days | {Daily(today, True): Score("123KHHSXD3")},
        ("ab",),
    )
    assert [kept.streak(today + timedelta(on)) for on in (-1, 0, 1)] == [3, 3, 0]
    assert decode_progress(encode_progress(kept)) == kept


def test_damaged_progress_is_set_aside_and_newer_progress_is_left_alone(game, tmp_path):
    for name, text in (("damaged", '{"format": 1, "crews": 3}'), ("newer", '{"format": 2}')):
        (tmp_path / name).mkdir()
        (tmp_path / name / "progress.json").write_text(text)
        playing = choose(game(folder=tmp_path / name), "campaign")
        playing.ticks(1)
        assert playing.at(Dialog) and text in [
            path.read_text() for path in playing.folder.rglob("progress*.json")
        ]


def test_a_puzzle_gives_nothing_away_walks_through_its_proof_and_spares_the_saved_mission(game):
    game = choose(game(), "play", "start")
    Keyboard(game).hand_off()
    game.key("escape")
    choose(game, "leave", "today", "grade 1")
    for grade in GRADES:
        game.until(lambda: game.at(Board))
        game.pause()
        book = game.top.book
        assert book.lit.bit_count() > 1 and f"Puzzle, grade {grade}" in game.words()
        assert book.knowledge.proof is None
        game.key("i")
        Keyboard(game).agree()
        while "is the code." not in game.top.desk.message.words:
            game.key("i")
        (code,) = members(game.top.desk.evidence)
        game.pause()
        Keyboard(game).aim(code)
        game.key("return")
        Keyboard(game).agree()
        game.until(lambda: game.at(End))
        game.ticks(700)
        assert game.top.won and game.top.record.stars == 2
        choose(game, "harder" if grade < 4 else "again")
    game.until(lambda: game.at(Board))
    game.key("escape")
    assert "Full" not in choose(game, "mission").words()
    assert load_record(game.folder / "current.json").kind == Free()


def test_the_board_and_help_know_the_twists(game):
    silent = game(stage_record(36, 5))
    silent.pause()
    silent.key("i")
    assert "no hints" in silent.words() and "hint" not in keys_of(silent) and silent.table.hints == 0
    silent.key("f1")
    assert "Relay" in silent.words() and "Silence" in silent.words()
    observed = game(stage_record(30, 4))
    observed.pause()
    Keyboard(observed).turn()
    observed.key("m")
    assert observed.at(Board) and "Only Mira, the Observer" in observed.words()


def name_crew(game, option, name):
    choose(game, "crew")
    choose(game, next(button.key for button in game.top.buttons() if option in button.label))
    game.type(name)
    game.key("return")


def test_a_saved_mission_counts_for_its_own_crew_whoever_has_its_name_now(game):
    game = choose(game(), "campaign")
    name_crew(game, "Rename", "Owls")
    Keyboard(choose(game, "mission 1", "start")).hand_off()
    game.key("escape")
    choose(game, "leave", "campaign")
    name_crew(game, "Rename", "Larks")
    name_crew(game, "new crew", "Owls")
    finish(choose(game, "back", "continue"))
    crews = ProgressStore(DataFolder(game.folder)).progress.crews
    assert [(crew.name, list(crew.stars)) for crew in crews] == [("Larks", [1]), ("Owls", [])]


def test_no_crew_takes_the_name_that_another_is_shown_by(game):
    game = choose(game(language="de"), "campaign")
    shown = game.button("crew").label.split(": ")[1].split(" · ")[0]
    choose(game, "crew", "1")
    game.type(shown.upper())
    game.key("return")
    assert game.top.typing and len(progress(game).crews) == 1


def test_a_crew_is_deleted_after_a_question_and_history_does_not_bring_it_back(game):
    game = choose(game(), "campaign", "mission 1", "start")
    finish(game)
    choose(game, "title", "crew", "2", "cancel")
    assert "★ 1" in game.words()
    choose(game, "crew", "2", "agree")
    (crew,) = ProgressStore(DataFolder(game.folder)).progress.crews
    assert "★ 0" in game.words() and not crew.stars and len(game.history()) == 1


def won(stars, crew, number=3):
    record = stage_record(number)
    ended = record.mission.measure(record.deal.code ^ (not stars))
    return result_of(record._replace(moves=ended.moves, stars=stars, kind=Campaign(number, crew)))


def test_a_worse_replay_keeps_the_best_stars():
    owls = Crew(crew_id("Owls"), "Owls")
    results = [won(stars, owls.ref) for stars in (2, 3, 1, 0)]
    live = Progress((owls,))
    for result in results:
        live = live.after(result)
    assert (
        live.crews
        == Progress().with_history(results).crews
        == (owls._replace(stars={3: 3}, losses={3: 1}, latest=3),)
    )


def test_a_name_that_two_crews_have_borne_gives_neither_the_others_stars():
    larks = Crew(crew_id("Larks"), "Larks", {3: 2}, {}, 3, ("Owls",))
    kept = Progress((Crew(crew_id("Owls"), "Owls"), larks))
    assert kept.with_history([won(2, CrewRef("Owls"))]) == kept


def test_a_fresh_deal_is_never_one_that_was_shown(game):
    first = choose(game(), "campaign", "mission 1", "start")
    shown = finish(first)
    second = choose(game(folder=first.folder), "campaign", "mission 1", "start")  # from the same seed
    assert finish(second, win=False).deal != shown.deal and progress(second).crews[0].losses == {1: 1}


def test_a_daily_of_an_unknown_dealer_costs_nothing(game):
    record = example("in-play", mission_code=_written(9, 5), kind=DailyMission(date.today()))
    playing = game(record)
    playing.pause()
    Keyboard(playing).measure(record.deal.code)
    choose(playing, "details", "copy", "title")
    assert "Daily mission" in pygame.scrap.get_text() and progress(playing).streak(date.today()) == 1


def test_the_daily_puzzle_keeps_its_date(game):
    game = choose(game(), "today", "daily puzzle")
    game.until(lambda: game.at(Board))
    file = game.folder / "saved" / "daily-puzzle.json"
    assert json.loads(file.read_bytes())["daily"] == game.today.isoformat() and "Daily puzzle" in game.words()
    game.pause()
    Keyboard(game).measure(load_record(file).deal.code)
    assert progress(game).days[Daily(game.today, True)].outcome is Outcome.WON


def test_screens_left_open_over_midnight_deal_the_new_days_daily(game):
    game = choose(game(), "today")
    for keys in (["daily mission"], ["start"]):
        game.today += timedelta(1)
        game.pause()
        assert date_words(game.today) in game.words()
        choose(game, *keys)
    assert game.table.kind == DailyMission(game.today)


def test_history_and_tonight_agree_with_the_list(game):
    folder = DataFolder((first := game()).folder)
    folder.save(folder.current, example("won", kind=Puzzle(2)))
    folder.save(folder.current, example("missed", kind=Free(counts=False)))
    folder.save(folder.current, example("in-play"))
    folder.writer.finish()
    second = choose(game(folder=first.folder), "more", "history")
    second.pause()
    assert second.words().count("Ground") == 1 and "7 turns" not in second.words()
    assert "Only practice so far" in second.words()
    choose(second, "back", "play", "start", "agree")
    finish(second)
    assert "won 1 of 2" in Keyboard(second).details()


def test_a_long_history_is_read_behind_a_waiting_screen(game):
    folder = DataFolder((first := game()).folder)
    for _ in range(40):
        folder.save(folder.current, example("won"))
    folder.writer.finish()
    second = choose(game(folder=first.folder), "play")
    assert "Reading History" in second.words()
    second.until(lambda: second.at(SetUpScene))


def test_a_crew_that_loses_its_id_or_its_name_is_not_split():
    first = new_crew("Owls")
    results = [won(3, first.ref, 1), won(2, (larks := first.renamed("Larks")).ref, 2)]
    kept = Progress((larks,)).with_history(results)
    for key in ("id", "name"):
        values = json.loads(encode_progress(kept))
        del values["crews"][0][key]
        (crew,) = decode_progress(json.dumps(values).encode(), []).with_history(results).crews
        assert (crew.name, crew.stars) == ("Larks", {1: 3, 2: 2})


def test_two_bearers_of_a_name_keep_one_loss_each():
    larks = Crew(crew_id("Larks"), "Larks", {}, {3: 1}, 3, ("Owls",))
    kept = Progress((Crew(crew_id("Owls"), "Owls", {}, {3: 1}, 3), larks))
    assert kept.with_history([won(0, CrewRef("Owls"))] * 2) == kept


def test_a_mission_of_a_deleted_crew_or_of_another_laptops_is_practice(game):
    first = choose(game(), "campaign", "mission 1", "start")
    Keyboard(first).hand_off()
    other = choose(game(), "campaign")
    assert not game(load_record(first.folder / "current.json"), folder=other.folder).table.kind.counts
    first.key("escape")
    assert not choose(first, "leave", "campaign", "crew", "2", "agree", "back", "continue").table.kind.counts
