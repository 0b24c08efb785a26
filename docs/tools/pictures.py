"""Remakes the manual's pictures: `python -m docs.tools.pictures`. It needs Pillow and Chromium."""

import shutil
import tempfile
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Any

import pygame
from PIL import Image

from game.deduction.hands import candidates
from game.deduction.notebook import Assist
from game.deduction.sheet import Sheet
from game.deduction.theories import Theory
from game.play.model_team import Team, play_out, played_by
from game.rules.deck import Card
from game.rules.mission import Mission, Outcome
from game.rules.rule_sets import Level
from game.rules.views import public_view
from game.ui import theme
from tests.driver import Game, Keyboard, Mouse
from tests.phones.handset import LOOPBACK, Handset
from tests.runs import begun_run, played_round
from tests.samples import NAMES, ROOT, example, mission_codes, record_of, stage_record

OUT = ROOT / "docs" / "pictures"
TICKS_A_FRAME = 6


def image(game: Game) -> Image.Image:
    return Image.frombytes("RGB", game.surface.size, pygame.image.tobytes(game.picture(), "RGB"))


class Filmed(Game):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.film: list[Image.Image] = []
        self.clock = 0

    def ticks(self, number: int) -> None:
        for _ in range(number):
            super().ticks(1)
            self.clock += 1
            if self.clock % TICKS_A_FRAME == 0:
                self.film.append(image(self))

    def key(self, *names: str) -> None:
        super().key(*names)
        self.ticks(4)


def with_theories(mission: Mission) -> Sheet:
    """The true theories about each seat that has tokens."""
    view, theories = public_view(mission), []
    for seat, hand in enumerate(mission.deal.hands):
        by = NAMES[(seat + 1) % len(view.seats)]
        theories += [Theory(seat, clue, by, view.turn, True) for clue in hand if view.tokens[seat].cells]
    return Sheet(tuple(theories))


def film(folder: Path) -> None:
    codes = mission_codes(Level.GROUND, 4, 0, 999)
    played = (played_by(Team.THEORISTS, code.mission((False,) * 4), code.seed) for code in codes)
    mission, seat = next(
        (each, seat)
        for each in played
        if len(each.moves) == 7 and each.outcome is Outcome.WON and each.deck[5] is Card.COHERENCE
        for seat in [each.moves[5].ask]
        if [len(candidates(public_view(each.after(n)), seat)) for n in (5, 6)] == [2, 1]
    )
    sheet = with_theories(mission.after(5))
    sheet = sheet._replace(theories=tuple(each for each in sheet.theories if each.seat != seat))
    game = Filmed(
        folder,
        record_of(mission.after(5), assist=Assist.PENCIL, sheet=sheet),
        size=(960, 540),
        coaching=False,
    )
    keys = Keyboard(game)
    game.ticks(90)
    del game.film[:3]
    keys.theorise(seat, mission.deal.hands[seat][0])
    game.ticks(120)
    keys.do("back")
    game.ticks(90)
    keys.turn(*mission.moves[5])
    keys.measure(mission.deal.code)
    game.ticks(150)
    keys.skip_ceremony()
    game.ticks(200)
    # One palette for the whole film lets each frame hold only what changed.
    samples = game.film[:: len(game.film) // 24]
    strip = Image.new("RGB", (960, 540 * len(samples)))
    for index, frame in enumerate(samples):
        strip.paste(frame, (0, 540 * index))
    palette = strip.quantize(250, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in game.film)
    duration = 1000 * TICKS_A_FRAME // theme.TICKS_A_SECOND
    first.save(OUT / "play.gif", save_all=True, append_images=rest, duration=duration, loop=0, optimize=True)


def stills(folder: Path) -> None:
    def started(name: str, **extras: Any) -> Game:
        game = Game(folder / name, example("in-play", **extras), size=(1280, 720), coaching=False)
        game.pause()
        return game

    def save(game: Game, name: str) -> None:
        image(game).save(OUT / f"{name}.png", optimize=True)

    game = started("pencil", assist=Assist.PENCIL)
    Mouse(game).open_card(3)
    game.point(game.button("spin:3:1").box)
    save(game, "deduction-1")
    game = started("theories", assist=Assist.PENCIL, sheet=with_theories(example("in-play").mission))
    save(game, "deduction-2")


def doors(folder: Path) -> None:
    game = Game(folder, size=(1280, 720), phones=LOOPBACK)
    run = played_round(game, played_round(game, played_round(game, begun_run(game))), pick=1)
    game.app.router.run_routes.resume(run)
    for name, door in zip(NAMES, (0, 2, 2), strict=False):
        Handset(game, name).send("vote", door=door)
    game.ticks(theme.ARRIVAL)  # so that the heading no longer says who has joined
    image(game).save(OUT / "doors.png", optimize=True)
    game.room.phones.listener.close()


def beside_a_phone(folder: Path) -> None:
    from playwright.sync_api import sync_playwright

    from tests.phones.browser import ARGUMENTS, Phone
    from tests.phones.laptop import Laptop
    from tests.phones.pages import let_in

    record = next(
        each for each in map(partial(stage_record, 12, 4), range(99)) if Card.CASCADE in each.deck[:4]
    )
    record = record._replace(moves=play_out(record.mission).moves[:4], assist=Assist.CROSS_OFF)
    laptop = Laptop(folder, record._replace(sheet=with_theories(record.mission)), coaching=False)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=ARGUMENTS)
        phone = Phone(browser, laptop("phones.link"), size=(390, 800)).join("Mira")
        let_in(laptop)
        phone.uncover()
        phone.tap("#tab-theories")
        small = Image.open(BytesIO(phone.page.screenshot(animations="disabled"))).resize(
            (351, 720), Image.Resampling.LANCZOS
        )
    both = Image.new("RGB", (1280 + 24 + 351, 720), theme.NORMAL.line)
    both.paste(Image.frombytes("RGB", (1280, 720), laptop("pygame.image.tobytes(game.picture(), 'RGB')")))
    both.paste(small, (1280 + 24, 0))
    laptop.kill()
    both.save(OUT / "board.png", optimize=True)


if __name__ == "__main__":
    OUT.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        film(Path(scratch) / "film")
        stills(Path(scratch))
        doors(Path(scratch) / "doors")
        beside_a_phone(Path(scratch) / "phone")
