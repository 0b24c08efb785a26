"""Puts the scenes on the window: a still picture, mended only where it changed, and motion over it."""

from typing import Any

from pygame import BLEND_RGB_MULT, Rect, Surface

from ..words.language import tr
from . import theme
from .draw import pictures
from .draw.backdrop import Backdrop
from .draw.canvas import Canvas, Look, Viewport
from .draw.motion import Motion
from .draw.pictures import Blit, Solid
from .layer import Layer, Pace
from .places import Scenery, palette_of
from .room import Room

_MOST_PATCHES = 12
_SIGN = Rect(4, 8, 84, 72)  # a corner that every scene leaves free


def look_of(room: Room, size: pictures.Size) -> Look:
    settings = room.settings
    palette = theme.HIGH_CONTRAST if settings.high_contrast else palette_of(room.stack.setting.place)
    return Look(Viewport.fitting(size, settings.tv_margin), palette, settings.large_text)


def compose(room: Room, look: Look) -> Canvas:
    """The top scene, over the nearest full scene if it is an overlay."""
    canvas = Canvas(look, room.device)
    if room.stack.top.overlay:
        next(scene for scene in reversed(room.stack.scenes) if not scene.overlay).draw(canvas)
        if room.stack.top.veils:
            canvas.veil()
    room.stack.top.draw(canvas)
    if room.unsaved():
        canvas.box(_SIGN, canvas.palette.alarm, 10, canvas.palette.danger, 2)
        canvas.centred(tr("Not saved"), _SIGN.inflate(-6, -6), colour=canvas.palette.danger)
    return canvas


class Screen:
    def __init__(self) -> None:
        self.look: Look | None = None
        self._still = Surface((0, 0))
        self._backdrop: Surface | Solid = self._still
        self._scenery, self._place = Scenery(), Backdrop()
        self.blits: list[Blit] = []
        self._outdated: list[Rect] = []  # where the window differs from the still picture
        self._fade_left = 0
        self._waited = 0
        self._inputs = 0
        self._base: Layer[Any] | None = None
        self._drawn_on: object = None

    def note_input(self) -> None:
        self._inputs += 1

    def tick(self, room: Room) -> None:
        self._notice_cut(room)
        self._waited += 1
        if self._fade_left:
            self._fade_left -= 1
            self._waited = Pace.STILL.value

    def is_stale(self, room: Room) -> bool:
        """The one place that decides whether the still picture is drawn again."""
        return self._grounds(room) != self._drawn_on

    def _grounds(self, room: Room) -> object:
        return (
            self._inputs,
            room.device,
            room.stack.scenery,
            room.unsaved(),
            [(scene, scene.showing) for scene in room.stack.scenes],
            room.timer.warning,
        )

    def _notice_cut(self, room: Room) -> None:
        """A fade is from darkness, never from the last picture, which may have been private."""
        if room.stack.base is not self._base:
            self._base = room.stack.base
            self._fade_left = theme.FADE

    def prepare(self, scenery: Scenery) -> bool:
        """Loads a backdrop before it is drawn. Returns False if there was no need."""
        if self.look is None or self.look.palette is theme.HIGH_CONTRAST:
            return False
        return self._place.load(scenery, self.look.viewport.size)

    def expose(self) -> None:
        """The window may have lost what was on it."""
        self._waited, self._outdated = Pace.STILL.value, [self._still.get_rect()]

    def draw(self, room: Room, surface: Surface) -> bool:
        """Returns False, and leaves the surface alone, if the last frame still stands."""
        look, stale = look_of(room, surface.size), self.is_stale(room)
        self._notice_cut(room)
        if (look, room.stack.scenery) != (self.look, self._scenery):
            self._start_over(look, room.stack.scenery)
        elif not stale and self._waited < (Pace.STILL if room.calm else room.stack.top.pace).value:
            return False
        if stale or not self.blits:
            self._outdated += self._mend(compose(room, look).blits)
        self._drawn_on, self._waited = self._grounds(room), 0
        whole = surface.get_rect()
        for area in [whole] if whole in self._outdated else self._outdated:
            surface.blit(self._still, area, area)
        motion = Motion(look, room.device, surface)
        room.stack.top.animate(motion)
        self._outdated = motion.touched
        if self._fade_left and not room.calm:
            light = 255 - 230 * self._fade_left // theme.FADE
            self._outdated = [surface.fill((light, light, light), special_flags=BLEND_RGB_MULT)]
        return True

    def _start_over(self, look: Look, scenery: Scenery) -> None:
        width, height = size = look.viewport.size
        if not self.look or self.look.viewport != look.viewport:
            pictures.sprite.cache_clear()
        if size != self._still.size:
            self._still = Surface(size)
        plain, self._scenery = look.palette is theme.HIGH_CONTRAST, scenery
        if not plain:
            self._place.load(scenery, size)
        self._backdrop = Solid(size, look.palette.ink) if plain else self._place.surface
        pictures.SHELF.most_pixels = 3 * max(width * height, 1280 * 720)
        pictures.paint(self._still, self._backdrop, (0, 0))
        self.look, self.blits = look, []
        self.expose()

    def _mend(self, blits: list[Blit]) -> list[Rect]:
        changed = {(place, picture.size) for picture, place in set(blits) ^ set(self.blits)}
        patches = _patches([Rect(area) for area in changed])
        self.blits, layers = blits, [(self._backdrop, (0, 0)), *blits]
        areas = [(*place, *picture.size) for picture, place in layers]
        for patch in patches:
            within = patch.collidelistall(areas)
            solid = (n for n in within if Rect(areas[n]).contains(patch) and pictures.is_opaque(layers[n][0]))
            first = max(solid, default=0)  # nothing beneath it can show
            self._still.set_clip(patch)
            for index in within:
                if index >= first:
                    pictures.paint(self._still, *layers[index])
        self._still.set_clip(None)
        return patches


def _patches(changed: list[Rect]) -> list[Rect]:
    """A few separate boxes that cover all the changes."""
    gap = max(8, len(changed) // 2)  # many changes will end up in a few large boxes anyway
    while True:
        patches: list[Rect] = []
        for box in changed:
            while touching := box.inflate(gap, gap).collidelistall(patches):
                box = box.unionall([patches.pop(index) for index in reversed(touching)])
            patches.append(box)
        if len(patches) <= _MOST_PATCHES:
            return patches
        changed, gap = patches, gap * 3
