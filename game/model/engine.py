"""Runs any game from its parts. Pure: a position goes in, and another comes out."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import compress, pairwise
from operator import ne
from typing import TypeAlias

from game.model.cards import HIDE, SHOW, is_hidden, rank_of, suit_of
from game.model.definition import Game
from game.model.errors import IllegalMove, RookeryError, quoted
from game.model.faces import BIT, EVERY_FACE, faces, members
from game.model.layout.slots import Layout
from game.model.loading import read_position
from game.model.notation import write_pile
from game.model.parts import transfers
from game.model.parts.actions import PILE_NAME, REDEALS, Draft
from game.model.parts.board import DEAL
from game.model.parts.reactions import Reaction, Reacts
from game.model.parts.scoring import Made
from game.model.parts.setup import Spread
from game.model.position import TRANSFER, Mark, Move, Position, Refusal, Role, Step, StepKind
from game.model.safety import Safety
from game.model.shuffle import checked_deal_number, seed_of, shuffled
from game.model.symmetry import Symmetry
from game.text.message import Message

_TRANSFER_SPELLING = f"({PILE_NAME})-({PILE_NAME})(?::([1-9][0-9]{{0,2}}))?"
_LONGEST_MOVE = 80
MOST_STEPS = 1000  # of reactions to one move. A player's rules could ask for more, and are stopped.
_WON = Refusal(Message("The game is already won."))
# Looking up an enum member, or calling a named tuple, would be a large share of `apply`.
_MOVE, _new = StepKind.MOVE, tuple.__new__

_Steps: TypeAlias = list[tuple[Reacts | None, Step]]  # each with the reaction that made it


class Engine:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.board = board = game.board()
        self.spots, self.transfer = board.spots, board.transfer
        self.actions = {action.kind: action for action in game.actions}
        self.deal_move = board.deal_move if DEAL in self.actions else None
        self._picker = next((action for action in game.actions if action.picks), None)
        self.set_size = self._picker.picks if self._picker else 0
        self.redeal_limit = self.actions[DEAL].redeals() if DEAL in self.actions else 0
        self._won = game.goal.bind(board)
        self._transfers = transfers.Transfers(board)
        self._action_lists = [action.bind(board) for action in game.actions]
        self._reactions = [reaction.bind(board) for reaction in game.reactions]
        self._counting = {
            i: put for i, zone in enumerate(board.zones) if (put := zone.put) and put.counters()
        }
        self._base_piles = [i for i, zone in enumerate(board.zones) if zone.put and zone.put.uses_base()]

    @cached_property
    def layouts(self) -> tuple[Layout, ...]:
        return tuple(plan.layout(self.board) for plan in self.game.layouts)

    @cached_property
    def symmetry(self) -> Symmetry:
        return Symmetry(self.game, self.board)

    # Positions

    def deal(self, number: int) -> Position:
        game, board = self.game, self.board
        draws = game.shuffle.draws(checked_deal_number(number))
        spread = Spread(board, shuffled(game.pack.cards(), draws), [b""] * len(self.spots), draws)
        for step in game.deal:
            step.lay(spread)
        if spread.cards and board.stock < 0:
            raise RookeryError(Message("The deal leaves cards over, and there is no stock to hold them."))
        if spread.cards:
            spread.piles[board.stock] = bytes(reversed(spread.cards)).translate(HIDE)
        return self._started(Position(tuple(spread.piles), spread.base, (0,) * len(board.counters)))

    def piles(self, position: Position) -> dict[str, str]:
        return {spot.name: write_pile(pile) for spot, pile in zip(self.spots, position.piles, strict=True)}

    def position(self, piles: Mapping[str, str], redeals_used: int = 0) -> Position:
        """A start with these piles. What would happen by itself, such as a card turning up, happens."""
        return self._started(read_position(self.game, self.board, piles, redeals_used))

    def won(self, position: Position) -> bool:
        return self._won(position.piles)

    def _started(self, position: Position) -> Position:
        piles, every = list(position.piles), self.board.every_pile
        fires = (any(r(piles, every, position.counters) for r in self._reactions) for _ in range(MOST_STEPS))
        if all(fires):
            raise RookeryError(Message("What happens by itself in this game would never come to an end."))
        seed = seed_of(piles) if any(action.shuffles for action in self.game.actions) else 0
        return position._replace(piles=tuple(piles), seed=seed)

    # Moves

    def move(self, spelling: str) -> Move:
        """The move with this spelling, legal or not."""
        board, text = self.board, spelling.strip().lower() if isinstance(spelling, str) else ""
        if len(text) <= _LONGEST_MOVE:
            for action in self.game.actions:
                if move := action.read(board, text):
                    return move
            if match := re.fullmatch(_TRANSFER_SPELLING, text):
                return self.transfer(
                    board.pile_named(match[1]), board.pile_named(match[2]), int(match[3] or 1)
                )
        raise RookeryError(
            Message(
                "{text} is not a move in {game}. Its moves look like {examples:or}.",
                text=quoted(spelling),
                game=board.title,
                examples=("t3-t5", "t3-t5:2", *(action.example for action in self.game.actions)),
            )
        )

    def discard(self, piles: Iterable[int]) -> Move:
        """The move, legal or not, for cards that the player has picked."""
        assert self._picker
        return self._picker.picked(self.board, piles)

    def moves(self, position: Position) -> list[Move]:
        """Every legal move. A won game has none."""
        if self._won(position.piles):
            return []
        moves, offers = self._transfers.moves(position)
        for lists in self._action_lists:
            moves += lists(position, offers)
        return moves

    def has_route(self, source: int, target: int) -> bool:
        """Whether some card could ever go from the one pile to the other."""
        return self._transfers.has_route(source, target)

    def refusal(self, position: Position, move: Move) -> Refusal | None:
        if self._won(position.piles):
            return _WON
        if move.kind == TRANSFER:
            return self._transfers.refusal(position, move)
        return self.actions[move.kind].refusal(self.board, position, move)

    def play(self, position: Position, move: Move) -> Position:
        if refusal := self.refusal(position, move):
            raise IllegalMove(refusal)
        return self.apply(position, move)

    def apply(self, position: Position, move: Move, steps: _Steps | None = None) -> Position:
        """Play a move that is known to be legal. If `steps` is given, each step is added to it."""
        before, base, counters, seed = position
        target = move.target
        changed: Sequence[int]
        kind: StepKind | None
        if move.kind == TRANSFER:
            piles, source, count = list(before), move.sources[0], move.count
            piles[target] += piles[source][-count:]
            piles[source] = piles[source][:-count]
            kind, changed = _MOVE, (source, target)
            if target in self._counting and (
                name := self._counting[target].counts(self.board, piles, counters)
            ):
                counters = self.board.raised(counters, name)
        else:
            draft = Draft(position)
            kind = self.actions[move.kind].apply(self.board, draft, move)
            piles, counters, changed = draft.piles, draft.counters, draft.changed or self.board.every_pile
        if not base and target in self._base_piles:
            base = rank_of(piles[target][0])
        reacts, fired = None, 0
        while kind is not None:
            if steps is not None:
                steps.append((reacts, Step(kind, Position(tuple(piles), base, counters, seed))))
            if fired == MOST_STEPS:
                break
            for reacts in self._reactions:
                if (kind := reacts(piles, changed, counters)) is not None:
                    fired += 1
                    changed = sorted({*changed, *compress(self.board.every_pile, map(ne, piles, before))})
                    break
            else:
                break
        return _new(Position, (tuple(piles), base, counters, seed))

    def steps(self, position: Position, move: Move) -> tuple[Step, ...]:
        """A legal move, then each of its consequences."""
        steps: _Steps = []
        self.apply(position, move, steps)
        return tuple(step for _, step in steps)

    def consequences(self, position: Position, move: Move) -> list[tuple[Reaction, Position, Step]]:
        """Each reaction that a legal move sets off, with the position before it, and its step."""
        steps: _Steps = []
        self.apply(position, move, steps)
        return [
            (self.game.reactions[self._reactions.index(reacts)], before.position, step)
            for (_, before), (reacts, step) in pairwise(steps)
            if reacts
        ]

    def safe_move(self, position: Position) -> Move | None:
        """A move to a foundation that provably cannot hurt."""
        return self.safety.move(position, self.moves)

    @cached_property
    def safety(self) -> Safety:
        return Safety(self.game, self.board)

    # What the table shows

    def lifts(self, position: Position, pile: int) -> Sequence[int]:
        """The depths at which cards may be picked up here, whether or not they have anywhere to go."""
        if self.won(position):
            return ()
        freed = (reach for action in self.game.actions for reach in action.frees(self.board, position, pile))
        return sorted({*transfers.lifts(self.board, position.piles, pile), *freed})

    def lifted(self, position: Position, pile: int, reach: int) -> int:
        """How many cards come up with the one at a depth that `lifts` gave, itself included."""
        return reach if reach in transfers.lifts(self.board, position.piles, pile) else 1

    def lift_refusal(self, position: Position, pile: int, reach: int) -> Refusal | None:
        if reach in self.lifts(position, pile):
            return None
        return _WON if self.won(position) else transfers.lift_refusal(self.board, position.piles, pile, reach)

    def ordered(self, position: Position, pile: int, index: int) -> bool:
        """Whether the card at `index` continues a run with the card beneath it."""
        zone, cards = self.board.zones[pile], position.piles[pile]
        link = zone.order or zone.builds
        return bool(
            link and 0 < index < len(cards) and link.followers()[cards[index - 1]] & BIT[cards[index]]
        )

    def mark(self, position: Position, pile: int) -> Mark:
        """What the pile shows while it is empty."""
        board, zone = self.board, self.board.zones[pile]
        if zone.role is Role.STOCK:
            return Mark(closed=not self.deal_move or self.refusal(position, self.deal_move) is not None)
        emptied = position._replace(piles=(*position.piles[:pile], b"", *position.piles[pile + 1 :]))
        wanted = board.wants[pile](emptied) if zone.put else 0
        if zone.put and zone.put.is_foundation:
            others = (cards for i, cards in enumerate(position.piles) if i == pile or i not in board.homes)
            wanted &= faces(b"".join(others).translate(SHOW))
        elif zone.role in (Role.FOUNDATIONS, Role.WASTE):
            return Mark()
        elif not wanted:
            return Mark(closed=True)
        ranks, suits = set(map(rank_of, members(wanted))), set(map(suit_of, members(wanted)))
        return Mark(ranks.pop() if len(ranks) == 1 else None, suits.pop() if len(suits) == 1 else None)

    def wanted(self, position: Position) -> frozenset[int]:
        """The faces that a foundation could take next, leaving out one that would take any card."""
        homes = (i for i, zone in enumerate(self.board.zones) if zone.put and zone.put.is_foundation)
        wants = (self.board.wants[home](position) for home in homes)
        return frozenset(face for wanted in wants if wanted != EVERY_FACE for face in members(wanted))

    def badges(self, position: Position) -> dict[tuple[int, int], str]:
        return {at: name for step in self.game.deal for at, name in step.badges(self.board, position).items()}

    def wants_more(self, ranks: Sequence[int]) -> bool:
        """Whether cards of these ranks, picked one by one, are still too few to be discarded."""
        return self._picker is not None and self._picker.wants_more(ranks)

    def tally(self, ranks: Sequence[int]) -> Message | None:
        """How far the ranks picked so far go towards a set, where that takes working out."""
        return self._picker.tally(ranks) if self._picker else None

    def deals_left(self, position: Position) -> int | None:
        return self.actions[DEAL].rows_left(self.board, position) if self.deal_move else None

    def redeals_used(self, position: Position) -> int:
        return position.counters[self.board.counters[REDEALS]] if self.redeal_limit else 0

    def redeals_left(self, position: Position) -> int | None:
        """None in a game with no redeals, or with no limit to them."""
        return self.redeal_limit - self.redeals_used(position) if self.redeal_limit else None

    # The score, and how far the game has got

    def points(self, before: Position, move: Move, after: Position, earlier: Iterable[Move] = ()) -> int:
        """What one move earns, with its consequences. The `earlier` moves come latest first."""
        scoring = self.game.scoring
        return scoring.points(self.board, Made(before, move, after, earlier)) if scoring else 0

    def score(self, points: int, seconds: float) -> int | None:
        if not (scoring := self.game.scoring):
            return None
        total = scoring.total(points, seconds)
        return total if scoring.may_be_negative else max(0, total)

    def progress(self, position: Position) -> tuple[int, ...]:
        """A measure that grows only with what cannot be had by shifting cards to and fro."""
        board, piles = self.board, position.piles
        stock = len(piles[board.stock]) if board.stock >= 0 else 0
        waiting = sum(len(piles[index]) for role in (Role.RESERVE, Role.WASTE) for index in board.piles(role))
        table = (piles[index] for role in (Role.TABLEAU, Role.RESERVE) for index in board.piles(role))
        hidden = sum(map(is_hidden, b"".join(table)))
        turned = 0 if self.redeal_limit is None else -stock
        return self.game.goal.done(board, piles), -hidden, -stock - waiting, sum(position.counters), turned
