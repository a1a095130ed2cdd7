"""Small labels that several screens show."""

from datetime import date
from functools import reduce

from game.play.clock import clock_text
from game.text import dates
from game.text.message import Message, Plural, Verbatim

NONE = Verbatim("\u2013")  # in place of a figure


def figure(number: int) -> Message:
    return Message("{number}", number=number)


def clock(seconds: float) -> Message:
    return Verbatim(clock_text(seconds))


def duration(seconds: float) -> Message:
    hours, minutes = divmod(int(seconds // 60), 60)
    if hours >= 100:
        return Message("{hours} h", hours=hours)
    if hours:
        return Message("{hours} h {minutes} min", hours=hours, minutes=minutes)
    return Message("{minutes} min", minutes=minutes)


def percent(share: float) -> Message:
    """Only all is 100%, and only none is 0%."""
    whole = round(100 * share)
    return Message("{number}%", number=min(max(whole, 1), 99) if 0 < share < 1 else whole)


def won(wins: int, played: int) -> Message:
    return Message("Won ({share})", share=percent(wins / played)) if played else Message("Won")


def moves(number: int) -> Message:
    return Plural("{number} move", "{number} moves", number=number)


def games(number: int) -> Message:
    return Plural("{number} game", "{number} games", number=number)


def deal(number: int | None) -> Message:
    return Message("Deal {number:plain}", number=number) if number else Message("From a record")


def daily_deal(day: date) -> Message:
    return Message("Deal of {day}", day=dates.day_and_month(day))


def captioned(caption: Message, value: Message) -> Message:
    return Message("{caption}: {value}", caption=caption, value=value)


def side_by_side(*labels: Message | None) -> Message:
    """Labels on one line, each whole in itself. `None` stands for one that does not apply."""
    return reduce(
        lambda left, right: Message("{left} · {right}", left=left, right=right), filter(None, labels)
    )
