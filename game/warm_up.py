"""Slow preparations, done one at a time in frames with little else to do, so that nothing waits."""

import gc
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from string import ascii_letters, digits

from .app import App
from .deduction.hands import hand_index
from .rules.clues import Level
from .rules.deck import Card
from .rules.matrix import CELLS
from .scenes.board import effects, header
from .scenes.board.layout import DECK
from .scenes.board.popup import RESULT
from .scenes.board.scene import Board
from .scenes.card_draw import PLACE, CardDraw
from .scenes.hand_off import HandOff
from .scenes.help import Help
from .scenes.lessons import lesson_record
from .scenes.matrix import draw_matrix
from .scenes.title import LOGO
from .table import Table
from .ui import text, theme
from .ui.canvas import Canvas
from .ui.scene import Room
from .ui.theme import Face

_TEXT_SIZES = (theme.SMALL, 28, theme.BODY, 34, theme.LARGE, 40, theme.PROMPT, 60, theme.HEADING)


def devices_and_tables(app: App) -> Iterator[None]:
    app.devices.gamepads.start()
    yield
    yield from app.room.sound.start()
    for level in Level:
        for size in (1, 2):
            yield
            hand_index(level, size)
    yield
    gc.freeze()  # or a later full collection would walk all of this, and stall a frame


def large_pictures(app: App) -> Iterator[None]:
    """To be run again whenever the look changes, or a hand-off begins."""
    for draw in _drawings(app.room):
        yield
        if look := app.screen.look:
            draw(Canvas(look, app.room.device))


def _drawings(room: Room) -> Iterator[Callable[[Canvas], None]]:
    yield partial(Canvas.sprite, name="logo", box=LOGO)
    for face, size in product(Face, _TEXT_SIZES):
        yield partial(_glyphs, face, size)
    for name, box in product(("back", *(card.value for card in Card)), (PLACE, DECK)):
        yield partial(Canvas.sprite, name=f"card-{name}", box=box)
    yield from (Help(room).draw, _matrix, _reading_tokens, _collapse_glow)
    # Most of what a board is made of is the same in every mission, so before a deal the lesson will do.
    table = room.scenes[0].table if isinstance(room.scenes[0], HandOff) else Table(lesson_record())
    board = Board(room, table, fresh=False)
    yield lambda canvas: header.draw_status(canvas, board.view)
    yield lambda canvas: header.draw_readout(canvas, board.view, board.players, board.cursor)
    yield from (board.draw_buttons, board.draw, CardDraw(room, board.view, board.players).draw)
    yield lambda canvas: room.scenes[0].draw(canvas)  # it may be waiting beneath the settings


def _glyphs(face: Face, size: int, canvas: Canvas) -> None:
    """A font keeps each glyph that it has drawn once."""
    text.font(face, canvas.text_size(size)).render(ascii_letters + digits, True, "white")


def _reading_tokens(canvas: Canvas) -> None:
    for shape, colour in product(("circle", "square"), canvas.palette.seats):
        canvas.sprite(shape, RESULT, colour)


def _collapse_glow(canvas: Canvas) -> None:
    canvas.sprite("glow", effects.COLLAPSE_GLOW, canvas.palette.accent)


def _matrix(canvas: Canvas) -> None:
    draw_matrix(canvas, [canvas.palette.cells[0]] * len(CELLS))
