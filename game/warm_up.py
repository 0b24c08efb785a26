"""Slow preparations, done one to a frame after the title is up, so that neither launch nor play waits."""

import gc
from collections.abc import Iterator
from itertools import product
from string import ascii_letters, digits

from .app import App
from .deduction.hands import hand_index
from .rules.clues import Level
from .rules.deck import Card
from .rules.matrix import CELLS
from .scenes.board.layout import DECK
from .scenes.board.popup import RESULT
from .scenes.board.scene import Board
from .scenes.card_draw import PLACE, CardDraw
from .scenes.lessons import lesson_record
from .scenes.matrix import draw_matrix
from .table import Table
from .ui import pictures, text, theme
from .ui.canvas import Canvas
from .ui.theme import Face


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
    """To be run again whenever the picture changes size."""
    for name in ("back", *(card.value for card in Card)):
        yield
        if look := app.screen.look:
            for box in (PLACE, DECK):
                pictures.sprite(f"card-{name}", look.viewport.pixels(box).size, "#FFFFFF")
    for face, size in product(
        Face, (theme.SMALL, 28, theme.BODY, 34, theme.LARGE, 40, theme.PROMPT, 60, theme.HEADING)
    ):
        yield
        if look := app.screen.look:  # a font keeps each glyph that it has drawn once
            text.font(face, round(size * look.viewport.scale)).render(ascii_letters + digits, True, "white")
    # Most of what a board is made of is the same in every mission.
    table = Table(lesson_record())
    board = Board(app.room, table, fresh=False)
    for draw in (_matrix, _reading_tokens, board.draw, CardDraw(app.room, table.view, board.players).draw):
        yield
        if look := app.screen.look:
            draw(Canvas(look, app.room.device))


def _reading_tokens(canvas: Canvas) -> None:
    for shape, colour in product(("circle", "square"), canvas.palette.seats):
        canvas.sprite(shape, RESULT, colour)


def _matrix(canvas: Canvas) -> None:
    draw_matrix(canvas, [canvas.palette.cells[0]] * len(CELLS))
