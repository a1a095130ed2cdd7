"""Moves in spoken words: those that can be made, and those that have been, with what came of them."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.explain.moves import move_in_words
from game.model.cards import Card, is_hidden
from game.model.engine import Engine
from game.model.position import TRANSFER, Move, Position, Role, StepKind
from game.play.history import Turn
from game.session.speech.piles import card_at, finished_runs, holding, places, top, tops_of
from game.text.message import Message, Paragraph, Plural

_MOST_LISTED = 20  # of the legal moves
_MOST_TOLD = 4  # of the piles that have changed, or of the cards that went home
_LONGEST_DEAL = 13


def proposal(engine: Engine, position: Position, move: Move, targets: Sequence[int] = ()) -> Message:
    """A move that is not yet made, with the piles that it is between, or with other `targets`."""
    names = places(engine)
    if move == engine.deal_move:
        is_redeal = engine.steps(position, move)[0].kind is StepKind.REDEAL
        return Message("Redeal.") if is_redeal else Message("Deal from the stock.")
    if not move.count:
        return Message("{move}.", move=move_in_words(engine, position, move))
    if len(move.sources) > 1:
        cards = tuple(card_at(engine, position, pile, -1) for pile in move.sources)
        # Translators: cards that leave together, and where they lie
        return Message(
            "{places}: {names} together.", places=tuple(names[p] for p in move.sources), names=cards
        )
    return Message(
        # Translators: a move, "Column 3: Four of hearts to column 5 or column 7."
        "{source}: {name} to {targets:or}.",
        source=names[move.sources[0]],
        name=card_at(engine, position, move.sources[0], -move.reach),
        targets=tuple(names[pile] for pile in targets or [move.target]),
    )


def distinct_targets(engine: Engine, position: Position, piles: Sequence[int]) -> list[int]:
    """Of empty piles that are all alike, only the first."""
    first: dict[object, int] = {}
    for pile in sorted(piles, reverse=True):
        zone = engine.board.zones[pile]
        same_rules = pile in engine.board.homes or all(rule.interchangeable for rule in zone.rules)
        alike = same_rules and not position.piles[pile]
        first[(zone, zone.course(engine.board.places[pile])) if alike else pile] = pile
    return sorted(first.values())


def legal_moves(engine: Engine, position: Position) -> Message:
    """Those to the foundations first. Moves to a space that takes almost anything are only counted."""
    by_card: dict[object, list[Move]] = {}
    for move in engine.moves(position):
        by_card.setdefault((move.sources, move.reach) if move.kind == TRANSFER else move, []).append(move)
    choices = {
        moves[0]: distinct_targets(engine, position, [move.target for move in moves])
        for moves in by_card.values()
    }
    homes = engine.board.homes
    arrivals = Counter(pile for move, piles in choices.items() if move.kind == TRANSFER for pile in piles)
    spaces = [p for p, n in arrivals.items() if n > _MOST_TOLD and not position.piles[p] and p not in homes]
    lines = [
        proposal(engine, position, move, rest)
        for move, piles in sorted(choices.items(), key=lambda choice: set(homes).isdisjoint(choice[1]))
        if (rest := [pile for pile in piles if pile not in spaces or move.kind != TRANSFER])
    ]
    if (left := len(lines) - _MOST_LISTED) > 0:
        lines[_MOST_LISTED:] = [Plural("{number} more move.", "{number} more moves.", number=left)]
    lines += (
        Plural(
            "{number} card can go to {target}.",
            "{number} cards can go to {target}.",
            number=arrivals[pile],
            target=places(engine)[pile],
        )
        for pile in spaces
    )
    return Paragraph(*lines) or Message("No moves are left.")


def turns_made(engine: Engine, before: Position, turns: Sequence[Turn]) -> Message:
    """The player's move, the cards that then went home, the runs finished, and what all that laid bare."""
    after, position = turns[-1].position, before
    lines: list[Message] = []
    homed: list[Card] = []
    told: dict[int, Position] = {}  # piles whose new top card has been named, with the position then
    swept = False
    for turn in turns:
        move, steps = turn.move, engine.steps(position, turn.move)
        if turn.auto and move.kind == TRANSFER and move.target in engine.board.homes:
            homed.append(engine.board.named(move.card(position)))
        elif turn.auto and len(turns) > _LONGEST_DEAL:
            pass  # of an automatic finish, only the end is worth hearing
        elif move.count:
            lines.append(_handled(engine, position, move))
            told[move.target] = steps[0].position
        else:
            piles = _dealt_to(engine, position, turn.position)
            lines += _dealt(engine, turn.position, steps[0].kind, piles)
            told |= dict.fromkeys(engine.board.every_pile if piles else (), turn.position)
        swept |= any(step.kind is StepKind.SWEEP for step in steps)
        position = turn.position
    if len(homed) > _MOST_TOLD:
        lines.append(Plural("{number} card goes home.", "{number} cards go home.", number=len(homed)))
    elif homed:
        lines.append(Message("Home: {cards:bare}.", cards=tuple(homed)))
    if swept:
        lines.append(finished_runs(engine, after) or Message("The finished cards leave the table."))
    if not engine.won(after):
        silent = {*engine.board.homes, *(p for p, then in told.items() if then.piles[p] == after.piles[p])}
        lines += [*changes(engine, before, after, silent), *_freed(engine, before, after)]
    return Paragraph(*lines)


def changes(engine: Engine, before: Position, after: Position, silent: set[int]) -> list[Message]:
    """The new top card of each pile that has changed."""
    slots, lines = engine.layouts[0].slots, []
    for pile, (old, new) in enumerate(zip(before.piles, after.piles, strict=True)):
        gone = not new and (not slots[pile].outlined or engine.spots[pile].role is Role.CELLS)
        if pile in silent or gone or (len(old), _face_up_top(old)) == (len(new), _face_up_top(new)):
            continue
        if 0 < len(new) <= len(old) and is_hidden(old[len(new) - 1]) and not is_hidden(new[-1]):
            name = card_at(engine, after, pile, -1)
            lines.append(Message("{place} turns up {name}.", place=places(engine)[pile], name=name))
        elif pile != engine.board.stock or not new:
            lines.append(holding(engine, pile, top(engine, after, pile)))
    if len(lines) > _MOST_TOLD:
        return [Plural("{number} pile has changed.", "{number} piles have changed.", number=len(lines))]
    return lines


def _face_up_top(cards: bytes) -> Card | None:
    return cards[-1] if cards and not is_hidden(cards[-1]) else None


def _handled(engine: Engine, position: Position, move: Move) -> Message:
    names = tuple(card_at(engine, position, pile, -move.reach) for pile in move.sources)
    if len(names) > 1:
        return Message("Gone: {names}.", names=names)
    # Translators: a move that has been made, "Four of hearts to column 5."
    return Message("{name} to {target}.", name=names[0], target=places(engine)[move.target])


def _dealt_to(engine: Engine, before: Position, after: Position) -> list[int]:
    """The piles that show a new card."""
    return [
        pile
        for pile, (old, new) in enumerate(zip(before.piles, after.piles, strict=True))
        if _face_up_top(new) is not None and (len(new) > len(old) or _face_up_top(old) != new[-1])
    ]


def _dealt(engine: Engine, after: Position, kind: StepKind, piles: list[int]) -> Iterator[Message]:
    """Cards that land on every column are named in order, and others with their piles."""
    if kind is StepKind.REDEAL:
        yield Message("Redealt.")
    if tuple(piles) == engine.board.tableau and len(piles) <= _LONGEST_DEAL:
        yield Message("Dealt: {names}.", names=tuple(card_at(engine, after, pile, -1) for pile in piles))
    elif len(piles) <= _LONGEST_DEAL and (piles or kind is StepKind.REDEAL):
        yield from tops_of(engine, after, piles)
    elif kind is not StepKind.REDEAL:
        yield Message("Dealt.")


def _freed(engine: Engine, before: Position, after: Position) -> Iterator[Message]:
    """Cards that have not moved, and that others no longer cover, as in a pyramid."""
    piles = [
        pile
        for pile in engine.board.tableau
        if _face_up_top(before.piles[pile]) is not None and before.piles[pile] == after.piles[pile]
        if engine.lifts(after, pile) and not engine.lifts(before, pile)
    ]
    if 0 < len(piles) <= _MOST_TOLD:
        yield Message("Now free: {names}.", names=tuple(card_at(engine, after, pile, -1) for pile in piles))
