"""Tables and games for tests of the rules."""

import math
import re
from collections import Counter
from dataclasses import replace
from itertools import cycle, islice
from random import Random

from game import catalog
from game.deals.survey import findings
from game.model.cards import FACE, FACE_DOWN, HIDE, SHOW, rank_of
from game.model.engine import Engine
from game.model.faces import members
from game.model.notation import read_card, write_pile
from game.model.parts.actions import REDEALS
from game.model.position import Role
from game.model.shuffle import Pack
from tests import games

every_game, sampled_games = games.over(games.EVERY), games.over(games.SAMPLE)


class Table:
    """A position given by the piles that matter. All the other cards are heaped on the pile `rest`."""

    def __init__(self, game_id, rest, redeals_used=0, **piles):
        self.engine = catalog.engine(game_id)
        named = bytes(map(read_card, " ".join(piles.values()).split())).translate(SHOW)
        others = bytes((Counter(self.engine.board.cards) - Counter(named)).elements())
        hide = any(reaction.allows_hidden for reaction in self.engine.game.reactions) and rest[0] == "t"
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
        return str(self.refusal(spelling).reason)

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


def small(game_id, ranks, places, **changes):
    """The same rules with only the highest `ranks`, and so few piles in the tableau."""
    game = catalog.find(game_id)
    zones = tuple(replace(zone, count=places) if zone.role is Role.TABLEAU else zone for zone in game.zones)
    pack = Pack(without=tuple(range(1, 14 - ranks)))
    return Engine(replace(game, **{"zones": zones, "pack": pack, **changes}))


def winning_line(engine):
    found = findings(engine.game.id)
    line = [engine.deal(found.tutorial_deal)]
    for spelling in found.tutorial_moves.split():
        line.append(engine.play(line[-1], engine.move(spelling)))
    return line


def finished(engine):
    """A deal's foundations built as far as they go; None unless that takes every card."""
    board, position = engine.board, engine.deal(1)
    piles = [pile if index in board.homes else b"" for index, pile in enumerate(position.piles)]
    left = Counter(board.cards) - Counter(b"".join(piles))
    homes = [home for home in board.homes if board.zones[home].put.is_foundation]
    while (before := left.total()) and homes:
        for home in homes:
            position = position._replace(piles=tuple(piles))
            if fitting := [card for card in members(board.wants[home](position)) if left[card]]:
                top = rank_of(piles[home][-1]) if piles[home] else 0
                card = min(fitting, key=lambda card, top=top: (rank_of(card) - top - 1) % 13)
                piles[home], left[card] = piles[home] + bytes((card,)), left[card] - 1
                if not position.base and board.zones[home].put.uses_base():
                    position = position._replace(base=rank_of(card))
        if left.total() == before:
            break
    return None if left.total() else position._replace(piles=tuple(piles))


def _last_cards_out(engine):
    """In place of a win's last positions: cards are taken back from finished foundations, and heaped."""
    line, board = [finished(engine)], engine.board
    heaps = cycle(index for index in board.lifts if index not in board.homes)
    for heap in islice(heaps, 20):
        piles = list(line[0].piles)
        home = max(board.homes, key=lambda home, piles=piles: len(piles[home]))
        piles[heap], piles[home] = piles[heap] + piles[home][-1:], piles[home][:-1]
        line.insert(0, line[0]._replace(piles=tuple(piles), counters=_all_used(engine)))
    return line


def _all_used(engine):
    return tuple(engine.redeal_limit if name == REDEALS else 0 for name in engine.board.counters)


def winnable_from(engine, start, most=math.inf):
    """Of all the positions within reach, those from which the game can be won; none if there are too many."""
    parents, waiting = {start: []}, [start]
    while waiting:
        if len(parents) > most:
            return set()
        position = waiting.pop()
        for move in engine.moves(position):
            after = engine.apply(position, move)
            if after not in parents:
                waiting.append(after)
            parents.setdefault(after, []).append(position)
    winning, waiting = set(), list(filter(engine.won, parents))
    while waiting:
        if (position := waiting.pop()) not in winning:
            winning.add(position)
            waiting += parents[position]
    return winning


def _cramped(engine, columns):
    """The same rules on fewer columns and cells, where a handful of cards is enough to lose with."""

    def fewer(zone):
        if zone.role is Role.TABLEAU and zone.builds:
            return replace(zone, count=columns)
        return replace(zone, count=1) if zone.role is Role.CELLS and engine.board.tableau else zone

    game = replace(engine.game, zones=tuple(map(fewer, engine.game.zones)))
    names_piles = re.search(r"'[a-z]\d", repr(game.rules))
    gains_piles = game.board().index.keys() - engine.board.index.keys()
    return engine if names_piles or gains_piles else Engine(game)


def endgames(engine, count, most_cards=16):
    """Engines and positions: the last cards of a win, shuffled and laid out again on a small table."""
    rng = Random(engine.game.id)
    line = winning_line(engine) if findings(engine.game.id).tutorial_moves else _last_cards_out(engine)
    homes = engine.board.homes or engine.board.piles(Role.WASTE)
    for _ in range(count):
        left = rng.randint(min(7, most_cards), most_cards)
        outs = ((p, sum(len(pile) for i, pile in enumerate(p.piles) if i not in homes)) for p in line)
        late = next((position for position, out in outs if out <= left), line[-1])
        if engine.won(late):
            late = line[-rng.randint(2, 4)]
        cards = [card & FACE for i, pile in enumerate(late.piles) if i not in homes for card in pile]
        rng.shuffle(cards)
        cramped = _cramped(engine, rng.randint(2, 3))
        old = dict(zip((spot.name for spot in engine.spots), late.piles, strict=True))
        piles = [old[spot.name] for spot in cramped.spots]
        kept = [cramped.board.index[engine.spots[home].name] for home in homes]
        if cramped.spots == engine.spots:
            places = [i for i, pile in enumerate(piles) if i not in kept for _ in pile]
        else:
            roles = (Role.TABLEAU if engine.board.tableau else Role.CELLS, Role.STOCK)
            roles = roles if engine.deal_move and line[0].piles[-1] else roles[:1]
            places = rng.choices([i for role in roles for i in cramped.board.piles(role)], k=len(cards))
        piles = [pile if i in kept else b"" for i, pile in enumerate(piles)]
        for place, card in zip(places, cards, strict=True):
            hidden = cramped.spots[place].role is Role.STOCK and not cramped.board.zones[place].take
            piles[place] += bytes((card + FACE_DOWN * hidden,))
        yield cramped, late._replace(piles=tuple(piles))
