"""What a win has earned, as lines for its panel. Goals are announced there and nowhere else."""

from collections.abc import Iterator
from typing import NamedTuple

from game.deals.calendar import Calendar, State
from game.play.deal import Deal
from game.store.achievements import Achievement
from game.store.store import Store
from game.text import dates
from game.text.message import Message, Plural

NO_WIN = Message("A win that you watch does not count as yours.")


class News(NamedTuple):
    text: Message
    icon: str


def news_of_win(store: Store, deal: Deal) -> list[News]:
    earned = store.earned(deal)
    news = [News(best, "star-filled") for best in earned.bests]
    if earned.streak > 1:
        text = Plural("{number} win in a row", "{number} wins in a row", number=earned.streak)
        news.append(News(text, "check"))
    if earned.won_the_day:
        news += _of_the_day(store.calendars()[deal.engine.game.id], deal)
    return news + _of_goals(earned.goals)


def _of_the_day(calendar: Calendar, deal: Deal) -> Iterator[News]:
    assert deal.daily
    if calendar.state(deal.daily) is State.WON and calendar.streak > 1:
        text = Plural("Daily streak: {number} day", "Daily streak: {number} days", number=calendar.streak)
        yield News(text, "streak")
    else:
        yield News(Message("{day} is won on your calendar", day=dates.day_and_month(deal.daily)), "calendar")
    if deal.daily.replace(day=1) in calendar.full_months():
        yield News(Message("Every day of {month} is won", month=dates.month_and_year(deal.daily)), "trophy")


def _of_goals(goals: tuple[Achievement, ...]) -> list[News]:
    """Two lines at most, since a first win may reach five at once."""
    named = goals if len(goals) <= 2 else goals[:1]
    news = [News(Message("Goal reached: {goal}", goal=goal.title), "goal") for goal in named]
    if others := len(goals) - len(named):
        news.append(
            News(Plural("{count} more goal reached", "{count} more goals reached", count=others), "goal")
        )
    return news
