"""What a phone can do in a mission. A watcher's can only keep private theories and marks."""

from ..deduction.sheet import Sheet
from ..deduction.theories import Status, new_theory, status
from ..play.commands import ApplyGate, AskReader, Command, Measure, UseInstrument
from ..play.table import Pointer
from ..presenters.mission_page import Viewer
from ..presenters.shown import Shown
from ..rules.clues import CLUES, Clue
from ..rules.errors import IllegalMoveError
from ..rules.views import PublicView
from ..words.errors import move_refusal
from ..words.language import tr
from ..words.twists import twist_rule
from .orders import Order, Verb
from .switches import Switches

_PRIVATE = (Verb.THEORY, Verb.CROSS, Verb.SWITCH, Verb.MARK, Verb.UNDO, Verb.REDO)


def carry_out(order: Order, shown: Shown, viewer: Viewer, switches: Switches) -> str:
    """Returns why it was not done, or nothing. Either way the answer rests on what that seat may know."""
    table, view, (seat, name) = shown.table, shown.view, viewer
    if view.over or shown.measuring or not shown.dealt:
        return too_late()
    if order.verb in _PRIVATE:
        return _write(order, shown, viewer, switches)
    if seat is None:
        return tr("This phone has no seat in a mission.")
    if command := _command(order, seat):
        return _move(command, shown, None if name == table.seats[seat].name else name)
    if order.verb is Verb.HIGHLIGHT:
        if table.seats[seat].highlight != order.on:
            table.toggle_highlight(seat)
        return ""
    if twist := view.rules.silencing:
        return twist_rule(twist)()
    if order.verb is Verb.POINT:
        table.pointer = Pointer(name, order.cell)
        return ""
    return _refusal(order, view, seat) or _put_up(order, shown, CLUES[order.clue], name)


def _refusal(order: Order, view: PublicView, seat: int | None) -> str:
    """Of an order that is about a seat's clue."""
    if order.seat not in view.seats or order.seat == seat:
        return tr("Choose one of the other seats.")
    return "" if CLUES.get(order.clue) in view.rules.catalogue else tr("This mission has no such clue.")


def _write(order: Order, shown: Shown, viewer: Viewer, switches: Switches) -> str:
    table, view, owner = shown.table, shown.view, viewer.owner
    if order.verb in (Verb.UNDO, Verb.REDO):
        table.undo(view, owner, back=order.verb is Verb.UNDO)
    elif order.verb is Verb.MARK:
        table.write(table.sheet(owner).with_mark(1 << order.cell, order.mark), owner)
    elif refusal := _refusal(order, view, viewer.seat):
        return refusal
    else:
        clue, switching = CLUES[order.clue], order.verb is Verb.SWITCH
        switches.turn(table, owner, (order.seat, clue), on=order.on or not switching)
        if not switching:
            table.write(_rewritten(table.sheet(owner), order, view, clue, viewer.name), owner)
    return ""


def _rewritten(sheet: Sheet, order: Order, view: PublicView, clue: Clue, name: str) -> Sheet:
    if order.verb is Verb.CROSS:
        # Choosing a clue on a phone makes a theory of it, which crossing it off must take back.
        dropped = sheet.without_theory(view, order.seat, clue) if order.on else sheet
        return dropped.with_crossed(order.seat, clue, order.on)
    if order.on:
        return sheet.with_theory(view, new_theory(view, order.seat, clue, name))
    return sheet.without_theory(view, order.seat, clue)


def _put_up(order: Order, shown: Shown, clue: Clue, name: str) -> str:
    table, view, sheet = shown.table, shown.view, shown.table.sheet()
    if order.on and status(view, order.seat, clue) is Status.BROKEN:
        return too_late()
    if order.on or ((theory := sheet.theory(order.seat, clue)) and theory.by == name):
        table.write(_rewritten(sheet, order, view, clue, name))
    return ""


def too_late() -> str:
    return tr("The game had moved on, so that tap did nothing.")


def _command(order: Order, seat: int) -> Command | None:
    commands: dict[object, Command] = {
        Verb.GATE: ApplyGate(seat, order.turn, order.cell),
        Verb.ASK: AskReader(seat, order.turn, order.seat),
        Verb.MEASURE: Measure(seat, order.turn, order.cell),
        Verb.USE: UseInstrument(seat, order.turn, order.aim),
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
