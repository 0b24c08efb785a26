"""What a seated phone can do in a mission."""

from ..deduction.hands import ruled_out_by
from ..deduction.notebook import Mark, Note
from ..play.calls import new_call
from ..play.commands import ApplyGate, AskReader, Command, Measure
from ..presenters.shown import Shown
from ..rules.clues import CLUES
from ..rules.errors import IllegalMoveError
from ..words.errors import move_refusal
from ..words.language import tr
from .orders import Order, Verb


def carry_out(order: Order, shown: Shown, seat: int, name: str) -> str:
    """Returns why it was not done, or nothing. Either way the answer rests on what that seat may know."""
    table, view = shown.table, shown.view
    if view.over or shown.measuring or not shown.dealt:
        return too_late()
    if command := _command(order, seat):
        return _move(command, shown, None if name == table.seats[seat].name else name)
    if order.verb is Verb.HIGHLIGHT:
        if table.seats[seat].highlight != order.on:
            table.toggle_highlight(seat)
        return ""
    if order.seat not in view.seats or order.seat == seat:
        return tr("Choose one of the other seats.")
    if order.verb is Verb.APPLY:
        tokens = (token for token in view.tokens_on(order.cell) if token.seat == order.seat)
        table.write_privately(
            seat,
            *(Note(order.seat, clue, Mark.CROSSED) for token in tokens for clue in ruled_out_by(view, token)),
        )
    elif (clue := CLUES.get(order.clue)) is None or clue not in view.rules.catalogue:
        return tr("This mission has no such clue.")
    elif order.verb is Verb.MARK:
        table.write_privately(seat, Note(order.seat, clue, order.mark))
    elif order.on:
        table.call(new_call(view, seat, name, order.seat, clue))
    else:
        table.withdraw(seat, order.seat, clue)
    return ""


def too_late() -> str:
    return tr("The game had moved on, so that tap did nothing.")


def _command(order: Order, seat: int) -> Command | None:
    commands: dict[object, Command] = {
        Verb.GATE: ApplyGate(seat, order.turn, order.cell),
        Verb.ASK: AskReader(seat, order.turn, order.seat),
        Verb.MEASURE: Measure(seat, order.turn, order.cell),
    }
    return commands.get(order.verb)


def _move(command: Command, shown: Shown, partner: str | None) -> str:
    # Until the room has caught up, even the reason for a refusal could tell what is coming.
    if not shown.ready or shown.table.view != shown.view or command.turn != shown.view.turn:
        return too_late()
    try:
        shown.table.send(command, partner)
    except IllegalMoveError as error:
        return move_refusal(error)
    return ""
