"""A mission as one phone draws it: a seat's screen, or a watcher's, with its notebook and its log."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NewType

from ..deduction.notebook import Assist, Mark, Notebook
from ..play.seats import Player
from ..rules.clues import Catalogue, Clue
from ..rules.matrix import Cell, CellSet, cell_name, spaced_digits
from ..words.clues import clue_words, public_words
from ..words.endings import call_credits, how_it_ended, verdict_title
from ..words.figures import Bracket, figure
from ..words.kinds import kind_name
from ..words.language import sentence, spoken, tr
from ..words.turns import card_meaning, hand_over_words, names_on, risk_words, turn_title, whole_turn
from ..words.twists import twist_rule
from .cases import Case, Question
from .cells import Answer, announcement, bright, dots, hand_words
from .seat_screen import Choice, Prompt, SeatScreen, Voice
from .shown import Shown

Hex = NewType("Hex", str)  # a set of cells, which is too large for a browser's numbers


@dataclass(frozen=True)
class ClueRow:
    id: str
    words: str
    cells: Hex


@dataclass(frozen=True)
class OwnClue:
    words: str
    cells: Hex
    digits: str  # these three are its figure
    lit: tuple[bool, ...]
    brackets: tuple[Bracket, ...]


@dataclass(frozen=True)
class Own:
    seat: int
    valid: Hex
    highlight: bool
    clues: list[OwnClue]


@dataclass(frozen=True)
class SeatRow:
    name: str
    initial: str
    colour: int
    hand: str
    circles: Hex
    squares: Hex
    dots: Hex | None  # the cells that glow for this seat, if any can
    answers: list[Case[Answer]]
    clues: list[str]  # how each of the catalogue stands
    calls: list[str]


@dataclass(frozen=True)
class Moves:
    """Either gates, and perhaps Measurements, or else readers."""

    gates: list[Case[Choice]]
    measurements: list[Case[Question]]
    readers: dict[int, Choice]


@dataclass(frozen=True)
class Ending:
    code: Cell
    words: list[str]
    calls: list[str]


@dataclass(frozen=True)
class MissionPage:
    turn: int
    headline: str
    first_prompt: Prompt
    prompts: list[Case[Prompt]]
    verdicts: list[Case[str]]
    active: int | None
    status: str
    card: str
    urgent: bool
    news: str
    proof: str
    answer: Cell | None
    latest: Cell | None
    pending: Cell | None
    public_words: str
    linked: Hex
    lit: Hex
    kind: str
    twists: list[str]
    pencil: bool
    catalogue: list[ClueRow]
    seats: list[SeatRow]
    log: list[str]
    own: Own | None
    may: Moves | None
    ending: Ending | None


def hexed(cells: CellSet) -> Hex:
    return Hex(f"{cells:x}")


def mission_page(shown: Shown, seat: int | None, players: Sequence[Player]) -> MissionPage:
    table, view, names = shown.table, shown.view, tuple(player.name for player in players)
    own = None if seat is None else replace(table.peek(seat), public=view)
    highlighted = seat is not None and table.seats[seat].highlight
    notes = table.notes + (() if seat is None else table.private_notes(seat))
    book = Notebook(view, table.assist, notes, own)
    field = book if highlighted or not own else Notebook(view, table.assist, notes)
    called = {(call.seat, call.clue) for call in (() if seat is None else table.calls(seat))}
    in_play, glowing = bool(view.cards) and not view.over, dots(field)
    mine = shown.ready and seat == view.active and in_play
    screen = SeatScreen(book, names, Voice.PHONE, mine and view.pending is None)
    turns = [
        whole_turn(each, names_on(table.authors, turn, names)) for turn, each in enumerate(view.exchanges)
    ]
    return MissionPage(
        turn=view.turn,
        headline=_headline(shown, seat, names),
        first_prompt=screen.first_prompt,
        prompts=screen.prompts,
        verdicts=screen.verdicts,
        active=view.active if in_play else None,
        status=f"{turn_title(view, view.turn)} · {risk_words(view)}" if in_play else "",
        card=card_meaning(view) if in_play else "",
        urgent=bool(view.cards and view.risk),
        news=hand_over_words(*shown.hand_over) if shown.hand_over else "".join(turns[-1:]),
        proof=announcement(book.announced) if book.announced else "",
        answer=book.answer,
        latest=view.exchanges[-1].gate.cell if view.exchanges else None,
        pending=view.pending,
        public_words=public_words(view),
        linked=hexed(view.linked),
        lit=hexed(bright(field)),
        kind=kind_name(table.kind),
        twists=[twist_rule(twist)() for twist in view.rules.twists],
        pencil=table.assist is Assist.PENCIL,
        catalogue=_catalogue(view.rules.catalogue, spoken()),
        seats=[_seat(screen, each, players[each], glowing.get(each), called) for each in view.seats],
        log=[f"{turn_title(view, turn)} · {words}" for turn, words in enumerate(turns)],
        own=Own(own.seat, hexed(own.valid_cells), highlighted, list(map(_own_clue, own.hand)))
        if own
        else None,
        may=_moves(screen) if mine else None,
        ending=_ending(shown, seat, names) if view.over else None,
    )


def _headline(shown: Shown, seat: int | None, names: Sequence[str]) -> str:
    """From public facts alone, since the cover shows it."""
    view = shown.view
    if view.over:
        return verdict_title(view.outcome)
    if not view.cards:
        return tr("The mission is about to begin")
    if all(view.bots):
        return tr("Waiting for a player")
    if shown.measuring or (seat == view.active and not shown.ready):
        return tr("Look at the laptop!")
    return tr("Your turn") if seat == view.active else tr("{name}'s turn", name=names[view.active])


def _moves(screen: SeatScreen) -> Moves:
    readers = {seat: choice for seat, choice in screen.readers.items() if not choice.refusal}
    return Moves(screen.gates * screen.may_move, screen.measurements * screen.may_measure, readers)


def _own_clue(clue: Clue) -> OwnClue:
    return OwnClue(sentence(clue_words(clue)), hexed(clue.cells), *figure(clue))


def _seat(
    screen: SeatScreen, seat: int, player: Player, glowing: CellSet | None, called: set[tuple[int, Clue]]
) -> SeatRow:
    page, view = screen.book.pages[seat], screen.view

    def state(clue: Clue) -> str:
        if page.mark(clue) is not Mark.OPEN:
            return page.mark(clue).value
        return "struck" if clue in page.struck else "known" if clue in page.known else "open"

    return SeatRow(
        player.name,
        player.initial,
        player.colour,
        hand=hand_words(screen.book, seat),
        circles=hexed(view.tokens[seat].circles),
        squares=hexed(view.tokens[seat].squares),
        dots=None if glowing is None else hexed(glowing),
        answers=screen.answers[seat],
        clues=[state(clue) for clue in view.rules.catalogue],
        calls=sorted(clue.id for target, clue in called if target == seat),
    )


@lru_cache(maxsize=8)
def _catalogue(catalogue: Catalogue, language: object) -> list[ClueRow]:
    return [ClueRow(clue.id, sentence(clue_words(clue)), hexed(clue.cells)) for clue in catalogue]


def _ending(shown: Shown, seat: int | None, names: Sequence[str]) -> Ending:
    record = shown.table.reveal()
    code = record.deal.code
    wrong = [
        tr(
            "You called “{clue}”, but {name} did not hold it.",
            clue=clue_words(call.clue),
            name=names[call.seat],
        )
        for call in record.calls
        if call.caller == seat and call.clue not in record.deal.hands[call.seat]
    ]
    words = [
        how_it_ended(shown.view, names_on(record.authors, shown.view.turn, names)),
        tr("The code was {cell}: {digits}.", cell=cell_name(code), digits=spaced_digits(code)),
    ]
    return Ending(code, words, [credit for _, credit in call_credits(record, names)] + wrong)
