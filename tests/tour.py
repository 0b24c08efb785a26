"""Visits every scene."""

from datetime import date

from game.campaign.progress import Progress
from game.campaign.results import Score
from game.deduction.hands import candidates
from game.deduction.notebook import Assist, default_assist
from game.deduction.proof import deduced_by, worth_asking
from game.deduction.sheet import Sheet
from game.deduction.theories import Theory
from game.play.crews import Crew, crew_id
from game.play.kinds import Daily
from game.play.seats import GateMode
from game.rules.clues import CLUES
from game.rules.codes import MissionCode
from game.rules.mission import Mission, Outcome
from game.rules.rule_sets import Level
from game.rules.stages import stage
from game.rules.views import public_view
from game.scenes.board.card_draw import CardDraw
from game.scenes.board.playback import Phase
from game.scenes.board.scene import Board
from game.scenes.ending.end import End
from game.scenes.learn.lessons import Task
from game.scenes.menus.campaign_map import node_box
from game.storage.folder import DataFolder
from game.storage.record import load_record
from game.ui import theme

from .driver import Game, Keyboard, Mouse
from .phones.handset import Handset, seated
from .samples import long_mission, record_of, stage_record, valid_cells
from .tour_endings import endings
from .tour_menus import hand_off, menus
from .tour_runs import arcade, finales, instruments


def tour(root, seats, names, **options):
    """Yields a name and the game at each stop."""
    folders = (root / str(number) for number in range(100))

    def start(mission=None, folder=None, **extras):
        record = record_of(mission, names, **extras) if isinstance(mission, Mission) else mission
        game = Game(folder or next(folders), record, **options)
        game.pause()
        return game

    for stops in (
        menus,
        hand_off,
        _turn,
        _theories,
        _phones,
        _campaign,
        endings,
        instruments,
        arcade,
        finales,
    ):
        yield from stops(start, seats, names, next(folders))
    game = start()
    Keyboard(game).choose("learn")
    for step, _ in enumerate(play_tutorial(game, Keyboard(game))):
        yield f"tutorial-{step:02}", game


def _turn(start, seats, names, _):
    mission = long_mission(seats, 1, Level.EXCITED)
    game = start(mission, gate_mode=GateMode.PRIVATE)
    keys = Keyboard(game)
    yield "board", game
    game.key("return")
    game.pause()
    yield "board-curtain", game
    game.key("p")
    game.pause()
    yield "first-look", game
    game.key("return")
    game.pause()
    yield "private", game
    game.ticks(theme.PRIVATE_LIMIT - 200)
    yield "private-warning", game
    game.key("m")
    yield "private-measure", game
    game.ticks(theme.PRIVATE_LIMIT - 200)
    yield "private-measure-warning", game
    game.key("escape")
    keys.aim(valid_cells(mission)[9])
    game.key("return")
    if seats > 2:
        game.ticks(60)
        yield "readers", game
        game.key("1")
    game.until(lambda: game.at(CardDraw))
    game.ticks(80)
    yield "card-cascade", game
    game.settle()
    keys.gate(valid_cells(mission, 2 % seats)[20])
    game.until(lambda: game.top.playback.phase is Phase.WAVES)
    game.ticks(30)
    yield "waves", game
    game.until(lambda: game.top.playback.phase is Phase.HOLD)
    yield "cascade", game
    game.settle()
    game.key("m")
    yield "measure", game
    game.key("escape", "escape")
    yield "pause", game
    keys.choose("mission")
    yield "mission-options", game
    game = start(long_mission(seats, 22))
    yield "last-chance-board", game
    game.key("return")
    yield "last-chance", game
    game.key("escape")
    game.pause()
    keys = Keyboard(game)
    keys.gate(valid_cells(long_mission(seats, 22))[3])
    game.key("1", "2")
    game.until(lambda: game.at(CardDraw))
    game.ticks(80)
    yield "card-noise", game


def theories_of(mission, names, wrong=()):
    """Everyone's real clues as theories, but for the seats that get a wrong one."""
    view, theories = public_view(mission), []
    for seat, hand in enumerate(mission.deal.hands):
        others = (clue for clue in (*candidates(view, seat).clues, *view.rules.catalogue) if clue not in hand)
        clues = [next(others)] if seat in wrong else hand
        theories += [Theory(seat, clue, names[(seat + 1) % len(view.seats)], 0, True) for clue in clues]
    return Sheet(tuple(theories))


def _theories(start, seats, names, _):
    game = start(long_mission(seats, 21))
    yield "stuck", game
    game.key(str(seats))
    if game.top.book.offer.seat == seats - 1:
        Keyboard(game).choose("three")
    yield "three-to-try", game
    Keyboard(game).theorise(seats - 1, long_mission(seats, 21).deal.hands[-1][0])
    yield "cracked", game
    game.key("escape", "i")
    yield "hint-question", game
    Keyboard(game).agree()
    yield "hint", game
    game.key("l")
    yield "log", game
    for level in Level:
        mission = long_mission(seats, 7, level)
        sheet = theories_of(mission, names, wrong=(0,))._replace(
            starred_cells=1 << 70, crossed_cells=3 << 150
        )
        game = start(mission, sheet=sheet, assist=default_assist(mission.deal.rules.catalogue))
        yield f"theories-{level.value}", game
        game.key("2", "right", "x", "right")
        yield f"card-{level.value}", game
    mission = long_mission(seats, 4, Level.GROUND)
    yield "meeting", start(mission, sheet=theories_of(mission, names), assist=Assist.PENCIL)
    game = start(long_mission(seats, 0, Level.GROUND), assist=Assist.PENCIL)
    game.key("2")
    yield "card-no-tokens", game
    yield "full", start(long_mission(seats, 12), assist=Assist.FULL)
    yield "glow", start(long_mission(seats, 5, Level.GROUND), assist=Assist.FULL)
    game = start(long_mission(seats, 12, bots=True), assist=Assist.CROSS_OFF)
    yield "solo", game
    game.key("i")
    Keyboard(game).agree()
    yield "solo-hint", game


def _phones(start, seats, names, _):
    mission = long_mission(seats, seats)
    game = start(mission)
    keys = Keyboard(game)
    game.key("escape")
    keys.choose("seats")
    yield "phones-off", game
    keys.choose("on")
    game.ticks(theme.PHONES_ADVICE + 1)
    yield "phones-advice", game
    keys.choose("advice")
    yield "phones-trouble", game
    game.key("escape")
    phones = seated(game, *names[: seats - 1])
    Handset(game, names[-1] if seats < 6 else names[-1][1:], watching=True)
    Handset(game, names[0][:-1] + "X")
    yield "phones", game
    keys.choose("watchers")
    yield "sign-out", game
    game.key("escape")
    keys.choose("seat 0")
    yield "hand-over", game
    game.key("escape", "escape", "escape")
    yield "phone-turn", game
    Handset(game, names[0]).send("return")
    yield "phone-asks", game
    game.key("escape")
    for caller, phone in enumerate(phones):
        for clue in mission.deal.hands[caller + 1]:
            phone.send("theory", seat=caller + 1, clue=clue.id, on=True)
    phones[0].send("put-up", seat=1, clue=mission.deal.hands[1][0].id, on=True)
    phones[0].send("point", cell=mission.deal.code)
    yield "pointing", game
    phones[0].send("measure", cell=mission.deal.code)
    game.until(lambda: game.at(End))
    Keyboard(game).details()
    game.room.phones.listener.close()
    yield "end-credits", game
    game = start(mission)
    game.roster.hand_to(game.roster.chairs[1], None)
    game.ticks(2)
    yield "seat-changes-hands", game


def _campaign(start, seats, names, root):
    crew = Crew(crew_id(names[0]), names[0], {number: 1 + number % 3 for number in range(1, 15)}, {}, 14)
    result = Score(str(MissionCode(Level.GROUND, 4, 1)), Outcome.WON, 7, 2, "●■●≈●●✓")
    folder = DataFolder(root)
    folder.save_progress(
        Progress((crew, Crew(crew_id(names[1]), names[1])), {Daily(date.today(), False): result})
    )
    folder.writer.finish()
    game = start(folder=root)
    keys = Keyboard(game)
    keys.choose("today")
    yield "today", game
    keys.choose("grade 4")
    yield "making-a-puzzle", game
    game.until(lambda: game.at(Board))
    game.pause()
    yield "puzzle", game
    game.key("i")
    keys.agree()
    game.key("i", "i")
    yield "puzzle-hint", game
    keys.measure(0)
    keys.skip_ceremony()
    yield "puzzle-end", game
    keys.choose("replay")
    for step in range(len(game.top.steps)):
        yield f"solution-{step}", game
        game.key("right")
    game.key("escape")
    game.pause()
    game.key("escape", "escape")
    keys.choose("campaign")
    yield "map", game
    game.point(node_box(40))
    yield "map-locked", game
    keys.choose("crew")
    yield "crews", game
    keys.choose("3")
    yield "crew-delete", game
    game.key("escape")
    keys.choose("mission 15")
    yield "stage-set-up", game
    keys.choose("start")
    keys.hand_off()
    keys.measure(load_record(game.folder / "current.json").deal.code)
    game.key("return")
    yield "stage-end", game
    for number in (1, 37):
        yield f"stage-{number}-briefing", start(stage_record(number, seats, names=names, hand_off=0))
    for number in (9, 11, 19):
        record = stage_record(number, seats, names=names, hand_off=1)
        holder = next(
            seat for seat, hand in enumerate(record.deal.hands) if set(hand) & set(stage(number).featured)
        )
        game = start(record._replace(hand_off=1 + holder))
        game.key("p")
        yield f"stage-{number}-clue", game
    yield "stage-3-board", start(stage_record(3, seats, names=names))
    game = start(stage_record(37, seats, humans=1, names=names, assist=Assist.PENCIL))
    game.key("2")
    for key in [button.key for button in game.top.buttons() if button.key.startswith("group")]:
        Mouse(game).choose(key)
        yield f"stage-{key.replace(' ', '-')}", game
    game.key("f1")
    yield "stage-help", game
    Keyboard(game).choose("clues")
    yield "stage-help-clues", game


def follow_the_screen(game, hands):
    """One step of a lone player who can see what follows from the tokens."""
    board = game.top
    known = deduced_by(board.own)
    if board.readers.wanted:
        hands.ask((worth_asking(board.view, known, board.view.pending) or board.view.readers)[0])
        hands.agree()
    elif known.proof or board.view.is_last_chance:
        hands.measure(known.proof.cell if known.proof else known.brightest()[0])
    else:
        hands.gate(known.brightest()[0])


def play_tutorial(game, hands):
    """Does what each lesson says, and yields before each step."""
    board = game.top
    while not board.table.view.over:
        game.settle()
        yield
        game.settle()
        task, _, seat, cell, clue, _ = board.script.lesson
        if board.desk.card and task not in (Task.OPEN, Task.THEORY):
            hands.do("back")
            game.pause()
        if task is Task.GATE:
            hands.gate(cell)
        elif task is Task.ASK:
            hands.ask(seat)
        elif task is Task.OPEN:
            hands.open_card(seat)
        elif task is Task.THEORY:
            hands.theorise(seat, CLUES[clue])
        elif task is Task.MEASURE:
            hands.measure(cell)
        else:
            hands.do("confirm")
