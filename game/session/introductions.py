"""The first time that a game is opened: what it is in a line, with the tutorial and the rules on offer."""

from game.model.engine import Engine
from game.session.notices import Notice, Offer
from game.store.store import Store
from game.text.language import SOURCE
from game.text.message import Message, Paragraph, Written

_LONGEST_SUMMARY = 90  # that a small window has room for. A game file's may be far longer.


class Introductions:
    def __init__(self, store: Store) -> None:
        self._store = store
        options = store.options()
        if isinstance(stored := options.get("introduced"), list):
            self._known = {game_id for game_id in stored if isinstance(game_id, str)}
        else:
            # Release 1.0 made one offer for all games. Its player has met the ones that were opened there.
            self._known = set(store.recent_games() if options.get("tutorial_offered") is True else ())

    def mark(self, engine: Engine) -> bool:
        """Remember that the player has met a game, and say whether it was new to them."""
        new = engine.game.id not in self._known
        if new:
            self._known.add(engine.game.id)
            self._store.set_option("introduced", sorted(self._known))
        return new


def introduction(engine: Engine) -> Notice:
    game = engine.game
    about = game.goal.describe(engine.board)
    # Most games share a short goal that tells nothing, such as "Discard all 52 cards".
    if len(about.say(SOURCE)) < len(game.summary) <= _LONGEST_SUMMARY:
        about = Written(game.summary)
    text = Paragraph(Message("New to {game}?", game=Written(game.name)), about)
    offers = Offer("tutorial", Message("Tutorial"), "tutorial"), Offer("rules", Message("Rules"), "rules")
    return Notice(text, "info", offers=offers, stops_clock=True)
