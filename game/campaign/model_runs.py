"""Whole runs between model players."""

from ..deduction.hands import candidates
from ..play.crews import CrewRef
from ..play.judge import was_certain
from ..play.model_team import Team, played_by
from ..play.record import Record
from ..play.seats import SetUp
from ..rules.chance import Chance
from ..rules.codes import RunCode
from ..rules.mission import Mission, Outcome
from ..rules.views import public_view
from .runs import ArcadeRun, Played, R


def model_run(code: RunCode, set_up: SetUp) -> ArcadeRun:
    return ArcadeRun(id="", code=code, crew=CrewRef(""), set_up=set_up)


def played_round(run: R, mission: Mission) -> R:
    """Models write no theories, so every clue that the tokens have settled counts as cracked."""
    view = public_view(mission)
    cracked = sum(len(candidates(view, seat).settled) for seat in view.seats)
    return run.with_round(
        Played.of(mission, cracked, 0, 0, view.outcome is Outcome.WON and was_certain(mission))
    )


def played_to_the_end(team: Team, run: R) -> tuple[R, list[Record]]:
    """Doors are taken at random. The humans keep the first seats, so one of them always begins."""
    chance, records = Chance(run.code.number), []
    while not run.over:
        if isinstance(run, ArcadeRun) and run.rounds:
            run = run.through(chance.below(len(run.doors)))
        mission = played_by(team, (record := run.dealt()).mission, chance.below(2**32))
        records.append(record.played_to(mission)._replace(hand_off=None))
        run = played_round(run, mission)
    return run, records
