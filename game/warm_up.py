"""Slow preparations, done one to a frame after the title is up, so that neither launch nor play waits."""

from collections.abc import Iterator

from .app import App
from .deduction.hands import hand_index
from .rules.clues import Level
from .rules.deck import Card
from .scenes.card_draw import PLACE
from .ui import pictures


def devices_and_tables(app: App) -> Iterator[None]:
    app.room.sound.start()
    yield
    app.devices.gamepads.start()
    for level in Level:
        for size in (1, 2):
            yield
            hand_index(level, size)


def large_pictures(app: App) -> Iterator[None]:
    """To be run again whenever the picture changes size."""
    for name in ("back", *(card.value for card in Card)):
        yield
        if look := app.screen.look:
            pictures.sprite(f"card-{name}", look.viewport.pixels(PLACE).size, "#FFFFFF")
