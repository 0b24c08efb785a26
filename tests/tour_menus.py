"""The tour's stops in the menus and the hand-off."""

from game.deduction.notebook import Assist
from game.play.seats import GateMode
from game.rules.codes import MissionCode
from game.rules.rule_sets import Level
from game.storage.folder import DataFolder
from game.ui import theme
from game.words.help_pages import TALKING_RULES

from .driver import Keyboard
from .samples import long_mission, record_of


def menus(start, seats, names, root):
    folder, record = DataFolder(root), record_of(long_mission(seats, 6), names)
    code = str(MissionCode(Level.CRITICAL, seats, 5))
    record = record._replace(mission_code=code)
    for number in range(9):
        cell = record.mission.deal.code ^ (number % 3 == 1)
        folder.save(
            folder.current, record._replace(moves=record.mission.measure(cell).moves, stars=3 - number % 3)
        )
    folder.save(folder.current, record)
    folder.save(folder.slot(replacing=False), record)
    folder.writer.finish()
    (root / "history" / "9999.json").write_text("{")
    (root / "settings.json").write_text('{"format": 1, "mute": 3}')
    game = start(folder=root)
    keys = Keyboard(game)
    yield "notice", game
    game.pause()
    game.key("return")
    game.room.preferences.change(level=Level.CRITICAL, assist=Assist.CROSS_OFF, gate_mode=GateMode.OPEN)
    game.roster.carry_on_from(record.seats)
    yield "title", game
    keys.choose("continue")
    yield "continue", game
    game.key("escape")
    keys.choose("more")
    yield "title-more", game
    keys.choose("settings")
    yield "settings", game
    keys.choose("language")
    yield "languages", game
    game.key("escape", "escape")
    keys.choose("code")
    game.type("wrong code")
    game.key("return")
    yield "enter-code", game
    game.key("escape")
    keys.choose("more")
    keys.choose("history")
    game.pause()
    yield "history", game
    game.key("escape", "f1")
    for page in game.top.keys:
        yield f"help-{page}", game
        game.key("tab")
    game.key("escape")
    keys.choose("play")
    yield "set-up", game
    keys.choose("face 1")
    keys.choose("gluon")
    keys.choose("face 0")
    yield "picker", game
    game.key("escape")
    keys.choose("kind 1")
    keys.choose("face 1")
    yield "picker-bot", game
    game.key("escape")
    keys.choose("name 0")
    yield "name", game
    game.key("escape")
    keys.choose("start")
    yield "replace", game
    game = start()
    game.ticks(theme.DEMO_AFTER + 900)
    yield "demo", game


def hand_off(start, seats, names, _):
    yield "briefing-solo", start(long_mission(seats, 0, Level.GROUND, bots=True), hand_off=0)
    game = start(long_mission(seats, 0), hand_off=0, gate_mode=GateMode.PRIVATE)
    yield "briefing", game
    again = start(long_mission(seats, 0), hand_off=0)
    again.room.evening.tell(names, [heading.message for heading, _ in TALKING_RULES])
    again.pause()
    yield "briefing-again", again
    Keyboard(game).choose("deal")
    for seat in range(seats):
        game.pause()
        if seat == 0:
            yield "curtain", game
        game.key("p")
        game.pause()
        yield f"clue-card-{seat}", game
        game.key("return")
    game.ticks(80)
    yield "card-coherence", game
