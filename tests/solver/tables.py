"""Positions and plain references for the tests of the tuned searches and the hints."""

from functools import reduce
from itertools import pairwise

from game.model.cards import FACE_DOWN, RANK_LETTERS, SPADES, card_of
from game.model.position import Position, Role
from game.play.commands import Begin, Play
from game.play.deal import Deal
from game.play.dealer import Dealer
from game.solver.answer import Budget

KING_TO_ACE = " ".join(f"{rank}S" for rank in reversed(RANK_LETTERS))


def by_nodes(seconds):
    """Stands in for a budget of time, so that a loaded machine gives the same answers."""
    return Budget(nodes=seconds * 20_000)


def wins(engine, position, moves):
    return engine.won(reduce(engine.play, moves, position))


def plain_verdict(engine, start, most):
    """Try every legal move. None if there are more than `most` positions.

    Only the order of cells and foundations is ignored, and that of the columns once nothing is left to deal.
    """
    roles = (Role.TABLEAU, Role.CELLS, Role.FOUNDATIONS)
    columns, cells, homes = (len(engine.board.piles(role)) for role in roles)

    def key(position):
        piles = position.piles
        table = piles[:columns] if engine.deals_left(position) else sorted(piles[:columns])
        talon = piles[columns + cells + homes :]
        return *table, *sorted(piles[columns : columns + cells]), *talon

    seen, waiting = {key(start)}, [start]
    while waiting and len(seen) <= most:
        position = waiting.pop()
        if engine.won(position):
            return "winnable"
        for move in engine.moves(position):
            after = engine.apply(position, move)
            if key(after) not in seen:
                seen.add(key(after))
                waiting.append(after)
    return None if waiting else "unwinnable"


def cell_endgame(engine, chance, cards_left, has_base):
    """The foundations are well advanced, but for the Beak's suit, and the other cards lie anyhow."""
    board = engine.board
    base = chance.randint(1, 13) if has_base else 0
    suits = [[card_of(((base or 1) - 1 + step) % 13 + 1, suit) for step in range(13)] for suit in range(4)]
    chance.shuffle(suits)
    beak, last = suits[0][0], suits[0][-1]
    loose = [suits[0].pop() for _ in range(13)] if chance.random() < 0.6 else []
    while len(loose) < cards_left:
        loose.append(chance.choice([suit for suit in suits if suit]).pop())
    chance.shuffle(loose)
    piles = [b""] * len(board.spots)
    for home, suit in zip(board.piles(Role.FOUNDATIONS), suits, strict=True):
        piles[home] = bytes(suit)
    if base and not suits[0]:  # the Beak lies near the top, and so does the card that may need it
        loose.sort(key=lambda card: card not in (beak, last))
    for cell in board.piles(Role.CELLS):
        piles[cell] = bytes([loose.pop()] if chance.random() < 0.7 else [])
    for card in reversed(loose):
        piles[chance.choice(board.piles(Role.TABLEAU))] += bytes([card])
    return Position(tuple(piles), base)


def klondike_endgame(engine, chance, cards_left=14):
    """The high cards lie in the stock or face down in the columns, and a few random moves have been made."""
    board = engine.board
    suits = [[card_of(rank, suit) for rank in range(1, 14)] for suit in range(4)]
    loose = [chance.choice([suit for suit in suits if suit]).pop() for _ in range(cards_left)]
    chance.shuffle(loose)
    piles = [b""] * len(board.spots)
    for home, suit in zip(board.piles(Role.FOUNDATIONS), suits, strict=True):
        piles[home] = bytes(suit)
    for card in loose:
        piles[chance.choice((*board.piles(Role.TABLEAU), board.pile(Role.STOCK)))] += bytes(
            [card + FACE_DOWN]
        )
    position = engine.position(engine.piles(Position(tuple(piles))))
    for _ in range(chance.randint(0, 6)):
        if moves := engine.moves(position):
            position = engine.apply(position, chance.choice(moves))
    return position


def spider_endgame(engine, chance):
    """Two runs are left, cut into pieces, with some cards face down and perhaps a deal to come."""
    board = engine.board
    runs = [
        bytes(card_of(rank, suit) for rank in range(13, 0, -1))
        for suit in (SPADES, engine.game.pack.suits[0])
    ]
    cuts = [[0, *sorted(chance.sample(range(1, 13), chance.randint(3, 6))), 13] for _ in runs]
    pieces = [run[a:b] for run, cut in zip(runs, cuts, strict=True) for a, b in pairwise(cut)]
    chance.shuffle(pieces)
    piles = [b""] * len(board.spots)
    if engine.deal_move and chance.random() < 0.5:
        piles[board.pile(Role.STOCK)] = bytes(card + FACE_DOWN for card in pieces.pop())
    for piece in pieces:
        column = chance.choice(board.piles(Role.TABLEAU))
        if chance.random() < 0.2:
            piles[column] = bytes(card | FACE_DOWN for card in piles[column])
        piles[column] += piece
    return Position(tuple(piles))


def follow_hints(engine, number, ask, auto_play):
    """Play a deal through the real dealer until the hints end. Returns the deal and the hints."""
    dealer = Dealer(auto_play=auto_play, auto_finish=auto_play)
    dealer.post(Begin(Deal.numbered(engine, number)))
    hints = []
    while hint := ask(dealer.deal.line):
        hints.append(hint)
        made = dealer.deal.move_count
        dealer.post(Play(hint.move))
        assert made < dealer.deal.move_count < 2000
    return dealer.deal, hints
