"""Tells what has happened at a table since it was last asked."""

from itertools import takewhile
from operator import is_

from game.model.cards import rank_of
from game.play.deal import Deal, Help
from game.play.dealer import Dealer
from game.play.history import Turn
from game.session.notices import Notice
from game.session.selection import Place, Selection
from game.session.speech.moves import changes, distinct_targets, proposal, turns_made
from game.session.speech.piles import card_at, lifted_at, places
from game.text.message import Message, Paragraph, Written


class Narrator:
    """It compares and does not subscribe, so one that is dropped leaves nothing behind."""

    def __init__(self, dealer: Dealer, selection: Selection) -> None:
        self._dealer, self._selection = dealer, selection
        self._deal: Deal | None = None
        self._made: list[Turn] = []
        self._chosen: list[Place] = []
        self._notice: Notice | None = None
        self._explained = False  # how to play a hint

    def news(self, notice: Notice | None = None) -> Paragraph:
        """`notice` is the one that is showing."""
        moved = self._play()
        told = self._told(notice) if notice is not self._notice else None
        self._notice = notice
        return Paragraph(moved, told, self._picked(silent_if_none=bool(moved or told)))

    def _play(self) -> Message | None:
        deal, earlier = self._dealer.deal, self._made
        made = self._made = deal.history.turns[: deal.move_count]
        if deal is not self._deal:
            self._deal = deal
            return _opening(deal)
        kept = sum(takewhile(bool, map(is_, earlier, made)))
        engine, lines = deal.engine, list[Message]()
        if kept < len(earlier):
            then, position = earlier[-1].position, deal.history.position_at(kept)
            if sum(not turn.auto for turn in earlier[kept:]) == 1:
                lines += [Message("Undone."), *changes(engine, then, position, set(engine.board.homes))]
            else:
                lines.append(_at_move(kept))
        if sum(not turn.auto for turn in made[kept:]) > 2:
            lines.append(_at_move(len(made)))
        elif kept < len(made):
            lines.append(turns_made(engine, deal.history.position_at(kept), made[kept:]))
        won = lines and deal.won and deal.help is not Help.WATCHED
        return Paragraph(*lines, Message("You won!") if won else None)

    def _told(self, notice: Notice | None) -> Message | None:
        if notice is None:
            return None
        if notice.move is None:
            offers = tuple(offer.label for offer in notice.offers)
            return Paragraph(notice.text, Message("Tab leads to {names}.", names=offers) if offers else None)
        deal, explained, self._explained = self._dealer.deal, self._explained, True
        how = None if explained else Message("Enter plays it.")
        return Paragraph(proposal(deal.engine, deal.position, notice.move), notice.text, how)

    def _picked(self, silent_if_none: bool) -> Message | None:
        selection, before = self._selection, self._chosen
        chosen = self._chosen = selection.chosen
        if chosen == before or not chosen:
            return None if chosen == before or silent_if_none else Message("Put back.")
        engine, position = self._dealer.deal.engine, self._dealer.deal.position
        if engine.set_size:
            tally = engine.tally([rank_of(position.piles[place.pile][-1]) for place in chosen])
            names = tuple(card_at(engine, position, *place) for place in chosen)
            return Paragraph(Message("Holding {contents}.", contents=names), tally)
        cards = lifted_at(engine, position, *chosen[0])
        if targets := distinct_targets(engine, position, list(selection.targets())):
            where = tuple(places(engine)[pile] for pile in targets)
            # Translators: cards that are picked up, and where they can be put
            return Message("Holding {contents}, for {targets:or}.", contents=cards, targets=where)
        return Message("Holding {contents}, with nowhere to go.", contents=cards)


def _opening(deal: Deal) -> Message:
    game = Written(deal.engine.game.name)
    which = Message("{game}.", game=game)
    if deal.number:
        which = Message("{game}, deal {number:plain}.", game=game, number=deal.number)
    base = Message("The base rank is {rank}.", rank=deal.position.base) if deal.position.base else None
    return Paragraph(which, base, _at_move(deal.move_count) if deal.move_count else None)


def _at_move(number: int) -> Message:
    return Message("At move {number}.", number=number) if number else Message("At the start.")
