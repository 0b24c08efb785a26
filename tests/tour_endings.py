"""The tour's stops from the Measurement on."""

from game.rules.codes import MissionCode
from game.rules.matrix import flipped
from game.rules.rule_sets import Level
from game.scenes.ending.programme import Act

from .driver import Keyboard
from .samples import long_mission


def endings(start, seats, names, _):
    mission, code = long_mission(seats, 12), str(MissionCode(Level.CRITICAL, seats, 5))
    spare = next(position for position in range(1, 9) if position not in mission.deal.entanglement[:2])
    game = start(mission)
    Keyboard(game).aim(mission.deal.code)
    game.key("m")
    Keyboard(game).agree()
    for name, tried in (("call", -1), ("trial", 2), ("verdict", seats + 1)):
        game.until(lambda tried=tried: game.top.tried == tried)
        game.ticks(40)
        yield f"climax-{name}", game
    for name, ending in (
        ("decohered", long_mission(seats, 24)),
        ("missed", mission.measure(flipped(mission.deal.code, spare))),
        ("won", mission.measure(mission.deal.code)),
    ):
        game = start(ending, mission_code=code)
        yield f"end-{name}-cry", game
        for act in (Act.CLUE, Act.CODE) * (name == "won"):
            for number in range(len(game.top.falls) if act is Act.CLUE else 1):
                game.until(lambda beat=(act, number), game=game: game.top.programme.beat == beat)
                game.ticks(50)
                yield f"end-{act.name.lower()}-{number}", game
        game.key("return")
        game.pause()
        yield f"end-{name}", game
        Keyboard(game).choose("details")
        game.pause()
        yield f"end-{name}-details", game
    Keyboard(game).choose("replay")
    yield "replay-proof", game
    game.key(*["left"] * 3)
    game.pause()
    yield "replay", game
