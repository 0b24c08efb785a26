"""Runs to test with. Their rounds are played on the table itself, without the scenes."""

from collections import deque

from game.deduction.notebook import Assist
from game.play.commands import Measure
from game.play.crews import Crew, crew_id
from game.play.seats import GateMode, Seat, SetUp
from game.play.strategies import bot_command
from game.rules.rule_sets import Level

from .samples import NAMES

OWLS = Crew(crew_id("Owls"), "Owls")


def set_up(seats=4, humans=6, names=NAMES, gate_mode=GateMode.OPEN):
    table = tuple(Seat(names[index], index >= humans, index) for index in range(seats))
    return SetUp(table, Level.GROUND, Assist.CROSS_OFF, gate_mode)


def crew_after(chapters, name="Owls", finales=None):
    """It has won those chapters' missions, and unless told otherwise their finales too."""
    won = frozenset(range(1, 1 + (chapters if finales is None else finales)))
    stars = {number: 1 + number % 3 for number in range(1, 8 * chapters + 1)}
    return Crew(crew_id(name), name, stars, latest=max(1, 8 * chapters), finales=won)


def play(runs, run, win=True, turns=2, pick=0):
    """A few turns, and then a Measurement by somebody who has been told the code."""
    if run.rounds and not run.record and hasattr(run, "doors"):
        run = run.through(pick)
    code, table = (run.record or run.dealt()).deal.code, runs.table(run)
    table.set_guided(False)
    if table.hand_off is not None:
        table.advance_hand_off(to_the_end=True)
    while not (view := table.view).over:
        ready = view.may_measure and view.pending is None and (view.turn >= turns or view.risk)
        table.send(
            Measure(view.active, view.turn, code ^ (not win))
            if ready
            else bot_command(table.peek(view.active))
        )
    deque(runs.missions.judging, 0)
    return runs.now(run)


def begun_run(game, finale=None, table=None, crew=None, code=None):
    runs, table = game.app.router.runs, table or set_up()
    runs.store.keep(runs.store.progress.with_crew(crew := crew or OWLS))
    game.roster.leave()
    game.roster.carry_on_from(table.seats)
    return runs.new_finale(crew, table, finale) if finale else runs.new_arcade_run(crew, table, code)


def played_round(game, run, **how):
    return play(game.app.router.runs, run, **how)


def to_the_doors(game, table=None):
    """After a first round that was won, by that table or else by whoever is seated."""
    run = begun_run(game, table=table or set_up()._replace(seats=game.roster.seats))
    game.app.router.run_routes.resume(played_round(game, run))
    game.pause()
