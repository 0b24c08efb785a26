"""The tutorial chose its player's moves, so its ending does not say that they could have been quicker."""

from ...play.record import Record
from ..learn.lessons import lesson_record


def was_guided(record: Record) -> bool:
    return record.deal == lesson_record().deal
