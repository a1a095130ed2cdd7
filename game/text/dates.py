"""Dates in words."""

from datetime import date

from game.text.message import InContext, Message

WEEKDAYS = (
    *(Message("Mon"), Message("Tue"), Message("Wed"), Message("Thu")),
    *(Message("Fri"), Message("Sat"), Message("Sun")),
)
_SHORT_MONTHS = (
    # Translators: the months in short, as they stand in a date: 3 Jan 2026.
    *(Message("Jan"), Message("Feb"), Message("Mar"), Message("Apr"), Message("May"), Message("Jun")),
    *(Message("Jul"), Message("Aug"), Message("Sep"), Message("Oct"), Message("Nov"), Message("Dec")),
)
_MONTHS = (
    *(Message("January"), Message("February"), Message("March"), Message("April")),
    *(InContext("in full", "May"), Message("June"), Message("July"), Message("August")),
    *(Message("September"), Message("October"), Message("November"), Message("December")),
)


def month_and_year(day: date) -> Message:
    return Message("{month} {year:plain}", month=_MONTHS[day.month - 1], year=day.year)


def day_and_month(day: date) -> Message:
    return Message("{day} {month}", day=day.day, month=_MONTHS[day.month - 1])


def in_brief(day: date) -> Message:
    return Message(
        "{day} {month} {year:plain}", day=day.day, month=_SHORT_MONTHS[day.month - 1], year=day.year
    )
