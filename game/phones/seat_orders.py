"""What a phone can do in a mission. A watcher's can only keep private theories and marks."""

from ..deduction.theories import Status, new_theory, status
from ..play.commands import ApplyGate, AskReader, Command, Measure
from ..play.record import Owner
from ..play.table import Pointer
from ..presenters.shown import Shown
from ..rules.clues import CLUES
from ..rules.errors import IllegalMoveError
from ..words.errors import move_refusal
from ..words.language import tr
from ..words.twists import twist_rule
from .orders import Order, Verb

_PRIVATE = (Verb.THEORY, Verb.CROSS, Verb.MARK, Verb.UNDO, Verb.REDO)


def carry_out(order: Order, shown: Shown, seat: int | None, name: str) -> str:
    """Returns why it was not done, or nothing. Either way the answer rests on what that seat may know."""
    table, view = shown.table, shown.view
    if view.over or shown.measuring or not shown.dealt:
        return too_late()
    if order.verb in _PRIVATE:
        return _write(order, shown, seat, name, name if seat is None else seat)
    if seat is None:
        return tr("This phone has no seat in a mission.")
    if command := _command(order, seat):
        return _move(command, shown, None if name == table.seats[seat].name else name)
    if order.verb is Verb.HIGHLIGHT:
        if table.seats[seat].highlight != order.on:
            table.toggle_highlight(seat)
    elif twist := view.rules.silencing:
        return twist_rule(twist)()
    elif order.verb is Verb.POINT:
        table.pointer = Pointer(name, order.cell)
    else:
        return _write(order, shown, seat, name, None)
    return ""


def _write(order: Order, shown: Shown, seat: int | None, name: str, owner: Owner | None) -> str:
    table, view, sheet, clue = shown.table, shown.view, shown.table.sheet(owner), CLUES.get(order.clue)
    if order.verb in (Verb.UNDO, Verb.REDO):
        table.undo(view, owner, back=order.verb is Verb.UNDO)
    elif order.verb is Verb.MARK:
        table.write(sheet.with_mark(1 << order.cell, order.mark), owner)
    elif order.seat not in view.seats or order.seat == seat:
        return tr("Choose one of the other seats.")
    elif clue is None or clue not in view.rules.catalogue:
        return tr("This mission has no such clue.")
    elif order.verb is Verb.CROSS:
        table.write(sheet.with_crossed(order.seat, clue, order.on), owner)
    elif order.on and owner is None and status(view, order.seat, clue) is Status.BROKEN:
        return too_late()
    elif order.on:
        table.write(sheet.with_theory(view, new_theory(view, order.seat, clue, name)), owner)
    elif (theory := sheet.theory(order.seat, clue)) and (owner is not None or theory.by == name):
        table.write(sheet.without_theory(view, order.seat, clue), owner)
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
