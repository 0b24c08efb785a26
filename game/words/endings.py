"""What the end screen says of a finished mission."""

from collections.abc import Iterator, Sequence

from ..deduction.notebook import Assist
from ..deduction.proof import Way, deduced_by
from ..play.credits import Credit
from ..play.debrief import THREE_STARS_OVER_PAR, blame, deciding_gate, discovery, is_won
from ..play.judge import judge
from ..play.kinds import Puzzle, Round
from ..play.record import Record
from ..rules.matrix import has
from ..rules.mission import Mission, Outcome
from ..rules.views import PublicView, public_view, seat_view
from .cells import cell_words
from .clues import brief, clue_words
from .instruments import instrument_name
from .language import Phrase, all_of, joined, listed, tr, trn
from .puzzles import puzzle_moral
from .terms import term
from .theories import cells_words, token_words
from .turns import author_name, names_on


def headline(record: Record) -> str:
    if (outcome := record.mission.outcome) is not Outcome.WON:
        return term(outcome)
    return tr("Code found!") if is_won(record) else tr("Only a guess!")


def loss_words(record: Record, names: Sequence[str]) -> str:
    if record.mission.outcome is Outcome.WON:
        return next_star_words(record)
    return next(_blame(record.mission, names), None) or tr("The third Noise came before anyone measured.")


def credit_words(credit: Credit, record: Record, names: Sequence[str]) -> str:
    (seat, clue, by, *_), cracked = credit
    if by:
        words = (
            Phrase("{author} cracked {name}'s clue, “{clue}”.")
            if cracked
            else Phrase("{author} guessed {name}'s clue, “{clue}”.")
        )
    else:
        words = (
            Phrase("The table cracked {name}'s clue, “{clue}”.")
            if cracked
            else Phrase("The table guessed {name}'s clue, “{clue}”.")
        )
    return words(author=author_name(by, record.seats, names), name=names[seat], clue=brief(clue))


def deciding_words(record: Record, names: Sequence[str]) -> str:
    if not record.kind.has_turns or not (found := deciding_gate(record.mission)):
        return ""
    turn, decisive = found
    words = (
        Phrase("{name}'s gate on {cell}, on turn {turn}, decided the mission.")
        if decisive
        else Phrase("{name}'s gate on {cell}, on turn {turn}, ruled out the most cells.")
    )
    name = names_on(record.authors, turn, names)[turn % len(names)]
    if finding := public_view(record.mission).finding_on(turn):
        words = (
            Phrase("{name}'s turn {turn} decided the mission, with an instrument: {instrument}.")
            if decisive
            else Phrase("{name}'s turn {turn} ruled out the most cells, with an instrument: {instrument}.")
        )
        return words(name=name, turn=turn + 1, instrument=instrument_name(finding.instrument))
    return words(name=name, cell=cell_words(record.moves[turn].cell), turn=turn + 1)


def how_it_ended(view: PublicView, names: Sequence[str]) -> str:
    turn = view.turn + 1
    if view.measured is None:
        return tr("The third Noise came on turn {turn}.", turn=turn)
    return tr(
        "{name} measured {cell} on turn {turn}.",
        name=names[view.active],
        cell=cell_words(view.measured),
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
    if not record.kind.earns_stars:
        return next_star_words(record)
    if not record.kind.has_turns:
        return (
            trn("Solved with {count} hint.", "Solved with {count} hints.", record.hints)
            if record.hints
            else tr("Solved with no hint.")
        )
    return result if record.stars == 3 else joined([result, next_star_words(record)])


def next_star_words(record: Record) -> str:
    """Only what was missing. Stars from version 2.0 went by speed, and get no advice."""
    if isinstance(record.kind, Round):
        return _round_words(record, record.kind)
    if not record.kind.counts:
        return tr("Practice earns no stars.")
    gambled, turn = not judge(record.mission).judgement.certain, (record.par or 0) + THREE_STARS_OVER_PAR
    if record.stars == 3:
        return tr("All three stars!") if gambled else tr("That was certain. All three stars!")
    if gambled and record.stars == 1:
        return tr("For two stars, be certain before you measure.")
    needs = (
        (len(record.moves) > turn, Phrase("measure by turn {turn}", turn=turn)),
        (record.hints, Phrase("take no hint")),
        (record.assist is Assist.FULL, Phrase("play without the Full assist")),
    )
    missing = [words() for lacking, words in needs if lacking]
    if gambled or record.stars != 2 or not missing:
        return ""
    return tr("That was certain. For three stars: {needs}.", needs=listed(missing))


def _round_words(record: Record, kind: Round) -> str:
    gambled = not judge(record.mission).judgement.certain
    if not kind.finale:
        return (
            tr("Right! But whoever measured could not be certain, so the points are not doubled.")
            if gambled
            else tr("No other cell was possible, so the points are doubled!")
        )
    if not is_won(record):
        return tr("That was a lucky guess, and in this finale only certainty counts.")
    return ""


def story(record: Record, names: Sequence[str], guided: bool = False) -> str:
    mission = record.mission
    if isinstance(record.kind, Puzzle):
        return joined([*_blame(mission, names), puzzle_moral(record.kind.grade, mission.deal.code)])
    told = [
        how_it_ended(public_view(mission), names_on(record.authors, mission.turn, names)),
        *_proof_or_gamble(mission, names),
        *_blame(mission, names),
    ]
    return joined(told if guided else [*told, discovery_words(mission, names)])


def discovery_words(mission: Mission, names: Sequence[str]) -> str:
    if not judge(mission).judgement.exact:
        return tr("The game cannot tell who was certain first.")
    if not (found := discovery(mission)):
        return (
            tr("No human player could have been certain.")
            if any(mission.bots)
            else tr("Nobody could have been certain.")
        )
    if not found.moves:
        when = Phrase("{names} could be certain before the first turn.")
    elif len(found.seats) == mission.bots.count(False) > 2:
        when = Phrase("Everyone could first be certain after turn {turn}.")
    else:
        when = Phrase("{names} could first be certain after turn {turn}.")
    why = {
        Way.FITS_EVERYONE: Phrase("By then the board showed that {cell} fitted everyone else."),
        Way.LAST_CELL: Phrase("With their clues, {cell} was the only cell left."),
        None: Phrase(
            "The clues always leave one cell, and every clue is needed. That worked only for {cell}."
        ),
    }
    who = all_of(names[seat] for seat in found.seats)
    first = when(names=who, turn=found.moves)
    return joined(
        [first, *(why[way](cell=cell_words(mission.deal.code)) for way in found.ways if len(found.ways) == 1)]
    )


def _proof_or_gamble(mission: Mission, names: Sequence[str]) -> Iterator[str]:
    if (cell := mission.measured) is None:
        return
    code, name, (rivals, complete) = mission.deal.code, names[mission.active], judge(mission).judgement.rivals
    if rivals and has(could := rivals | 1 << code, cell):
        words = (
            Phrase("That was a gamble: the code could still have been any of {cells}.")
            if complete
            else Phrase(
                "That was a gamble: the code could still have been any of {cells}, and perhaps others."
            )
        )
        yield words(cells=cells_words(could))
    elif rivals:
        return
    elif not complete:
        yield tr("The game cannot tell whether {name} could be certain.", name=name)
    elif cell != code:
        yield tr("{name} could have been certain of {cell}.", name=name, cell=cell_words(code))
    elif deduced_by(seat_view(mission, mission.active)).proof:
        yield tr("That was no guess: no other code was possible.")
    else:
        yield tr("Brilliant! No other code was possible, and that was hard to see.")


def _blame(mission: Mission, names: Sequence[str]) -> Iterator[str]:
    if not (fault := blame(mission)):
        return
    cell, clue = cell_words(mission.moves[-1].cell), clue_words(fault.clue)
    if fault.seat is None:
        yield tr("{cell} breaks the public clue “{clue}”.", cell=cell, clue=clue)
        return
    yield tr("{cell} breaks {name}'s clue, “{clue}”.", cell=cell, name=names[fault.seat], clue=clue)
    match [token_words(token) for token in fault.shown_by]:
        case [token]:
            yield tr("The {token} had ruled it out.", token=token)
        case [token, other]:
            yield tr("The {token} and the {other} had ruled it out.", token=token, other=other)
        case many if many:
            yield tr("The {count} ringed tokens had ruled it out.", count=len(many))
