"""The tour's stops in the Arcade and the finales."""

from dataclasses import replace

from game.rules.instruments import Instrument
from game.scenes.board.instrument_moment import InstrumentMoment
from game.scenes.menus.campaign_map import PARTS, node_box
from game.scenes.parts.go import Go

from .driver import Keyboard
from .phones.handset import LOOPBACK, Handset
from .runs import begun_run, crew_after, played_round, set_up
from .samples import long_mission, record_of


def press(game):
    game.pause()
    game.key("return")


def instruments(start, seats, names, _):
    for instrument in Instrument:
        game = start(record_of(long_mission(seats, 3), names, kit=(instrument,) * seats))
        yield f"holding-{instrument.value}", game
        game.key("down", "e")
        game.pause()
        yield f"aiming-{instrument.value}", game
        if not game.top.offer.targets:
            continue
        Keyboard(game).choose("target 0")
        game.until(lambda game=game: game.at(InstrumentMoment) and game.top.found)
        yield f"moment-{instrument.value}", game
        game.settle()
        yield f"used-{instrument.value}", game
        if instrument is Instrument.SPECTROMETER:
            game.key("l")
            yield "log-instrument", game


def arcade(start, seats, names, _):
    game = start()
    keys, routes = Keyboard(game), game.app.router.run_routes
    keys.choose("arcade")
    yield "arcade-set-up", game
    first = start()
    for key in ("arcade", "start"):
        Keyboard(first).choose(key)
    yield "first-round-briefing", first
    run = begun_run(game, table=set_up(seats, names=names), crew=crew_after(0, names[0]))
    for pick in (0, 1, 2):
        run = played_round(game, run, pick=pick)
    routes.after_round(
        replace(run, rounds=(*run.rounds[:-1], run.rounds[-1]._replace(hints=1, cracked=2, guessed=1)))
    )
    press(game)
    game.pause()
    yield "score", game
    press(game)
    yield "doors", game
    game.app.phone_link.listen(LOOPBACK)
    for seat, name in enumerate(names[:seats]):
        phone = Handset(game, name)
        game.ticks(8)
        phone.send("vote", door=seat % 2)
    yield "doors-vote", game
    game.room.phones.turn_off()
    keys.choose("door 1")
    game.ticks(90)
    yield "round-briefing", game
    game.app.router.go(Go.ARCADE)
    yield "unfinished-run", game
    keys.choose("0")
    keys.hand_off()
    yield "round", game
    keys.measure(game.app.router.runs.now(run).record.deal.code ^ 1)
    keys.skip_ceremony()
    yield "round-end", game
    keys.choose("onward")
    press(game)
    yield "score-lost", game
    routes.after_round(played_round(game, game.app.router.runs.now(run), win=False))
    press(game)
    game.pause()
    press(game)
    game.ticks(200)
    yield "run-over", game
    keys.choose("back")
    yield "title-scores", game
    keys.choose("more")
    keys.choose("scores")
    keys.choose(f"seats {2 + (seats == 2)}")
    yield "no-scores", game


def finales(start, seats, names, _):
    game, table = start(), set_up(seats, names=names)
    keys, routes = Keyboard(game), game.app.router.run_routes
    begun_run(game, table=table, crew=crew_after(4, names[0], finales=3))
    game.app.router.go(Go.CAMPAIGN)
    yield "map-finale", game
    game.point(PARTS[5])
    yield "map-finale-sealed", game
    keys.choose("finale 4")
    yield "finale-set-up", game
    keys.choose("start")
    game.pause()
    yield "finale-4", game
    keys.choose("next")
    yield "finale-briefing", game
    for chapter, win in ((1, False), (2, True), (3, True), (5, False)):
        run = begun_run(game, chapter, table, crew_after(chapter, names[0], chapter - 1))
        routes.after_round(played_round(game, run, win=win))
        yield f"finale-{chapter}", game
    run = begun_run(game, 5, table, crew_after(5, names[0], finales=4)._replace(stars={33: 3}))
    while not run.over:
        run = played_round(game, run, turns=0)
    routes.after_round(run)
    for name in ("built", "ending"):
        press(game)
        game.ticks(200)
        yield name, game
        press(game)
        game.pause()
    game.point(node_box(34))
    yield "map-built", game
    keys.choose("mission 34")
    keys.choose("start")
    game.ticks(100)
    yield "unsealed", game
    press(game)
    yield "briefing-instrument", game
