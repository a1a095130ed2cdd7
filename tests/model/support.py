"""Tables and games for tests of the rules."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game import catalog
from game.model.cards import HIDE, SHOW
from game.model.engine import Engine
from game.model.notation import read_card, write_pile
from game.model.position import Role

every_game = pytest.mark.parametrize("game_id", [game.id for game in catalog.GAMES])


class Table:
    """A position given by the piles that matter. All the other cards are heaped on the pile `rest`."""

    def __init__(self, game_id, rest, redeals_used=0, **piles):
        self.engine = catalog.engine(game_id)
        named = bytes(map(read_card, " ".join(piles.values()).split())).translate(SHOW)
        others = bytes((Counter(self.engine.board.cards) - Counter(named)).elements())
        hide = any(reaction.turns_cards_up for reaction in self.engine.game.reactions) and rest[0] == "t"
        piles[rest] = f"{write_pile(others.translate(HIDE) if hide else others)} {piles.get(rest, '')}"
        self.position = self.engine.position(piles, redeals_used)

    def __getitem__(self, name):
        return self.engine.piles(self.position)[name]

    def index(self, name):
        return self.engine.board.index[name]

    def moves(self):
        return {str(move) for move in self.engine.moves(self.position)}

    def refusal(self, spelling):
        return self.engine.refusal(self.position, self.engine.move(spelling))

    def reason(self, spelling):
        return self.refusal(spelling).reason

    def mark(self, name):
        return self.engine.mark(self.position, self.index(name))

    def safe_move(self):
        move = self.engine.safe_move(self.position)
        return move and str(move)

    def play(self, spellings):
        """Make moves, and return the names of the last one's steps."""
        for move in map(self.engine.move, spellings.split()):
            before, self.position = self.position, self.engine.play(self.position, move)
        return [step.kind.name for step in self.engine.steps(before, move)]


def suit(letter, ranks="KQJT98765432A"):
    return " ".join(rank + letter for rank in ranks)


def wander(engine, number, length):
    """The positions of a seeded game, each with the move made. Moves that get on are preferred."""
    chance, position = Random(number), engine.deal(number)
    for _ in range(length):
        if not (moves := engine.moves(position)):
            return
        tried = chance.sample(moves, min(3, len(moves)))
        move = max(tried, key=lambda move, at=position: engine.progress(engine.apply(at, move)))
        yield position, move
        position = engine.apply(position, move)


# Penguin: it can be won, but not if the Beak goes home at once.
BEAK_TRAP = {
    "t1": "8S",
    "t2": "5S QS 6S 7D AH 7H",
    "t3": "3S 2C 3C 9S 5C 3H",
    "t4": "6D 4H JH JC 4S 6C",
    "t5": "6H AC TH 5D 4C KH",
    "t6": "JS QH 7C 2H 4D",
    "t7": "AD 3D TC KS TS",
    "c1": "AS",
    "c2": "5H",
    "c3": "2S",
    "c4": "2D",
    "c5": "7S",
    "c6": "QC",
    "c7": "KC",
    "f1": "8C 9C",
    "f2": "8D 9D TD JD QD KD",
    "f3": "8H 9H",
}


def cut_down(game_id, columns, cells=0):
    """The same rules on a small table, where a plain search can finish and many endgames are lost."""
    game = catalog.find(game_id)
    counts = {Role.TABLEAU: columns, Role.CELLS: cells, Role.RESERVE: 1}
    return Engine(
        replace(game, zones=tuple(replace(z, count=counts.get(z.role, z.count)) for z in game.zones))
    )
