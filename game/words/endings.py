"""What the end screen says of a finished mission."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from ..deduction.odds import chance_of
from ..deduction.proof import Way, deduced_by
from ..play.calls import Call, credited
from ..play.debrief import THREE_STARS_OVER_PAR, TWO_STARS_OVER_PAR, blame, discovery
from ..play.kinds import Puzzle
from ..play.record import Record
from ..rules.matrix import cell_name, has
from ..rules.mission import Mission, Outcome
from ..rules.views import PublicView, Token, public_view, seat_view
from .clues import clue_words
from .language import Phrase, joined, listed, percent, tr, trn
from .names import tidy_name
from .puzzles import puzzle_moral
from .terms import term
from .turns import names_on


def verdict_title(outcome: Outcome) -> str:
    return tr("Code found!") if outcome is Outcome.WON else term(outcome)


def call_credits(record: Record, names: Sequence[str]) -> list[tuple[Call, str]]:
    """Each with its sentence, in which the caller goes by their seat's name unless they are a partner."""
    return [
        (
            call,
            tr(
                "{caller} called {name}'s clue on turn {turn}.",
                caller=names[call.caller]
                if call.name == record.seats[call.caller].name
                else tidy_name(call.name),
                name=names[call.seat],
                turn=call.turn + 1,
            ),
        )
        for call in credited(record.calls, record.deal.hands)
    ]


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
    if not record.kind.counts:
        return tr("Practice earns no stars.")
    if not record.kind.has_turns:
        return (
            trn("Solved with {count} hint.", "Solved with {count} hints.", record.hints)
            if record.hints
            else tr("Solved with no hint.")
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
    return joined([result, advice])


def story(record: Record, names: Sequence[str]) -> str:
    mission = record.mission
    if isinstance(record.kind, Puzzle):
        return joined([*_blame(mission, names), puzzle_moral(record.kind.grade, mission.deal.code)])
    told = [
        how_it_ended(public_view(mission), names_on(record.authors, mission.turn, names)),
        *_proof_or_gamble(mission, names),
        *_blame(mission, names),
    ]
    told.append(discovery_words(mission, names))
    return joined(told)


def discovery_words(mission: Mission, names: Sequence[str]) -> str:
    if not (found := discovery(mission)):
        return (
            tr("The code was never proven to a human player.")
            if any(mission.bots)
            else tr("The code was never proven.")
        )
    if found.seats:
        when = Phrase("{names} could first prove the code after turn {turn}.")
        why = {
            Way.FITS_EVERYONE: Phrase("{cell} fitted their clues, and was sure for everyone else."),
            Way.LAST_CELL: Phrase("With their clues, {cell} was the only cell left."),
        }
    else:
        when = Phrase("The board first proved the code after turn {turn}.")
        why = {
            Way.FITS_EVERYONE: Phrase("{cell} was bright, and sure for everyone."),
            Way.LAST_CELL: Phrase("{cell} was the only cell left."),
        }
    who = listed(names[seat] for seat in found.seats)
    return joined([when(names=who, turn=found.moves), why[found.way](cell=cell_name(mission.deal.code))])


def _proof_or_gamble(mission: Mission, names: Sequence[str]) -> Iterator[str]:
    if (cell := mission.measured) is None:
        return
    own, name = seat_view(mission, mission.active), names[mission.active]
    known = deduced_by(own)
    if known.proof and known.proof.cell == cell:
        yield tr("That was a proof, not a guess.")
    elif known.proof:
        yield tr("{cell} was already proven to {name}.", cell=cell_name(known.proof.cell), name=name)
    elif has(known.possible, cell):
        odds = min(max(chance_of(own, cell), Fraction(1, 100)), Fraction(99, 100))
        yield trn(
            "That was a gamble on {count} possible cell, with odds of about {odds}.",
            "That was a gamble among {count} possible cells, with odds of about {odds}.",
            known.possible.bit_count(),
            odds=percent(odds),
        )


def _blame(mission: Mission, names: Sequence[str]) -> Iterator[str]:
    if not (fault := blame(mission)):
        return
    cell, clue = cell_name(mission.moves[-1].cell), clue_words(fault.clue)
    if fault.seat is None:
        yield tr("{cell} breaks the public clue “{clue}”.", cell=cell, clue=clue)
        return
    yield tr("{cell} breaks {name}'s clue, “{clue}”.", cell=cell, name=names[fault.seat], clue=clue)
    match [_token(token) for token in fault.shown_by]:
        case [token]:
            yield tr("The {token} had ruled it out.", token=token)
        case [token, other]:
            yield tr("The {token} and the {other} had ruled it out.", token=token, other=other)
        case many if many:
            yield tr("The {count} ringed tokens had ruled it out.", count=len(many))


def _token(token: Token) -> str:
    cell = cell_name(token.cell)
    return tr("circle on {cell}", cell=cell) if token.circle else tr("square on {cell}", cell=cell)
