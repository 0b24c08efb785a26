"""The choices of the set-up screen, and the defaults that follow from them."""

from ...deduction.notebook import Assist, default_assist
from ...play.seats import COLOURS, GateMode, Seat, SetUp
from ...rules.codes import MissionCode
from ...rules.rule_sets import TEAM_SIZES, Level
from ...words.terms import stock_name


def stock_seat(bot: bool, colour: int) -> Seat:
    return Seat(stock_name(bot, colour), bot, colour)


def default_level(seats: int) -> Level:
    """Two seats at Ground are only a warm-up."""
    return Level.EXCITED if seats == 2 else Level.GROUND


class Seating:
    """A mission code fixes the level and the number of seats."""

    def __init__(self, last: SetUp | None, code: MissionCode | None) -> None:
        first = SetUp(
            tuple(stock_seat(False, colour) for colour in range(4)),
            Level.GROUND,
            Assist.CROSS_OFF,
            GateMode.PRIVATE,
        )
        seats, level, assist, self.gate_mode = last or first
        self.seats, self.code = list(seats), code
        # None follows the default, so that only a deliberate choice outlasts a change of table.
        self.chosen_level = None if level is default_level(len(seats)) else level
        self.chosen_assist = None if assist is default_assist(level) else assist
        if code:
            self.chosen_level = code.level
            if len(seats) != code.seats:
                self.set_people(min(self.people, code.seats))

    @property
    def level(self) -> Level:
        return self.chosen_level or default_level(len(self.seats))

    @property
    def assist(self) -> Assist:
        return self.chosen_assist or default_assist(self.level)

    @property
    def people(self) -> int:
        return sum(not seat.bot for seat in self.seats)

    @property
    def can_add(self) -> bool:
        return not self.code and len(self.seats) < TEAM_SIZES[-1]

    def is_last_human(self, index: int) -> bool:
        return self.people == 1 and not self.seats[index].bot

    def can_remove(self, index: int) -> bool:
        return not self.code and len(self.seats) > TEAM_SIZES[0] and not self.is_last_human(index)

    def set_up(self) -> SetUp:
        return SetUp(tuple(self.seats), self.level, self.assist, self.gate_mode)

    def set_people(self, people: int) -> None:
        """One person gets two bots."""
        self.seats = [seat for seat in self.seats if not seat.bot][:people]
        total = self.code.seats if self.code else 3 if people == 1 else people
        while len(self.seats) < total:
            self.add(bot=len(self.seats) >= people)

    def add(self, bot: bool) -> None:
        taken = [seat.colour for seat in self.seats]
        self.seats.append(
            stock_seat(bot, next(colour for colour in range(len(COLOURS)) if colour not in taken))
        )

    def remove(self, index: int) -> None:
        del self.seats[index]

    def rename(self, index: int, name: str) -> None:
        self.seats[index] = self.seats[index]._replace(name=name)

    def toggle_bot(self, index: int) -> None:
        self._restyle(index, not self.seats[index].bot, self.seats[index].colour)

    def next_colour(self, index: int) -> None:
        """Swaps with whoever has it."""
        old = self.seats[index].colour
        new = (old + 1) % len(COLOURS)
        for other, seat in enumerate(self.seats):
            if seat.colour in (old, new):
                self._restyle(other, seat.bot, new if other == index else old)

    def _restyle(self, index: int, bot: bool, colour: int) -> None:
        """A name that nobody typed follows the colour and the kind of seat."""
        seat = self.seats[index]
        name = stock_name(bot, colour) if seat.name == stock_name(seat.bot, seat.colour) else seat.name
        self.seats[index] = seat._replace(name=name, bot=bot, colour=colour)
