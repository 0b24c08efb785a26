"""A mission as one seat, or a watcher, may see it: finished sentences and sets of cells, as JSON values."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from ..deduction.notebook import Assist, Mark, Notebook
from ..play.seats import Player
from ..rules.clues import Catalogue, Clue
from ..rules.deck import Card
from ..rules.matrix import CellSet, cell_name, spaced_digits
from ..rules.views import PublicView, SeatView
from ..words.clues import clue_words, public_words
from ..words.endings import call_credits, how_it_ended, names_on, verdict_title
from ..words.figures import figure
from ..words.language import sentence, spoken, tr
from ..words.novelties import twist_topics
from ..words.occasions import occasion_name
from ..words.standings import announcement, hand_words, standing_table
from ..words.turns import card_meaning, risk_words, turn_title, whole_turn
from .shown import Shown

Values = dict[str, object]


def mission_values(shown: Shown, seat: int | None, players: Sequence[Player]) -> Values:
    table, view, names = shown.table, shown.view, [player.name for player in players]
    own = None if seat is None else replace(table.peek(seat), public=view)
    highlighted = seat is not None and table.seats[seat].highlight
    notes = table.notes + (() if seat is None else table.jottings(seat))
    book = Notebook(view, table.assist, notes, own)
    field = book if highlighted or not own else Notebook(view, table.assist, notes)
    called = {(call.seat, call.clue) for call in (() if seat is None else table.calls(seat))}
    mine = shown.ready and seat == view.active and not view.over
    return {
        "turn": view.turn,
        "headline": (headline := _headline(shown, seat, names)),
        "prompt": _prompt(book) if mine else headline,
        "active": view.active if view.cards and not view.over else None,
        "status": f"{turn_title(view, view.turn)} · {risk_words(view)}"
        if view.cards and not view.over
        else "",
        "card": card_meaning(view) if view.cards and not view.over else "",
        "urgent": bool(view.cards and view.risk),
        "news": whole_turn(view.exchanges[-1], names) if view.exchanges else "",
        "proof": announcement(book.announced) if book.announced else "",
        "answer": book.answer,
        "latest": view.exchanges[-1].gate.cell if view.exchanges else None,
        "pending": view.pending,
        "public": {"words": public_words(view), "cells": _cells(view.linked)},
        "occasion": occasion_name(table.occasion),
        "twists": [f"{topic.heading} · {topic.words}" for topic in twist_topics(view.rules)],
        "lit": _cells(field.lit or field.knowledge.linked),
        "possible": _cells(book.knowledge.possible),
        "assist": {"glow": table.assist is Assist.FULL, "pencil": table.assist is Assist.PENCIL},
        "catalogue": _catalogue(view.rules.catalogue, spoken()),
        "seats": [_seat(book, field, each, players[each], called) for each in view.seats],
        "log": [
            f"{turn_title(view, turn)} · {whole_turn(each, names)}"
            for turn, each in enumerate(view.exchanges)
        ],
        "own": own and _own(own, highlighted),
        "may": _moves(view, own) if mine and own else None,
        "ending": _ending(shown, seat, names) if view.over else None,
    }


def _cells(cells: CellSet) -> str:
    return f"{cells:x}"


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


def _prompt(book: Notebook) -> str:
    view = book.view
    if view.pending is not None:
        return tr("Whom do you ask about {cell}?", cell=cell_name(view.pending))
    if book.announced and view.may_measure:
        return tr("Your turn: measure {cell}!", cell=cell_name(book.announced.cell))
    if view.is_last_chance:
        return tr("Your turn: measure now")
    return (
        tr("Your turn: everyone will answer") if view.card is Card.CASCADE else tr("Your turn: pick a cell")
    )


def _moves(view: PublicView, own: SeatView) -> Values:
    if view.pending is not None:
        return {"ask": view.readers}
    return {
        "gate": _cells(own.valid_cells),
        "barred": _cells(view.barred),
        "measure": view.may_measure,
        "lastChance": view.is_last_chance,
    }


def _own(own: SeatView, highlighted: bool) -> Values:
    clues = [
        {"words": sentence(clue_words(clue)), "cells": _cells(clue.cells)} | figure(clue)._asdict()
        for clue in own.hand
    ]
    return {"seat": own.seat, "valid": _cells(own.valid_cells), "highlight": highlighted, "clues": clues}


def _seat(
    book: Notebook, field: Notebook, seat: int, player: Player, called: set[tuple[int, Clue]]
) -> Values:
    """`field` colours the matrix, and lacks one's own clues while Highlight is off."""
    page, view = book.pages[seat], book.view

    def state(clue: Clue) -> str:
        if page.mark(clue) is not Mark.OPEN:
            return page.mark(clue).value
        return "struck" if clue in page.struck else "known" if clue in page.known else "open"

    return player._asdict() | {
        "hand": hand_words(book, seat),
        "circles": _cells(view.tokens[seat].circles),
        "squares": _cells(view.tokens[seat].squares),
        "sure": _cells(book.knowledge.sure[seat]),
        "allowed": _cells(book.knowledge.allowed[seat]),
        "glow": _cells(field.knowledge.sure[seat]),
        "words": standing_table(book, seat),
        "clues": [state(clue) for clue in view.rules.catalogue],
        "calls": sorted(clue.id for target, clue in called if target == seat),
    }


@lru_cache(maxsize=8)
def _catalogue(catalogue: Catalogue, language: object) -> list[Values]:
    return [
        {
            "id": clue.id,
            "words": sentence(clue_words(clue)),
            "cells": _cells(clue.cells),
        }
        for clue in catalogue
    ]


def _ending(shown: Shown, seat: int | None, names: Sequence[str]) -> Values:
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
    return {
        "code": code,
        "words": [
            how_it_ended(shown.view, names_on(record, shown.view.turn, names)),
            tr("The code was {cell}: {digits}.", cell=cell_name(code), digits=spaced_digits(code)),
        ],
        "calls": [words for _, words in call_credits(record, names)] + wrong,
    }
