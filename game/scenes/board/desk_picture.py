"""What a desk looks like."""

from collections.abc import Iterator

from pygame import Rect

from ...deduction.notebook import Notebook, open_notebook
from ...play.kinds import Kind, Round
from ...presenters.cells import announcement
from ...rules.clues import Clue
from ...ui.buttons import Button, draw_button
from ...ui.draw.canvas import Canvas
from ...words.clues import brief, clue_words
from ...words.kinds import kind_name
from ...words.language import Phrase, tr
from ...words.theories import belief_words, trial_words
from ..parts import matrix
from ..parts.field import draw_field, draw_marks
from ..parts.grid import grid_of
from . import header
from .card_layout import card_boxes
from .desk import Desk, Spread
from .foot import Remark, Tone, draw_foot
from .layout import BOOK, FOOT, KIND, NEWS, PROMPT, READOUT
from .seat_cards import draw_cards

_URGENCY = (Tone.PLAIN, Tone.THEORY, Tone.NEWS, Tone.ADVICE, Tone.WARNING, Tone.LESSON)


def draw_desk(canvas: Canvas, desk: Desk, spread: Spread, private: bool, foot: Rect = FOOT) -> None:
    book, players, cell = spread.book, desk.players, desk.cell_in_view(spread)
    remarks = list(_remarks(desk, spread))
    lesson = any(remark.tone is Tone.LESSON for remark in remarks)
    _draw_matrix(canvas, desk, spread)
    if desk.card:
        canvas.panel(BOOK)
        desk.card.draw(canvas, spread.screen, players, desk.pointed_clue)
    else:
        foot = _lesson_place(book) if lesson else NEWS
        if spread.digits and not foot.colliderect(READOUT):
            header.draw_readout(canvas, book.view, cell)
        draw_cards(
            canvas,
            spread.screen,
            players,
            cell,
            spread.acting,
            spread.held is not None or _is_looking(desk, spread),
        )
    if spread.deck:
        header.draw_status(canvas, book.view)
    elif spread.digits:
        header.draw_public_clue(canvas, book.view)
    if not foot.colliderect(PROMPT):
        colour = None if spread.seat is None else canvas.colour_of(players[spread.seat])
        header.draw_prompt(canvas, spread.prompt, colour, private)
    draw_foot(canvas, foot, remarks)
    _draw_kind(canvas, desk.table.kind)


def _draw_kind(canvas: Canvas, kind: Kind) -> None:
    lives = kind.lives if isinstance(kind, Round) else 0
    if kind_name(kind):
        canvas.box(KIND.inflate(8, 0), canvas.palette.well)
    canvas.label(kind_name(kind), KIND.move_to(width=KIND.width - 34 * lives), colour=canvas.palette.accent)
    for life in range(lives):
        canvas.sprite("life-full", Rect(KIND.right - 34 * life - 32, KIND.centery - 16, 32, 32))


def _lesson_place(book: Notebook) -> Rect:
    """Under the cards if there is room, and otherwise in the place of the prompt and the cell's digits."""
    below = NEWS.move_to(y=NEWS.bottom - 164, height=164)
    return PROMPT.union(READOUT) if card_boxes(book.view.hand_sizes)[-1].whole.colliderect(below) else below


def _is_looking(desk: Desk, spread: Spread) -> bool:
    return spread.held is None and (desk.cursor.aimed or desk.hovered_cell is not None)


def draw_desk_buttons(canvas: Canvas, desk: Desk, buttons: list[Button]) -> None:
    for button in buttons:
        draw_button(
            canvas, button, button.key == (desk.hover or desk.focus.key or "").removesuffix(" column")
        )


def _remarks(desk: Desk, spread: Spread) -> Iterator[Remark]:
    screen, card, clue = spread.screen, desk.card, desk.pointed_clue
    *news, advice = spread.remarks
    arrival = Remark(spread.arrival, Tone.ADVICE)
    meeting = Remark(screen.meeting, Tone.WARNING if screen.book.clash else Tone.THEORY)
    if card:
        proof = screen.book.announced
        yield meeting._replace(words=meeting.words or (announcement(proof) if proof else ""))
        in_slot = any(slot.clue is clue for slot in screen.book.slots[card.seat])
        if clue and not (in_slot and brief(clue) == clue_words(clue)):
            words = (
                Phrase("Clue: “{clue}”")
                if clue in screen.book.facts(card.seat)
                else Phrase("Trying: “{clue}”")
            )
            yield Remark(words(clue=clue_words(clue)), Tone.NEWS)
        yield arrival
        if advice.tone in (Tone.LESSON, Tone.WARNING):
            yield advice
        elif clue in screen.book.facts(card.seat) and not desk.message:
            yield Remark(tr("The tokens allow nothing else, so this is a fact."), Tone.ADVICE)
        elif clue and _is_last_left(screen.book, card.seat, clue) and not desk.message:
            yield Remark(tr("No other clue is left, but only tokens can crack one."), Tone.ADVICE)
        elif not desk.message:
            yield Remark(
                trial_words(screen.view, card.seat, clue, screen.names[card.seat])
                if clue
                else _how(desk, spread)
            )
    else:
        if _is_looking(desk, spread):
            news = [Remark(screen.verdict(desk.cell_in_view(spread)), Tone.NEWS)]
        belief = meeting._replace(words=belief_words(screen.book, screen.names))
        advised = [advice] if advice.tone is Tone.LESSON or not desk.message else []
        yield from sorted([belief, *news, arrival, *advised], key=lambda remark: _URGENCY.index(remark.tone))
    if desk.message:
        yield desk.message


def _is_last_left(book: Notebook, seat: int, clue: Clue) -> bool:
    """Public clues have struck out its last rivals, which the tokens still allow."""
    standing = any(each[:2] == (seat, clue) for each in book.standing)
    return standing and set(book.view.rules.catalogue) - book.struck(seat) == {clue}


def _how(desk: Desk, spread: Spread) -> str:
    assert desk.card
    size = spread.book.view.hand_sizes[desk.card.seat]
    if len(spread.book.facts(desk.card.seat)) == size:
        return tr("Nothing is left to find out about {name}.", name=spread.screen.names[desk.card.seat])
    if size == 1:
        return tr("The clue is true of every circle, and false of every square. Press one to try it.")
    return tr(
        "Both clues are true of every circle. At least one is false of each square. Press one to try it."
    )


def _without_highlight(desk: Desk, book: Notebook) -> Notebook:
    if book.own and not desk.table.seats[book.own.seat].highlight:
        return open_notebook(book.view, book.assist, book.sheet, None, book.private, book.puzzle, book.muted)
    return book


def _draw_matrix(canvas: Canvas, desk: Desk, spread: Spread) -> None:
    book, palette, cursor, players = spread.book, canvas.palette, desk.cursor.cell, desk.players
    grid = grid_of(book.view)
    view, seat, clue = book.view, desk.card.seat if desk.card else None, desk.pointed_clue
    trying = (
        (seat, clue)
        if seat is not None and clue and clue not in (slot.clue for slot in book.slots[seat])
        else None
    )
    draw_field(canvas, grid, _without_highlight(desk, book), players, None if desk.evidence else trying)
    matrix.draw_margins(canvas, grid, cursor)
    if book.announced:
        canvas.sprite("glow", grid.square(book.announced.cell).inflate(130, 130), palette.mint)
        matrix.outline(canvas, grid, 1 << book.announced.cell, palette.mint, 7)
    elif book.meeting.bit_count() == 1 and not trying:
        guess = grid.square(book.meeting.bit_length() - 1)
        canvas.sprite("glow", guess.inflate(130, 130), palette.accent)
        if not book.meeting & view.occupied:
            canvas.sprite("help", guess.scale_by(0.8), palette.text)
    matrix.draw_tokens(canvas, grid, view, players, seat)
    draw_marks(canvas, grid, book)
    if view.exchanges:
        matrix.outline(canvas, grid, 1 << view.exchanges[-1].gate.cell, palette.soft, 2)
    if desk.hovered_cell is not None:
        matrix.outline(canvas, grid, 1 << desk.hovered_cell, palette.accent, 2)
    matrix.outline(canvas, grid, desk.evidence, palette.mint, 4)
    matrix.outline(canvas, grid, 1 << cursor, palette.soft if desk.card else palette.text, 4)
    if pointer := desk.table.pointer:
        matrix.draw_tag(canvas, grid, pointer.cell, spread.screen.author(pointer.name))
