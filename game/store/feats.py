"""Running counts of the kinds of win that goals ask for. Unlike the statistics, they are never reset."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from enum import StrEnum

from game.play.deal import Deal
from game.store.bad_values import number_or_null
from game.store.statistics import Outcome, Result

QUICK_SECONDS = 180


class Feat(StrEnum):
    """Those after UNAIDED are unaided too."""

    WON = "won"
    STREAK = "streak"  # the longest, and not a count
    UNAIDED = "unaided"
    QUICK = "quick"
    NO_UNDO = "no-undo"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    HARD_NO_UNDO = "hard-no-undo"


def add(connection: sqlite3.Connection, deal: Deal, win: Result, new_cards: bool) -> None:
    game_id = deal.engine.game.id
    query = """INSERT INTO feats VALUES (?, ?, 1)
        ON CONFLICT (feat, game) DO UPDATE SET amount = amount + 1"""
    connection.executemany(query, [(feat.value, game_id) for feat in _shown_by(deal, win, new_cards)])
    query = """INSERT INTO feats SELECT ?, game, best_streak FROM statistics WHERE game = ?
        ON CONFLICT (feat, game) DO UPDATE SET amount = max(amount, excluded.amount)"""
    connection.execute(query, (Feat.STREAK.value, game_id))


def read(connection: sqlite3.Connection) -> dict[str, dict[str, int]]:
    """The amounts by feat, and then by game."""
    feats: dict[str, dict[str, int]] = defaultdict(dict)
    query = f"SELECT feat, game, amount FROM feats WHERE {number_or_null('amount')} >= 1"
    for feat, game_id, amount in connection.execute(query):
        feats[feat][game_id] = int(amount)
    return feats


def _shown_by(deal: Deal, win: Result, new_cards: bool) -> Iterator[Feat]:
    yield Feat.WON
    if win.outcome is not Outcome.UNAIDED or not new_cards:
        return
    yield Feat.UNAIDED
    yield from (feat for feat in (Feat.EASY, Feat.MEDIUM, Feat.HARD) if feat == deal.level)
    if win.seconds is not None and win.seconds < QUICK_SECONDS:
        yield Feat.QUICK
    if not deal.taken_back:
        yield Feat.NO_UNDO
        if deal.level == Feat.HARD:
            yield Feat.HARD_NO_UNDO
