"""The choices of the set-up screen, and the defaults that follow from them."""

from collections.abc import Collection

from ...campaign.plans import Plan
from ...deduction.notebook import Assist, default_assist
from ...play.seats import COLOURS, GateMode, Seat, SetUp
from ...rules.codes import MissionCode
from ...rules.rule_sets import TEAM_SIZES, Level, default_level
from ...storage.settings import MOST_AWAY, Settings
from ...words.names import numbered
from ...words.terms import stock_name


def stock_seat(bot: bool, colour: int) -> Seat:
    return Seat(stock_name(bot, colour), bot, colour)


class Seating:
    """A mission code fixes the level and the number of seats."""

    def __init__(self, settings: Settings, plan: Plan) -> None:
        last, code = settings.table, plan.code
        self.code, self.occasion = code, plan.occasion
        self.seats = list(last.seats) if last else [stock_seat(False, colour) for colour in range(4)]
        self.gate_mode = last.gate_mode if last else GateMode.PRIVATE
        # None follows the default, so that only a deliberate choice outlasts a change of table.
        self.chosen_level = last.level if last and "level" not in settings.suggested else None
        self.chosen_assist = last.assist if last and "assist" not in settings.suggested else None
        self.away = [Seat(name, False, 0) for name in settings.away]  # the first to come back is first
        self.is_open = True  # a guest may take a human seat; not when people are playing in them already
        self.shifts = 0  # how often rows have come, gone or moved
        if code and len(self.seats) != code.seats:
            self.set_people(min(self.people, code.seats))

    def as_settings(self) -> dict[str, object]:
        choices = {"level": self.chosen_level, "assist": self.chosen_assist}
        return {
            "table": self.set_up()._replace(
                level=self.chosen_level or self.level, assist=self.chosen_assist or self.assist
            ),
            "suggested": frozenset(key for key, chosen in choices.items() if not chosen),
            "away": tuple(seat.name for seat in self.away if not seat.bot)[:MOST_AWAY],
        }

    @property
    def level(self) -> Level:
        return (
            self.code.level
            if isinstance(self.code, MissionCode)
            else self.chosen_level or default_level(len(self.seats))
        )

    @property
    def assist(self) -> Assist:
        usual = Assist.FULL if self.occasion.stage else default_assist(self.level)
        return self.occasion.allowed(self.chosen_assist or usual)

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
        """One person gets three bots, so that there is always a real choice of whom to ask."""
        staying = [seat for seat in self.seats if not seat.bot][:people]
        for index in reversed(range(len(self.seats))):
            if self.seats[index] not in staying:
                self.remove(index)
        total = self.code.seats if self.code else 4 if people == 1 else people
        while len(self.seats) < total:
            self.add(bot=len(self.seats) >= people)

    def add(self, bot: bool, recalling: bool = True) -> None:
        """Whoever left last comes back first."""
        free = [colour for colour in range(len(COLOURS)) if all(seat.colour != colour for seat in self.seats)]
        names = {seat.name.casefold() for seat in self.seats}
        self.away = [seat for seat in self.away if seat.name.casefold() not in names]
        seat = next((seat for seat in self.away if recalling and seat.bot == bot), stock_seat(bot, free[0]))
        self.away = [each for each in self.away if each is not seat]
        self.seats.append(seat if seat.colour in free else seat._replace(colour=free[0]))
        self.shifts += 1

    def welcome(self, name: str, taken: Collection[int | None]) -> Seat | None:
        """For a guest with a phone: the seat of that name, a nameless one, a bot's, or a new one."""
        free = [index for index, seat in enumerate(self.seats) if seat.colour not in taken]
        used = {
            seat.name.casefold()
            for seat in self.seats
            if seat.colour in taken or not (self.is_open or seat.bot)
        }
        name = next(
            each
            for each in (name, *(numbered(name, number) for number in range(2, 9)))
            if each.casefold() not in used
        )
        places = [index for index in free if self.seats[index].name.casefold() == name.casefold()]
        places += [index for index in free if self._is_nameless(index) and self.is_open]
        places += [index for index in free if self.seats[index].bot]
        if not places and self.can_add:
            self.add(bot=False, recalling=False)
            places = [len(self.seats) - 1]
        if not places:
            return None
        self.seats[places[0]] = self.seats[places[0]]._replace(name=name, bot=False)
        return self.seats[places[0]]

    def _is_nameless(self, index: int) -> bool:
        return self.seats[index].name == stock_name(False, self.seats[index].colour)

    def remove(self, index: int) -> None:
        seat = self.seats.pop(index)
        if seat.name != stock_name(seat.bot, seat.colour):
            self.away.insert(0, seat)
        self.shifts += 1

    def move_up(self, index: int) -> None:
        self.seats.insert(index - 1, self.seats.pop(index))
        self.shifts += 1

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
