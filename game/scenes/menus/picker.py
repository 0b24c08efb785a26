"""Choosing a seat's character and colour."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import partial

from pygame import Rect

from ...play.cast import CHARACTERS, ROBOTS, Mood
from ...play.people import Chair
from ...play.seats import COLOURS, Player, stock_name
from ...ui import theme
from ...ui.buttons import Button, Style, row_of
from ...ui.draw.canvas import Align, Canvas, Drawing
from ...ui.input.actions import Action
from ...ui.names import players
from ...ui.room import Room
from ...ui.scene import Scene
from ...ui.theme import Face
from ...words.cast import CHARACTER_NAMES
from ...words.language import tr
from ...words.terms import shown_name
from ..parts.faces import draw_stand

TILES = [*row_of(Rect(90, 146, 1740, 376), 6, 18), *row_of(Rect(90, 540, 1740, 376), 6, 18)]
SWATCHES = row_of(Rect(90, 944, 636, 96), len(COLOURS))
FACE = Rect(0, 0, 240, 240)


class Picker(Scene[None]):
    """A bot's face goes with its colour, so for a bot the two are one choice."""

    def __init__(self, room: Room, chair: Chair) -> None:
        super().__init__(room)
        self.roster, self.chair, self.holder, self.bot = (
            room.roster,
            chair,
            room.roster.holder(chair),
            chair.bot,
        )
        self.player = self._players()[chair]
        self.focus.key = self.player.character

    def _players(self) -> dict[Chair, Player]:
        return dict(zip(self.roster.chairs, players(self.roster.seats), strict=True))

    @property
    def _is_stale(self) -> bool:
        """A phone has taken the seat, or given it up."""
        chair = self.chair
        return chair not in self.roster.chairs or (self.roster.holder(chair), chair.bot) != (
            self.holder,
            self.bot,
        )

    def tick(self) -> None:
        super().tick()
        if self._is_stale:
            self.finish(None)

    @property
    def showing(self) -> Hashable:
        return self.roster.seats

    def _tiles(self) -> Iterator[tuple[str, Rect]]:
        if self.bot:
            return zip(ROBOTS, (tile.move(0, 190) for tile in TILES), strict=False)
        return zip(CHARACTERS, TILES, strict=True)

    def buttons(self) -> list[Button]:
        leave, taken = partial(self.finish, None), self.roster.spoken_for(self.chair)
        done = Button(
            "done", Rect(1430, 950, 400, 84), tr("Done"), leave, Style.PRIMARY, Action.BACK, theme.LEAD
        )
        tiles = [
            Button(
                each,
                box,
                "",
                partial(self._choose, each),
                Style.BARE,
                sound="back" if each in taken else "circle",
            )
            for each, box in self._tiles()
        ]
        swatches = [
            Button(name, box, "", partial(self.roster.set_colour, self.chair, colour), Style.BARE)
            for colour, (name, box) in enumerate(zip(COLOURS, SWATCHES, strict=True))
        ]
        return [*tiles, *([] if self.bot else swatches), done]

    def _choose(self, character: str) -> None:
        if self.bot:
            self.roster.set_colour(self.chair, ROBOTS.index(character))
        elif character in self.roster.spoken_for(self.chair):
            return
        else:
            self.roster.choose_character(self.chair, character)
        self.finish(None)

    def draw(self, canvas: Canvas) -> None:
        table = self._players()
        player, taken = table.get(self.chair, self.player), self.roster.spoken_for(self.chair)
        title = tr("Pick a bot") if self.bot else tr("{name}, pick a character", name=player.name)
        canvas.heading(title, Rect(90, 34, 1740, 84), canvas.colour_of(player), Align.LEFT)
        for character, tile in self._tiles():
            if character in taken:
                _draw_taken(canvas, tile, table[taken[character]])
            else:
                self._draw_tile(canvas, tile, character, player)
            if self.bot and (other := self._wearer_of(ROBOTS.index(character))):
                words = tr("Swaps colours with {name}", name=table[other].name)
                canvas.centred(words, tile.move_to(y=tile.bottom + 10, height=76), colour=canvas.palette.soft)
        for colour, box in enumerate(() if self.bot else SWATCHES):
            canvas.box(box, canvas.palette.seats[colour], box.width // 2)
            if colour == player.colour:
                canvas.sprite("tick", box.inflate(-40, -40), canvas.palette.ink)
        self.draw_buttons(canvas)

    def _wearer_of(self, colour: int) -> Chair | None:
        return next((chair for chair in self.roster.humans if chair.colour == colour), None)

    def _draw_tile(self, canvas: Canvas, tile: Rect, character: str, player: Player) -> None:
        worn, colour = character == player.character, ROBOTS.index(character) if self.bot else player.colour
        model = replace(player, character=character, colour=colour)
        name = shown_name(stock_name(True, colour), True) if self.bot else CHARACTER_NAMES[character]()
        if worn:
            draw_stand(canvas, tile, model, lit=True)
            canvas.sprite("tick", Rect(tile.right - 58, tile.y + 16, 42, 42), canvas.palette.text)
        else:
            canvas.panel(tile)
        mood = Mood.WON if character == self.focus.key else Mood.CIRCLE if worn else Mood.WAITING
        canvas.face(_face_box(tile), model, mood)
        canvas.text(name, _name_box(tile), theme.LEAD, align=Align.CENTRE, face=Face.DISPLAY)


def picker_preparations(player: Player) -> Iterator[Drawing]:
    for character in CHARACTERS:
        yield partial(Canvas.face, box=FACE, player=replace(player, character=character))


def _draw_taken(canvas: Canvas, tile: Rect, owner: Player) -> None:
    canvas.box(tile, canvas.palette.well, 18)
    canvas.face(_face_box(tile).inflate(-70, -70).move(0, -24), owner)
    words = tr("Taken by {name}", name=owner.name)
    canvas.label(
        words, _name_box(tile).move_to(y=tile.bottom - 156, height=76), theme.CAPTION, canvas.colour_of(owner)
    )
    name = CHARACTER_NAMES[owner.character]()
    canvas.text(name, _name_box(tile), theme.LEAD, canvas.palette.soft, Align.CENTRE, Face.DISPLAY)


def _face_box(tile: Rect) -> Rect:
    return FACE.move_to(midtop=(tile.centerx, tile.y + 36))


def _name_box(tile: Rect) -> Rect:
    return Rect(tile.x + 12, tile.bottom - 80, tile.width - 24, 54)
