"""Dates as each language writes them."""

from datetime import date, datetime

from .language import tr


def date_words(day: date) -> str:
    months = tr("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()
    return tr("{day} {month} {year}", day=day.day, month=months[day.month - 1], year=day.year)


def moment_words(moment: datetime) -> str:
    return f"{date_words(moment)} {moment:%H:%M}"
