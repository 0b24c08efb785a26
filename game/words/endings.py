"""What the end screen says of a finished mission."""

from collections.abc import Iterator, Sequence

from ..play.debrief import THREE_STARS_OVER_PAR, TWO_STARS_OVER_PAR, blame
from ..play.record import Record
from ..rules.matrix import cell_name
from ..rules.views import PublicView, Token
from .clues import clue_words
from .language import tr, trn
from .terms import term


def how_it_ended(view: PublicView, names: Sequence[str]) -> str:
    turn = view.turn + 1
    if view.measured is None:
        return tr("The third Noise came on turn {turn}.", turn=turn)
    return tr(
        "{name} measured {cell} on turn {turn}.",
        name=names[view.active],
        cell=cell_name(view.measured),
        turn=turn,
    )


def rating_words(record: Record) -> str:
    par, turns = record.par or 0, len(record.moves)
    result = trn(
        "{count} turn, par {par}, {assist} assist.",
        "{count} turns, par {par}, {assist} assist.",
        turns,
        par=par,
        assist=term(record.assist),
    )
    if record.stars == 3:
        return result
    if turns <= par + THREE_STARS_OVER_PAR:
        advice = tr("Without hints, that would have been three stars.")
    elif record.stars == 2:
        advice = tr(
            "For three stars, win within {turns} turn of par with no hint.", turns=THREE_STARS_OVER_PAR
        )
    else:
        advice = tr("For two stars, win within {turns} turns of par.", turns=TWO_STARS_OVER_PAR)
    return f"{result} {advice}"


def what_went_wrong(record: Record, names: Sequence[str]) -> str:
    return " ".join([*_causes(record, names), tr("Par was turn {par}.", par=record.par)])


def _causes(record: Record, names: Sequence[str]) -> Iterator[str]:
    fault = blame(record.mission)
    if fault is None:
        yield tr("Nobody measured in time. When the risk climbs, a good guess beats waiting.")
        return
    cell, clue = cell_name(record.moves[-1].cell), clue_words(fault.clue)
    if fault.seat is None:
        yield tr("{cell} breaks the Entanglement Clue, “{clue}”.", cell=cell, clue=clue)
        return
    yield tr("{cell} breaks {name}'s clue, “{clue}”.", cell=cell, name=names[fault.seat], clue=clue)
    match [_token(token) for token in fault.shown_by]:
        case []:
            yield tr("No token had ruled it out yet.")
        case [token]:
            yield tr("The {token} had ruled it out.", token=token)
        case [token, other]:
            yield tr("The {token} and the {other} had ruled it out.", token=token, other=other)
        case many:
            yield tr("The {count} ringed tokens had ruled it out.", count=len(many))


def _token(token: Token) -> str:
    cell = cell_name(token.cell)
    return tr("circle on {cell}", cell=cell) if token.circle else tr("square on {cell}", cell=cell)
