"""Random input through every scene. THOROUGH=1 MONKEY_SEEDS=100-139 sends 200,000 other events."""

import os
from random import Random

import pygame

from game.rules.codes import STAGES
from game.rules.matrix import members
from game.rules.views import public_view
from game.scenes.board.private import PrivateQuestion, PrivateView
from game.scenes.board.scene import Board
from game.scenes.ending.solution import Solution
from game.scenes.learn.lessons import FIRST_CELL
from game.scenes.menus.pause import Pause
from game.scenes.menus.seats import SeatsScene
from game.scenes.menus.set_up import SetUpScene
from game.scenes.menus.title import Title
from game.scenes.parts.go import Go
from game.scenes.parts.menu import Choice
from game.scenes.runs.doors import Doors
from game.scenes.secrets.clue_card import ClueCard
from game.scenes.secrets.curtain import Curtain
from game.shell.idle_work import IdleWork
from game.storage.folder import DataFolder
from game.ui import theme
from game.ui.input.actions import PRESSES
from game.ui.input.devices import Devices
from game.words.language import LANGUAGES

from ..driver import Keyboard, key_event
from ..effort import effort
from ..phones.handset import LOOPBACK
from ..runs import begun_run, played_round
from ..samples import armed, example, stage_record
from .monkey_phones import Phones

EVENTS_A_SEED = effort(1500, 5000)
FIRST, LAST = map(int, os.environ.get("MONKEY_SEEDS", effort("0-0", "0-3")).split("-"))
KEYS = [*"pphmttieul123456xz", "space", "escape", "tab", "backspace", "f1", "f11"]
KEYS += ["return", "up", "down", "left", "right"] * 3
SCENES = (
    "Title SetUpScene TextEntry HandOff Curtain ClueCard CardDraw Board PrivateView Dialog End Replay Pause "
    "Help"
)
SCENES += " SettingsScene HistoryScene Tutorial Demo Climax CampaignMap Today PuzzleScript SeatsScene Choice"
SCENES += " Aiming InstrumentMoment Score Doors RunOver FinaleScene"
# Some sessions begin after the rounds of a run: its finale, if it is one, and which were won.
RUNS = {1: (None, [True]), 3: (None, [False, True, False]), 5: (1, [True])}


def random_event(game, random):
    kind, (width, height) = random.random(), game.surface.size
    if kind < 0.35:
        return key_event(
            random.choice(KEYS), mod=random.choice([0] * 18 + [pygame.KMOD_SHIFT, pygame.KMOD_CTRL])
        )
    if kind < 0.42:
        return key_event(random.choice(KEYS), pygame.KEYUP)
    if kind < 0.78:  # mostly on something that can be pressed, or it would never get far
        buttons = [
            each for each in game.top.buttons() if each.style.name == "PRIMARY"
        ] * 4 + game.top.buttons()
        places = [each.box for each in buttons if each.key not in ("quit", "leave")]
        if isinstance(game.top, Board | PrivateView) and not game.table.view.over and game.table.humans:
            valid = list(
                members(
                    (
                        game.table.on_show
                        or game.table.peek(game.table.humans[game.table.view.turn % len(game.table.humans)])
                    ).valid_cells
                )
            )
            places += [game.cell_box(random.choice([*valid, FIRST_CELL]))] * (len(places) // 2)
        return pygame.Event(
            pygame.MOUSEBUTTONDOWN, pos=game.point(random.choice(places or [game.cell_box(0)])), button=1
        )
    if kind < 0.85:
        place = (random.randint(-9, width + 9), random.randint(-9, height + 9))
        return pygame.Event(
            random.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION]),
            pos=place,
            button=random.randint(1, 5),
        )
    if kind < 0.92:
        press = random.choice([pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP])
        return pygame.Event(press, instance_id=random.randrange(3), button=random.randrange(17))
    if kind < 0.95:
        value = random.randint(-32768, 32767)
        return pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=random.randrange(6), value=value)
    if kind < 0.985:
        return pygame.Event(
            pygame.TEXTINPUT, text=random.choice(["a", "Ж", " ", "😀", "\0", "\u0301", "W" * 20])
        )
    if kind < 0.988:
        game.resize((random.randint(320, 900), random.randint(200, 600)))
        return pygame.Event(pygame.WINDOWSIZECHANGED)
    return pygame.Event(
        random.choice([pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWMINIMIZED])
    )


def check_curtains(game, before):
    top = game.top
    assert top.private or not any(scene.private for scene in game.room.stack.scenes)
    if top.private and top is not before and PrivateQuestion not in (type(top), type(before)):
        seat = before.own.seat if isinstance(before, ClueCard) else before.seat
        assert isinstance(before, Curtain | ClueCard) and seat == top.own.seat and before.age >= theme.GUARD
    if isinstance(top, Solution):
        assert public_view(top.record.mission).over
    elif getattr(top, "own", None) and not top.private:
        assert isinstance(top, Board | ClueCard) and game.table.humans == [top.own.seat]


def check_double_press(game, event):
    """Repeats a press. If something else now lies under it, no scene may hear of the second."""
    devices = Devices()
    inputs = list(devices.inputs(event, game.top.typing, game.app.to_stage))
    if not inputs or inputs[0].action not in PRESSES:
        return game.feed(event)

    def under_it():
        button = game.top.focus.target(inputs[0], game.top.buttons())
        return game.top, button and button.key, game.at(SetUpScene) and len(game.roster.chairs)

    game.room.devices.last = devices.last  # a press meets the buttons of its own device
    first = under_it()
    game.feed(event)
    if (second := under_it()) != first:
        heard, second[0].handle = [], lambda each: heard.append(each)
        game.feed(event)
        del second[0].handle
        assert not heard, (first, second)
    return None


def check_way_out(game):
    """Esc alone leads to the title, or to a menu that offers it."""
    for _ in range(12):
        if game.at(Title | Pause):
            return
        game.pause()
        if game.at(Choice) and isinstance(game.room.stack.base, Doors):
            Keyboard(game).choose("0")  # keeps the run for later
        else:
            game.key("escape")
    raise AssertionError(f"no way out of {type(game.top).__name__}")


def after_a_round(game, random, finale, wins):
    run = begun_run(game, finale)
    for win in wins:
        run = played_round(game, run, win=win, pick=random.randrange(3))
    game.app.router.run_routes.after_round(run)


def started(game, random, last, seed):
    """On the last one's data folder, somewhere that it would seldom find by itself."""
    if last:
        last.room.phones.listener.close()
    name = random.choice(
        [None] * 8 + ["won", "crowded", "reader-pending", "twin-a", "stage", "stage", "kit", "kit"]
    )
    start = (
        stage_record(random.choice(STAGES), random.randint(2, 6), seed, random.choice([1, 2, 6]))
        if name == "stage"
        else armed(
            stage_record(random.choice(STAGES), random.randint(2, 6), seed, random.choice([1, 6])), random
        )
        if name == "kit"
        else name and example(name)
    )
    options = {
        "phones": random.choice([None, LOOPBACK]),
        "language": random.choice(["en"] * 5 + [*LANGUAGES]),
    }
    playing = game(start, last and last.folder, size=(640, 360), seed=seed, **options)
    if (session := seed // 250 % 10) in RUNS:
        after_a_round(playing, random, *RUNS[session])
    elif session == 9:
        playing.app.router.go(Go.LEARN)
    elif playing.at(Title):
        playing.app.router.go(
            random.choice(
                [
                    None,
                    Go.PLAY,
                    Go.DEMO,
                    Go.HISTORY,
                    Go.LEARN,
                    Go.ENTER_CODE,
                    Go.CAMPAIGN,
                    Go.TODAY,
                    Go.ARCADE,
                ]
            )
        )
    elif playing.at(Board) and random.random() < 0.4:
        playing.room.stack.open(SeatsScene(playing.room))
    return playing


def test_the_monkey_finds_no_crash_no_dead_end_and_no_leak(game):
    seen = set()
    for seed in range(FIRST, LAST + 1):
        random, playing = Random(seed), None
        for number in range(EVENTS_A_SEED):
            if number % 250 == 0:
                playing = started(game, random, playing, seed * 10_000 + number)
                idle_work, phones = IdleWork(playing.app), Phones(playing, random)
            if number % 4 == 0:
                phones.act()
                phones.check()
            before = playing.top
            seen.add(type(getattr(playing.room.stack.base, "script", None)).__name__)
            event = random_event(playing, random)
            if number % 5 or before.private:
                playing.feed(event)
            else:
                playing.ticks(theme.WINDOW_SETTLES)
                before = playing.top
                check_double_press(playing, event)
            check_curtains(playing, before)
            before = playing.top
            playing.ticks(random.choice([0, 0, 1, 5, 35, 35, 35, 120]))
            check_curtains(playing, before)
            seen.add(type(playing.top).__name__)
            playing.app.draw(playing.surface)
            idle_work.step(idle=True)
            playing.check_picture()
            if number % 250 == 249:
                check_way_out(playing)
                reread = DataFolder(playing.folder)
                reread.saves(), reread.load_settings(), reread.load_progress(), reread.load_phones()
                assert not reread.notices, seed
    assert len(seen & set(SCENES.split())) >= effort(10, len(SCENES.split())), set(SCENES.split()) - seen
