"""The campaign's seals, finales, instruments and ending."""

import shutil

from game.cli.report import report_text
from game.rules.codes import STAGES
from game.rules.finales import FINALES
from game.rules.instruments import Instrument
from game.rules.stages import CHAPTER
from game.scenes.menus.campaign_map import PARTS, CampaignMap, node_box
from game.scenes.parts.go import Go
from game.scenes.runs.built import Awakening, Built
from game.scenes.runs.finale import FinaleScene
from game.scenes.runs.unsealing import Unsealing
from game.scenes.secrets.hand_off import HandOff
from game.storage.record import load_record
from game.ui.places import FINALE_PLACES

from ..driver import Keyboard
from ..phones.handset import LOOPBACK, Handset
from ..runs import begun_run, crew_after, played_round, set_up
from ..samples import DATA
from .test_arcade import choose, saved


def on_the_map(game, crew):
    store = game.app.missions.store
    store.keep(store.progress.with_crew(crew))
    game.app.router.go(Go.CAMPAIGN)
    return game


def crew_of(game):
    return game.app.missions.store.progress.crews[0]


def win_the_mission(game):
    Keyboard(game).hand_off()
    Keyboard(game).measure(load_record(game.folder / "current.json").deal.code)


def test_a_novelty_is_sealed_until_its_mission_is_played(game):
    game = on_the_map(game(), crew_after(0)._replace(stars={1: 3, 2: 3}, latest=2))
    assert "Band" not in game.words() and "break the seal" in game.words()
    game.point(node_box(31))
    assert "Silence" not in game.words() and "Sealed" in game.words()
    game.point(PARTS[1])
    assert "Observer" not in game.words() and "Play the finale" not in game.words()
    choose(game, "mission 3", "start")
    assert game.at(Unsealing) and "Band" not in game.words()
    game.until(lambda: game.top.over)
    assert "Band" in game.words()
    win_the_mission(game)
    assert choose(game, "again").at(HandOff)
    game.app.router.go(Go.CAMPAIGN)
    game.point(node_box(3))
    assert "Band" in game.words()


def test_a_chapter_leads_to_its_finale_which_builds_a_part_and_earns_an_instrument(game):
    crew = crew_after(1, finales=0)
    game = on_the_map(game(), crew._replace(stars=dict.fromkeys(range(1, CHAPTER), 3), latest=7))
    win_the_mission(choose(game, "mission 8", "start"))
    choose(game, "finale", "start")
    observers = []
    for win in (True, False, True):
        assert game.at(FinaleScene) and game.room.stack.scenery.place is FINALE_PLACES[0]
        assert game.button("next").label == f"Play round {2 if observers else 1}"
        Keyboard(choose(game, "next")).hand_off()
        observers += [game.table.seats[seat].name for seat in game.table.view.measurers]
        Keyboard(game).measure(saved(game).record.deal.code ^ (not win))
        choose(game, "onward")
    assert len(set(observers)) == len(observers) == 3 and game.at(Built)
    game.until(lambda: game.top.over)
    assert "Finale won!" in game.words()
    assert choose(game, "next").at(CampaignMap) and "1 of 5 parts" in game.words()
    choose(game, "mission 9", "start")
    assert game.table.view.held == (Instrument.WEAK_MEASUREMENT, None, None, None)


def test_somebody_alone_is_not_told_to_help_the_observer(game):
    for humans in (1, 2):
        playing = game()
        playing.app.router.run_routes.resume(begun_run(playing, 1, set_up(humans=humans)))
        assert playing.at(FinaleScene) and ("Observer" in playing.words()) == (humans == 2)


def test_the_crew_chooses_the_instrument_that_it_takes(game):
    first = choose(on_the_map(game(), crew_after(3)), "probe")
    again = choose(game(folder=first.folder), "campaign", "mission 25", "start")
    assert [each for each in again.table.view.held if each] == [Instrument.PROBE]


def test_a_lost_finale_can_be_tried_again(game):
    game = game()
    run = played_round(game, begun_run(game, 5, crew=crew_after(5, finales=4)), win=False)
    game.app.router.run_routes.after_round(run)
    assert "The finale is lost" in game.words() and not game.app.router.runs.saved
    assert choose(game, "next").top.run.lives == 1 and 5 not in crew_of(game).finales


def test_where_only_certainty_counts_a_lucky_guess_is_shown_as_a_loss(game):
    game = game(phones=LOOPBACK)
    game.app.router.run_routes.after_round(begun_run(game, 4, crew=crew_after(4, finales=3)))
    Keyboard(choose(game, "next")).hand_off()
    watcher = Handset(game, "Ann", watching=True)
    Keyboard(game).measure(saved(game).record.deal.code)
    Keyboard(game).skip_ceremony()
    assert "Only a guess!" in game.words() and "won" not in game.sounds and saved(game).lives == 1
    page = watcher.page["mission"]
    assert page["headline"] == "Only a guess!" and {seat["mood"] for seat in page["seats"]} == {"lost"}
    assert "only certainty counts" in page["ending"]["words"][-1]
    assert "won 0 of 1" in Keyboard(game).details() and "\nLost: " in report_text(game.history()[0])
    game.app.router.go(Go.HISTORY)
    game.pause()
    assert "Only a guess!" in game.words()


def test_back_skips_nothing_that_a_finale_has_earned(game):
    game = game()
    run = played_round(game, begun_run(game, 1, crew=crew_after(1, finales=0)))
    game.app.router.run_routes.after_round(run)
    Keyboard(choose(game, "next")).hand_off()
    Keyboard(game).measure(saved(game).record.deal.code)
    Keyboard(game).skip_ceremony()
    game.key("escape")
    assert game.at(Built)


def test_a_deleted_crews_finale_goes_to_no_other(game):
    game = game()
    run = played_round(game, begun_run(game, 5, crew=(crew := crew_after(5, finales=4))), win=False)
    store = game.app.missions.store
    store.keep(store.progress.with_crew(crew_after(0, "Larks")).without_crew(crew))
    game.app.router.run_routes.after_round(run)
    assert choose(game, "next").at(CampaignMap)


def test_the_ending_comes_with_the_last_part_in_whatever_order(game):
    game = game()
    run = begun_run(game, 2, crew=crew_after(5)._replace(finales=frozenset(FINALES) - {2}))
    while not run.over:
        run = played_round(game, run)
    game.app.router.run_routes.after_round(run)
    game.until(lambda: game.top.over)
    assert choose(game, "next").at(Awakening)
    game.until(lambda: game.top.over)
    assert "Owls" in game.words() and choose(game, "next").at(CampaignMap)


def test_a_folder_of_2_0_keeps_its_stars_and_all_that_was_open(game, tmp_path):
    folder = shutil.copytree(
        DATA / "released" / "folder-2.0", tmp_path / "old", copy_function=shutil.copyfile
    )
    game = choose(game(folder=folder), "campaign", "crew", "0")
    assert "Owls · ★ 7" in game.words() and not game.app.folder.notices
    playable = []
    for number in STAGES:
        game.point(node_box(number))
        playable += [number] * ("start" in [button.key for button in game.top.buttons()])
    assert playable == [1, 2, 3, 4, 9, 17, 25, 33]
