"""A mission as one phone draws it: a seat's screen, or a watcher's, with its theories and its log."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple, NewType

from ..deduction.hands import Candidates, tokens_aside
from ..deduction.notebook import Notebook
from ..deduction.theories import Agreement, agreements, lacks_a_partner
from ..play.cast import Mood
from ..play.credits import credits_of
from ..play.debrief import is_won
from ..play.record import Owner
from ..play.seats import Player
from ..play.undo import Undo
from ..rules.clues import Catalogue, Clue
from ..rules.matrix import Cell, CellSet, spaced_digits
from ..rules.views import Exchange, PublicView, Token
from ..words.cells import cell_words
from ..words.clues import brief, clue_words, public_words, wording
from ..words.endings import credit_words, headline, how_it_ended, loss_words
from ..words.figures import Bracket, figure
from ..words.instruments import finding_words, holding_topic, instrument_name
from ..words.kinds import kind_name
from ..words.language import all_of, joined, sentence, spoken, tr
from ..words.theories import exclusions, meeting_words
from ..words.turns import card_meaning, hand_over_words, names_on, risk_words, turn_title, whole_turn
from .briefing import briefing
from .cards import Group, SlotFace, groups, places_of
from .cases import Case, Question
from .cells import Answer, announcement, dots, ringed, strands
from .faces import moods
from .instruments import InstrumentOffer
from .lines import Lines, lines_of
from .seat_screen import Choice, Prompt, SeatScreen, Voice
from .shown import Shown

Hex = NewType("Hex", str)  # a set of cells, which is too large for a browser's numbers


class Viewer(NamedTuple):
    seat: int | None  # a watcher has none
    name: str

    @property
    def owner(self) -> Owner:
        return self.name if self.seat is None else self.seat


@dataclass(frozen=True)
class ClueRow:
    words: str
    brief: str
    topic: str
    answer: str
    cells: Hex
    digits: tuple[int, ...]  # the places that it fixes, from 0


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
class Theories:
    """What a phone needs to make theories about one seat."""

    tokens: list[Token]  # in the order in which they landed
    groups: list[Group]
    agreements: dict[str, str]  # for each clue, the value of an Agreement for each token
    excluded: dict[str, str]  # the clues that are ruled out without a token, and why
    unpaired: list[str]  # those that are broken because no second clue goes with them
    offer: list[str]  # three clues, for a guest who is stuck
    may_drop: list[str]
    may_bring_back: list[str]
    uncrossable: list[str]
    may_put_up: list[str]
    may_take_down: list[str]


@dataclass(frozen=True)
class Marks:
    starred: Hex  # these two are private
    crossed: Hex
    table_starred: Hex
    table_crossed: Hex
    may_undo: bool
    may_redo: bool
    pointed: Cell | None
    pointer_words: str


@dataclass(frozen=True)
class SeatRow:
    name: str
    initial: str
    colour: int
    character: str
    bot: bool
    mood: Mood
    circles: Hex
    squares: Hex
    dots: Hex | None  # the cells that glow for this seat, if any can
    answers: list[Case[Answer]]
    strand: Hex  # the bright cells that fit the theories about it
    slots: list[SlotFace]
    instrument: str  # its name, while the seat holds one
    theories: Theories | None  # none for one's own seat


@dataclass(frozen=True)
class Moves:
    """Either gates, and perhaps Measurements, or else readers."""

    gates: list[Case[Choice]]
    measurements: list[Case[Question]]
    readers: dict[int, Choice]
    barred: dict[int, Choice]  # the teammates who may not be asked
    instrument: InstrumentOffer | None


@dataclass(frozen=True)
class Ending:
    code: Cell
    words: list[str]
    hands: list[list[str]]  # each seat's clues
    credits: list[str]


@dataclass(frozen=True)
class MissionPage:
    turn: int
    headline: str
    waiting: str  # in place of the moves, while there are none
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
    observer: str
    lines: Lines
    linked: Hex
    lit: Hex
    kind: str
    briefing: list[str]
    meeting: Hex
    ringed: Hex
    meeting_words: str
    speaks: bool  # it may put theories up, and point
    marks: Marks
    catalogue: dict[str, ClueRow]
    seats: list[SeatRow]
    tokens: list[Token]  # in the order in which they landed
    log: list[str]
    own: Own | None
    may: Moves | None
    ending: Ending | None


def hexed(cells: CellSet) -> Hex:
    return Hex(f"{cells:x}")


def mission_page(
    shown: Shown, viewer: Viewer, players: Sequence[Player], muted: frozenset[tuple[int, Clue]] = frozenset()
) -> MissionPage:
    (seat, guest), owner = viewer, viewer.owner
    table, view, names = shown.table, shown.view, tuple(player.name for player in players)
    own = None if seat is None else replace(table.peek(seat), public=view)
    highlighted = seat is not None and table.seats[seat].highlight
    book = Notebook(view, table.assist, table.sheet(), own, table.sheet(owner), muted=muted)
    field = book if highlighted or not own else replace(book, own=None)
    in_play, speaks = bool(view.cards) and not view.over, shown.lets_speak(seat)
    mine = shown.ready and seat == view.active and in_play
    screen = SeatScreen(
        book, names, table.seats, Voice.PHONE, mine and view.pending is None, table.kind.earns_points
    )
    speaker, worn = guest if speaks else None, _moods(shown)
    turns = {turn: words for turn in range(len(view.cards)) if (words := _story(shown, turn, names))}
    return MissionPage(
        turn=view.turn,
        headline=_headline(shown, seat, names),
        waiting=tr("Look at the laptop!") if seat == view.active else tr("Wait for your turn"),
        first_prompt=screen.first_prompt,
        prompts=screen.prompts,
        verdicts=screen.verdicts,
        active=view.active if in_play else None,
        status=_status(view, watching=seat is None) if in_play else "",
        card=card_meaning(view) if in_play else "",
        urgent=bool(view.cards and view.risk),
        news=hand_over_words(*shown.hand_over) if shown.hand_over else next(reversed(turns.values()), ""),
        proof=announcement(book.announced) if book.announced else "",
        answer=book.announced and book.announced.cell,
        latest=view.exchanges[-1].gate.cell if view.exchanges else None,
        pending=view.pending,
        public_words=public_words(view),
        observer=_observer(view, names),
        lines=lines_of(view.given.cells, view.occupied),
        linked=hexed(view.linked),
        lit=hexed(field.lit),
        kind=kind_name(table.kind),
        briefing=[*briefing(table.kind, view.rules.twists), *_holdings(view, names)],
        meeting=hexed(0 if book.announced else field.meeting),
        ringed=hexed(0 if book.announced else ringed(field)),
        meeting_words=meeting_words(book if book.announced or book.clash else field, names),
        speaks=speaks,
        marks=_marks(shown, owner, screen),
        catalogue=_catalogue(view.rules.catalogue, spoken()),
        seats=[_seat(screen, field, each, players[each], worn[each], speaker) for each in view.seats],
        tokens=list(view.landed),
        log=[f"{turn_title(view, turn)} · {words}" for turn, words in turns.items()],
        own=Own(
            own.seat,
            hexed(own.valid_cells),
            highlighted,
            [_own_clue(clue, own.valid_cells) for clue in own.hand],
        )
        if own
        else None,
        may=_moves(screen) if mine else None,
        ending=_ending(shown, names) if view.over else None,
    )


def _moods(shown: Shown) -> tuple[Mood, ...]:
    if shown.view.over and not is_won(shown.table.reveal()):
        return (Mood.LOST,) * len(shown.view.seats)
    return moods(shown.view)


def _status(view: PublicView, watching: bool) -> str:
    strikes = tr("Noise: {count} of 3", count=view.strikes)
    return " · ".join([tr("Turn {number}", number=view.turn + 1), strikes, risk_words(view, watching)])


def _headline(shown: Shown, seat: int | None, names: Sequence[str]) -> str:
    """From public facts alone, since the cover shows it."""
    view = shown.view
    if view.over:
        return headline(shown.table.reveal())
    if not view.cards:
        return tr("The mission is about to begin")
    if all(view.bots):
        return tr("Waiting for a player")
    if shown.measuring or (seat == view.active and not shown.ready):
        return tr("Look at the laptop!")
    return tr("Your turn") if seat == view.active else tr("{name}'s turn", name=names[view.active])


def _story(shown: Shown, turn: int, names: Sequence[str]) -> str:
    names, finding = names_on(shown.table.authors, turn, names), shown.view.finding_on(turn)
    gate = [_turn_words(each, names) for each in shown.view.exchanges[turn : turn + 1]]
    return joined([finding_words(finding, names), *gate] if finding else gate)


def _holdings(view: PublicView, names: Sequence[str]) -> Iterator[str]:
    for name, instrument in zip(names, view.held, strict=False):
        if instrument:
            _, title, rule = holding_topic(instrument, name)
            yield tr("{twist}: {rule}", twist=title, rule=rule)


def _turn_words(exchange: Exchange, names: Sequence[str]) -> str:
    """A phone's tokens are too small to tell who answered a Cascade how."""
    if len(exchange.readings) < 2:
        return whole_turn(exchange, names)
    circles, squares = (
        all_of(names[token.seat] for token in exchange.readings if token.circle == fits)
        for fits in (True, False)
    )
    answers = (
        circles and tr("A circle from {names}.", names=circles),
        squares and tr("A square from {names}.", names=squares),
    )
    return joined([whole_turn(exchange._replace(readings=()), names), *filter(None, answers)])


def _observer(view: PublicView, names: Sequence[str]) -> str:
    if not (view.rules.observing and view.measurers):
        return ""
    return tr("Only {name}, the Observer, may measure.", name=names[view.measurers[0]])


def _moves(screen: SeatScreen) -> Moves:
    readers = {seat: choice for seat, choice in screen.readers.items() if not choice.refusal}
    barred = {seat: choice for seat, choice in screen.readers.items() if choice.refusal}
    return Moves(
        screen.gates * screen.may_move,
        screen.measurements * screen.may_measure,
        readers,
        barred,
        screen.instrument,
    )


def _own_clue(clue: Clue, valid: CellSet) -> OwnClue:
    return OwnClue(sentence(clue_words(clue)), hexed(clue.cells), *figure(clue, valid))


def _marks(shown: Shown, owner: Owner, screen: SeatScreen) -> Marks:
    table, undo = shown.table, shown.table.undos.get(owner) or Undo()
    cells = (
        each
        for sheet in (table.sheet(owner), table.sheet())
        for each in (sheet.starred_cells, sheet.crossed_cells)
    )
    starred, crossed, table_starred, table_crossed = map(hexed, cells)
    pointed, words = None, ""
    if pointer := table.pointer:
        pointed = pointer.cell
        words = tr("{name} points at {cell}.", name=screen.author(pointer.name), cell=cell_words(pointed))
    return Marks(
        starred, crossed, table_starred, table_crossed, bool(undo.earlier), bool(undo.later), pointed, words
    )


def _seat(
    screen: SeatScreen, field: Notebook, seat: int, player: Player, mood: Mood, speaker: str | None
) -> SeatRow:
    book, glowing = screen.book, dots(field).get(seat)
    return SeatRow(
        player.name,
        player.initial,
        player.colour,
        player.character,
        bot=book.view.bots[seat],
        mood=mood,
        circles=hexed(book.view.tokens[seat].circles),
        squares=hexed(book.view.tokens[seat].squares),
        dots=None if glowing is None else hexed(glowing),
        answers=screen.answers[seat],
        strand=hexed(strands(field).get(seat, 0)),
        slots=screen.slots[seat],
        instrument=instrument_name(held) if (held := book.view.held_by(seat)) else "",
        theories=_theories(book, seat, speaker) if seat in book.others else None,
    )


def _theories(book: Notebook, seat: int, speaker: str | None) -> Theories:
    """`speaker` is the guest's name, if they may put theories up."""
    view = book.view
    mine = [each.clue for each in book.private.theories if each.seat == seat]
    held = book.named(seat)
    mine_up = [each for each in book.sheet.theories if speaker and (each.seat, each.by) == (seat, speaker)]
    up = [each.clue for each in book.sheet.theories if each.seat == seat]
    facts, aside = book.facts(seat), tokens_aside(view, seat)
    tokens = view.tokens_of(seat)
    signs = _agreements(aside, tuple(tokens))
    return Theories(
        tokens,
        groups(book, seat),
        signs,
        excluded={clue.id: words for clue, words in exclusions(view, seat, view.rules.catalogue).items()},
        unpaired=[
            clue.id
            for clue in view.rules.catalogue
            if (place := signs[clue.id].find(Agreement.NO.value)) >= 0
            and lacks_a_partner(view, clue, tokens[place])
        ],
        offer=[clue.id for clue in book.ideas_about(seat)],
        may_drop=[clue.id for clue in mine if clue not in (*up, *facts)],
        may_bring_back=[clue.id for about, clue in book.private.crossed if about == seat],
        uncrossable=[clue.id for clue in (*up, *facts)],
        may_put_up=[clue.id for clue in mine if speaker is not None and clue in held and clue not in up],
        may_take_down=[each.clue.id for each in mine_up if each.clue not in facts],
    )


@lru_cache(maxsize=16)
def _agreements(hands: Candidates, tokens: tuple[Token, ...]) -> dict[str, str]:
    return {
        clue.id: "".join(each.value for each in agreements(hands, tokens, clue))
        for clue in hands.index.holding
    }


@lru_cache(maxsize=8)
def _catalogue(catalogue: Catalogue, language: object) -> dict[str, ClueRow]:
    return {
        clue.id: ClueRow(
            sentence(full), sentence(brief(clue)), topic, answer, hexed(clue.cells), places_of(clue)
        )
        for clue in catalogue
        for full, topic, answer in [wording(clue)]
    }


def _ending(shown: Shown, names: Sequence[str]) -> Ending:
    record = shown.table.reveal()
    code = record.deal.code
    words = [
        how_it_ended(shown.view, names_on(record.authors, shown.view.turn, names)),
        tr("The code was {cell}: {digits}.", cell=cell_words(code), digits=spaced_digits(code)),
        *[loss_words(record, names)] * (record.mission.measured == code and not is_won(record)),
    ]
    hands = [[sentence(clue_words(clue)) for clue in hand] for hand in record.deal.hands]
    return Ending(code, words, hands, [credit_words(each, record, names) for each in credits_of(record)])
