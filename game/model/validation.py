"""Whether a definition makes sense, with a sentence for each fault."""

import re
import traceback
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.model.cards import Pile
from game.model.definition import Game
from game.model.engine import MOST_STEPS, Engine
from game.model.errors import RookeryError, quoted
from game.model.faces import RANKS, SUITS, Base, faces
from game.model.links import Link
from game.model.parts.board import Board, Zone
from game.model.position import Role
from game.text.message import Message
from game.text.noun import Noun

MOST_CARDS, MOST_PILES = 8 * 52, 200
LARGEST_TABLE = 40  # in card units, each way
ENDLESS = Message("What happens by itself in this game might never come to an end.")
_DEALS_TRIED = range(1, 4)


class Fault(NamedTuple):
    key: str  # of a game file
    cause: Message
    subject: object = None  # the part or zone, if one is to blame


def faults(game: Game) -> list[Fault]:
    """Each stage relies on those before it, so only the faults of the first that has any are given."""
    try:
        for stage in (_outline, _missing_piles, _rules, _dealing, _reactions, _layouts):
            if found := list(stage(game)):
                return found
    except Exception as error:
        return [blame(game, error)]
    return []


def outline_faults(game: Game) -> list[Fault]:
    """A game that has none of these has a board."""
    return list(_outline(game))


def blame(game: Game, error: Exception) -> Fault:
    """The fault of the innermost part that was at work, when it met something that it was not made for."""
    parts = (*game.rules, *game.deal, *game.layouts, game.scoring)
    at_work = (frame.f_locals.get("self") for frame, _ in traceback.walk_tb(error.__traceback__))
    culprits = [part for each in at_work for part in parts if part and part is each]
    if isinstance(error, RookeryError):
        return Fault("deal", error.message, *culprits[-1:])
    if culprits:
        return Fault("rules", Message("This does not work with the rest of the game."), culprits[-1])
    return Fault("rules", Message("These rules do not work together."))


def _outline(game: Game) -> Iterator[Fault]:
    pack, piles = game.pack, Counter[Role]()
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", game.id):
        text = quoted(game.id)
        yield Fault(
            "id",
            Message("An id is made of small letters, digits and hyphens, which {text} is not.", text=text),
        )
    if not (game.name.strip() and game.summary.strip()):
        yield Fault("name", Message("A game needs a name and a summary."))
    if not pack.suits or len(set(pack.suits) & set(SUITS)) < len(pack.suits):
        yield Fault("pack.suits", Message("A pack needs from one to four different suits."))
    elif not 0 < pack.copies <= MOST_CARDS or not 0 < len(pack.cards()) <= MOST_CARDS:
        yield Fault("pack.copies", Message("A game needs from 1 to {most} cards.", most=MOST_CARDS))
    for zone in game.zones:
        piles[zone.role] += zone.count
    if not 1 < piles.total() <= MOST_PILES:
        key = f"{piles.most_common()[0][0].name.lower()}.count" if piles else "tableau"
        yield Fault(key, Message("A game needs from 2 to {most} piles.", most=MOST_PILES))
    for role in (Role.STOCK, Role.WASTE):
        if piles[role] > 1:
            yield Fault(role.value, Message("A game has at most one stock and one waste."))
    yield from (Fault("rules", cause, zone) for zone in game.zones for cause in _zone(zone))
    if len({action.kind for action in game.actions}) < len(game.actions):
        yield Fault(
            "actions",
            Message("A game can have only one action of each kind, such as one way to deal from the stock."),
        )
    if not game.layouts:
        yield Fault("layouts", Message("A game needs a layout."))


def _zone(zone: Zone) -> Iterator[Message]:
    if zone.count < 1 or (zone.holds is not None and zone.holds < 1):
        yield Message("A zone needs at least one pile, with room for at least one card.")
    if (zone.only or zone.fed_by) and not zone.put:
        yield Message("A zone that takes no cards cannot set conditions on them.")
    course = zone.course(0)
    links = (zone.order, zone.builds, course.link if course else None)
    if not all(map(_is_sound, filter(None, links))):
        yield Message("Cards must follow one another by a step of up to twelve ranks.")
    for start in (zone.opens, course and course.start):
        if isinstance(start, int) and start not in RANKS:
            yield Message("A rank is a number from 1 to 13, not {value}.", value=start)


def _is_sound(link: Link) -> bool:
    return bool(link.steps) and all(abs(step) < len(RANKS) for step in link.steps)


def _missing_piles(game: Game) -> Iterator[Fault]:
    needed: list[tuple[object, Role]] = [(rule, role) for rule in game.rules for role in rule.needs()]
    needed += [(zone, role) for zone in game.zones for role in zone.fed_by]
    for subject, role in needed:
        if not any(zone.role is role for zone in game.zones):
            cause = Message("The rules need {pile:a}, and the game has none.", pile=Noun(role.noun))
            yield Fault("rules", cause, subject)


def _rules(game: Game) -> Iterator[Fault]:
    board = game.board()
    for rule in game.rules:
        yield from (Fault("actions", cause, rule) for cause in rule.faults(board))
    puts = [zone.put for zone in game.zones if zone.put]
    wants_base = any(step.sets_base for step in game.deal) or any(
        isinstance(put.opens(), Base) for put in puts
    )
    if wants_base and not any(put.uses_base() for put in puts):
        yield Fault("foundations", Message("A base rank needs foundations that start from it."))
    for zone in game.zones:
        if (link := zone.builds) and not any(
            link.followers()[card] & faces(board.cards) for card in board.cards
        ):
            cause = Message(
                "No card of this pack could go on another: building needs a suit or colour that it lacks."
            )
            yield Fault("rules", cause, zone.put)
    yield from _room_at_home(game, board)


def _room_at_home(game: Game, board: Board) -> Iterator[Fault]:
    puts = [(board.zones[home].put, board.places[home]) for home in board.homes]
    courses = [course for put, place in puts if put and (course := put.course(place))]
    room = sum(course.length * course.laps for course in courses)
    if game.goal.is_all_home and len(courses) == len(puts) and room < len(board.cards):
        cause = Message(
            "The foundations have room for {room} cards, but all {total} must go there.",
            room=room,
            total=len(board.cards),
        )
        yield Fault("foundations", cause)


def _dealing(game: Game) -> Iterator[Fault]:
    engine = Engine(game)
    for number in _DEALS_TRIED:
        start = engine.deal(number)
        engine.position(engine.piles(start))  # which refuses what the piles cannot hold
        if engine.won(start):
            yield Fault("goal", Message("The game is won as it is dealt."))


def _reactions(game: Game) -> Iterator[Fault]:
    """Reactions that undo one another show it when few cards are left, so try a few on each kind of pile."""
    board = game.board()
    bound, counters = [reaction.bind(board) for reaction in game.reactions], (0,) * len(board.counters)
    for first, *_ in board.kinds.values():
        for cards in (board.cards[:1], board.cards[:: len(board.cards) // 4 or 1]):
            piles: list[Pile] = [cards if index == first else b"" for index in board.every_pile]
            if all(
                any(reacts(piles, board.every_pile, counters) for reacts in bound) for _ in range(MOST_STEPS)
            ):
                yield Fault("reactions", ENDLESS)
                return


def _layouts(game: Game) -> Iterator[Fault]:
    board = game.board()
    for plan in game.layouts:
        layout = plan.layout(board)
        sound = all(slot.room >= 0 and 0 <= slot.sink <= 1 and slot.shown != 0 for slot in layout.slots)
        if not sound:
            yield Fault("layouts", Message("A pile's room, sinking or cards shown are out of range."), plan)
        elif not 1 <= min(layout.width, layout.height) <= max(layout.width, layout.height) <= LARGEST_TABLE:
            cause = Message("A table is from 1 to {most} cards wide and high.", most=LARGEST_TABLE)
            yield Fault("layouts", cause, plan)
