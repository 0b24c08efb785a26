"""Random input through every scene. MONKEY_SEEDS=100-139 sends 200,000 other events."""

import os
from random import Random

import pygame

from game.rules.matrix import members
from game.scenes.board.private import PrivateQuestion, PrivateView
from game.scenes.board.scene import Board
from game.scenes.learn.lessons import FIRST_CELL
from game.scenes.menus.pause import Pause
from game.scenes.menus.set_up import SetUpScene
from game.scenes.menus.title import Title
from game.scenes.parts.go import Go
from game.scenes.parts.matrix import cell_box
from game.scenes.secrets.clue_card import ClueCard
from game.scenes.secrets.curtain import Curtain
from game.shell.chores import Chores
from game.storage.folder import DataFolder
from game.ui import theme
from game.ui.input.actions import PRESSES
from game.ui.input.devices import Devices

from ..driver import key_event
from ..samples import example

EVENTS_A_SEED = 5000
FIRST, LAST = map(int, os.environ.get("MONKEY_SEEDS", "0-3").split("-"))
KEYS = [*"pphmniul123456x", "space", "escape", "tab", "backspace", "f1", "f11"]
KEYS += ["return", "up", "down", "left", "right"] * 3
SCENES = (
    "Title SetUpScene TextEntry HandOff Curtain ClueCard CardDraw Board PrivateView Dialog End Replay Pause "
    "Help"
)
SCENES += " SettingsScene HistoryScene Tutorial Demo Climax"


def random_event(game, random):
    kind, (width, height) = random.random(), game.surface.size
    if kind < 0.35:
        return key_event(random.choice(KEYS), mod=random.choice([0] * 9 + [pygame.KMOD_SHIFT]))
    if kind < 0.42:
        return key_event(random.choice(KEYS), pygame.KEYUP)
    if kind < 0.78:  # mostly on something that can be pressed, or it would never get far
        buttons = [
            each for each in game.top.buttons() if each.style.name == "PRIMARY"
        ] * 4 + game.top.buttons()
        places = [each.box for each in buttons if each.label not in ("Quit", "Leave for the title")]
        if isinstance(game.top, Board | PrivateView) and not game.table.view.over:
            valid = list(
                members(
                    (
                        game.table.on_show
                        or game.table.peek(game.table.humans[game.table.view.turn % len(game.table.humans)])
                    ).valid_cells
                )
            )
            places += [cell_box(random.choice([*valid, FIRST_CELL]))] * (len(places) // 2)
        return pygame.Event(
            pygame.MOUSEBUTTONDOWN, pos=game.point(random.choice(places or [cell_box(0)])), button=1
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
        assert isinstance(before, Curtain) and before.seat == top.own.seat and before.age >= theme.GUARD
    if getattr(top, "own", None) and not top.private:
        assert isinstance(top, Board | ClueCard) and game.table.humans == [top.own.seat]


def check_double_press(game, event):
    """Repeats a press. If something else now lies under it, no scene may hear of the second."""
    inputs = list(Devices().inputs(event, game.top.typing, game.app.to_stage))
    if not inputs or inputs[0].action not in PRESSES:
        return game.feed(event)

    def under_it():
        button = game.top.focus.target(inputs[0], game.top.buttons())
        return game.top, button and button.key, game.at(SetUpScene) and len(game.top.seating.seats)

    first = under_it()
    game.feed(event)
    if (second := under_it()) != first:
        heard, second[0].handle = [], lambda each: heard.append(each)
        game.feed(event)
        del second[0].handle
        assert not heard, (first, second)
    return None


def check_way_out(game):
    """Esc alone leads to the title, or to the pause menu, which offers it."""
    for _ in range(8):
        if game.at(Title | Pause):
            return
        game.key("escape")
    raise AssertionError(f"no way out of {type(game.top).__name__}")


def test_the_monkey_finds_no_crash_no_dead_end_and_no_leak(game):
    seen = set()
    for seed in range(FIRST, LAST + 1):
        random, playing = Random(seed), None
        for number in range(EVENTS_A_SEED):
            if number % 250 == 0:
                start = random.choice([None] * 6 + ["won", "crowded", "reader-pending", "twin-a"])
                folder = playing and playing.folder
                playing = game(start and example(start), folder, size=(640, 360), seed=seed * 10_000 + number)
                chores = Chores(playing.app)
                if playing.at(Title):  # the title's rarer doors, which it would seldom find
                    playing.app.router.go(
                        random.choice([None] * 4 + [Go.DEMO, Go.HISTORY, Go.LEARN, Go.ENTER_CODE])
                    )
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
            chores.step(idle=True)
            playing.check_picture()
            if number % 250 == 249:
                check_way_out(playing)
                reread = DataFolder(playing.folder)
                reread.saves(), reread.load_settings()
                assert not reread.notices, seed
    assert seen >= set(SCENES.split())
