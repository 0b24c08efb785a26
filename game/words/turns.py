"""What happened on a turn."""

from collections.abc import Sequence

from ..play.record import Author, author_of
from ..play.seats import Seat
from ..rules.deck import Card
from ..rules.views import Exchange, PublicView
from .cells import cell_words
from .language import all_of, joined, percent, tr, trn
from .names import tidy_name
from .terms import shown_name, term


def names_on(authors: Sequence[Author], move: int, names: Sequence[str]) -> list[str]:
    """The seats' names, with that move's player in place of its seat's present holder."""
    author, mover = author_of(authors, move), move % len(names)
    return [
        tidy_name(shown_name(author.name, author.stock)) if author and seat == mover else name
        for seat, name in enumerate(names)
    ]


def author_name(stored: str, seats: Sequence[Seat], names: Sequence[str]) -> str:
    """Somebody who holds a seat goes by its shown name."""
    return next(
        (name for seat, name in zip(seats, names, strict=True) if seat.name == stored), tidy_name(stored)
    )


def hand_over_words(old: Seat, new: Seat) -> str:
    before, after = (tidy_name(shown_name(seat.name, seat.stock)) for seat in (old, new))
    if new.bot:
        return tr("{old} has left. A bot, {new}, plays on.", old=before, new=after)
    if new.stock:
        return tr("{old} has left. That seat is now played on the laptop.", old=before)
    return tr("{new} takes {old}'s seat.", old=before, new=after)


def turn_title(view: PublicView, turn: int) -> str:
    return tr("Turn {number}: {card}", number=turn + 1, card=term(view.cards[turn]))


def card_title(view: PublicView) -> str:
    return tr("Constructive Cascade") if view.card is Card.CASCADE else term(view.card)


def card_meaning(view: PublicView) -> str:
    if view.card is Card.SHIELD:
        return tr("No card is drawn this turn.")
    if view.card is not Card.NOISE:
        return (
            tr("Everyone else answers this gate.") if view.card is Card.CASCADE else tr("An ordinary turn.")
        )
    return (
        tr("That is one strike of three. Play on."),
        tr("That is two strikes. Only the third ends the mission."),
        tr("Three strikes. The system decoheres."),
    )[view.strikes - 1]


def whole_turn(exchange: Exchange, names: Sequence[str]) -> str:
    """For where the gate was not seen to land."""
    gated = tr("{name} gated {cell}.", name=names[exchange.gate.seat], cell=cell_words(exchange.gate.cell))
    return joined([gated, turn_summary(exchange, names)]) if exchange.readings else gated


def risk_words(view: PublicView, watching: bool = False) -> str:
    in_time = view.may_measure and view.pending is None
    if view.risk == 1 and not view.shield_may_help:
        return tr("Last chance to measure") if in_time else tr("No chance to measure is left")
    if view.risk and in_time:
        return tr("{risk} to lose if you play on", risk=percent(view.risk))
    if view.risk:
        return tr("{risk} to run out of time", risk=percent(view.risk))
    count = len(view.safe_turns)
    if view.lone_human is not None and not watching:
        return trn("{count} more safe turn for you", "{count} more safe turns for you", count)
    if any(view.bots):
        return trn("{count} more safe turn for humans", "{count} more safe turns for humans", count)
    return trn("{count} more safe turn", "{count} more safe turns", count)


def turn_summary(exchange: Exchange, names: Sequence[str]) -> str:
    gate, readings = exchange
    cell = cell_words(gate.cell)
    if not readings:
        return tr("{name}'s gate is on {cell}.", name=names[gate.seat], cell=cell)
    if len(readings) == 1:
        name = names[readings[0].seat]
        if readings[0].circle:
            return tr("A circle: {cell} fits {name}.", name=name, cell=cell)
        return tr("A square: {cell} does not fit {name}.", name=name, cell=cell)
    fits = [names[token.seat] for token in readings if token.circle]
    if len(fits) == len(readings):
        return tr("Everyone else answered {cell} with a circle.", cell=cell)
    if len(fits) < 3:
        return tr("{cell} fits only {names}.", cell=cell, names=all_of([names[gate.seat], *fits]))
    return trn(
        "The others answered on {cell}: {circles} circles, {count} square.",
        "The others answered on {cell}: {circles} circles, {count} squares.",
        len(readings) - len(fits),
        cell=cell,
        circles=len(fits),
    )
