"""What may be laid on a pile that is not a foundation."""

from collections.abc import Iterator

from game.model.cards import FACE_DOWN, Card, Pile, rank_of
from game.model.faces import BIT, EVERY_FACE, RANKS, Base, Faces, Opening, Start, of_rank, starters, wrapped
from game.model.lesson import Lesson, Wording
from game.model.links import EQUAL, Link, Suits
from game.model.parts.board import Board, Put, Wants
from game.model.position import Move, Position, Role
from game.model.program import Taking
from game.text.message import Clause, Message, Paragraph, Plural


def only_on(top: Card, wanted: Faces) -> Message:
    if not wanted:
        return Message("Nothing can go on {rank:a}.", rank=rank_of(top))
    return Message("Only {faces} can go on {card}.", faces=wanted, card=top)


def chain_rule(board: Board, link: Link) -> Message:
    """The rule of a single pile to which every card is played."""
    upper, lower = link.example(board.pack)
    rule = Message(
        "Play cards here one after another, each a rank {order}, so that {faces} goes on {lower_faces}.",
        order=link.order(board.pack),
        faces=upper,
        lower_faces=lower,
    )
    return Paragraph(rule, link.describe_ends())


def top_of(link: Link, pile: Pile) -> bytes:
    """The essence of a pile that is built by `link`."""
    return pile and bytes((len(pile), FACE_DOWN + rank_of(pile[-1]) if link.suits is Suits.ANY else pile[-1]))


def _shifts_whole_pile(board: Board, position: Position, move: Move) -> bool:
    """Whether all of a pile would only go to an empty pile of its own kind."""
    source = move.sources[0]
    alike = board.spots[source].role is board.spots[move.target].role
    return alike and move.count == len(position.piles[source]) and not position.piles[move.target]


def _open_space(board: Board, index: int) -> Lesson:
    return Lesson("space", Message("An empty {pile} takes any card.", pile=board.noun(index)), True)


class Build(Put):
    """A card that follows the top one by `link`. An empty pile takes `space`."""

    link: Link
    space: Start = Opening.ANY

    takes_runs = click_may_choose = interchangeable = local = homing_is_safe = True

    def bind(self, board: Board, index: int) -> Wants:
        followers, spaces = self.link.followers(), starters(self.space)

        def wants(position: Position) -> Faces:
            pile = position.piles[index]
            return followers[pile[-1]] if pile else spaces[position.base]

        return wants

    def builds(self) -> Link | None:
        return self.link

    def opens(self) -> Start:
        return self.space

    def essence(self, board: Board, index: int, pile: Pile) -> bytes:
        return top_of(self.link, pile)

    def is_pointless(self, board: Board, position: Position, move: Move) -> bool:
        return _shifts_whole_pile(board, position, move)

    def refusal(self, board: Board, position: Position, move: Move) -> Message:
        wanted = board.wants[move.target](position)
        if pile := position.piles[move.target]:
            return only_on(pile[-1], wanted)
        if wanted:
            return Message("Only {faces} can fill a space.", faces=wanted)
        return Message("This space cannot be filled.")

    def describe(self, board: Board, index: int) -> Message:
        if board.zones[index].role is not Role.TABLEAU:
            return chain_rule(board, self.link)
        return Paragraph(self.rule(board), self.link.describe_ends(), self._describe_space(board, index))

    def rule(self, board: Board) -> Message:
        if self.link.steps == EQUAL:
            return Message("A card may go only on another of the same rank.")
        upper, lower = self.link.example(board.pack)
        return Message(
            "Build {order}, so that {faces} goes on {lower_faces}.",
            order=self.link.order(board.pack),
            faces=upper,
            lower_faces=lower,
        )

    def _describe_space(self, board: Board, index: int) -> Message | None:
        if any(guard.rules_spaces for guard in board.zones[index].only):
            return None
        take, pile, space = board.zones[index].take, board.noun(index), self.space
        several = take is not None and (take.lifts_any or take.order() is not None)
        if space is Opening.NOTHING:
            return Message("You cannot move cards to an empty {pile}.", pile=pile)
        if isinstance(space, Opening):
            if several:
                return Message("An empty {pile} takes anything that you can move.", pile=pile)
            return _open_space(board, index).text
        card = Clause("{rank:a}", rank=space) if isinstance(space, int) else space.any_card()
        if several:
            return Message(
                "An empty {pile} takes only {what}, alone or with cards on it.", pile=pile, what=card
            )
        return Message("An empty {pile} takes only {what}.", pile=pile, what=card)

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        pile, card, take = position.piles[move.target], move.card(position), board.zones[move.target].take
        if not pile:
            if not any(guard.rules_spaces for guard in board.zones[move.target].only):
                yield self._space_lesson(board, position, move.target)
            return
        rule = Plural(
            "The {pile} builds {order}.",
            "{pile:plural} build {order}.",
            number=len(board.fellows(move.target)),
            pile=board.noun(move.target),
            order=self.link.order(board.pack),
        )
        yield Lesson("build", rule, True)
        if self.link.wraps_between(pile[-1], card):
            text = Message(
                "The ranks wrap round, so {rank:a} can follow {lower_rank:a}.",
                rank=rank_of(card),
                lower_rank=rank_of(pile[-1]),
            )
            yield Lesson("wrap", text)
        if take and (order := take.order()) and not order.followers()[pile[-1]] & BIT[card]:
            text = Message("The suits need not match, but then the two cannot be lifted together.")
            yield Lesson("loose", text)

    def _space_lesson(self, board: Board, position: Position, index: int) -> Lesson:
        if isinstance(self.space, Opening):
            return _open_space(board, index)
        if isinstance(self.space, Base):
            rank, what = wrapped(position.base + self.space.offset), self.space.any_card()
            text = Message("A space takes only {what}: in this deal, {rank:a}.", what=what, rank=rank)
        else:
            text = Message("An empty {pile} takes only {rank:a}.", pile=board.noun(index), rank=self.space)
        return Lesson("space", text, True)

    def reason(self, board: Board, position: Position, move: Move) -> Message | None:
        if board.zones[move.target].role is not Role.WASTE:
            return None
        card, followers = move.card(position), self.link.followers()
        piles = list(position.piles)
        piles[move.sources[0]] = piles[move.sources[0]][: -move.count]
        free = (piles[index] for index, lifts in board.lifts.items() if piles[index] and lifts(piles))
        if pile := next((pile for pile in free if followers[card] & BIT[pile[-1]]), None):
            return Message("Clears {card}, and {rank:a} can follow.", card=card, rank=rank_of(pile[-1]))
        return Message("Clears {card}.", card=card)

    def lower(self, board: Board, index: int, base: int) -> Taking:
        return self.by_top(board, index, base)


class BuildOrMatch(Build):
    """As `Build`, or else a card of the same rank."""

    homing_is_safe = False

    def bind(self, board: Board, index: int) -> Wants:
        built, alike = super().bind(board, index), Build(Link(EQUAL), Opening.NOTHING).bind(board, index)
        return lambda position: built(position) | alike(position)

    def builds(self) -> None:
        return None

    def rule(self, board: Board) -> Message:
        return Paragraph(super().rule(board), Message("A card may also go on another of the same rank."))

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        pile = position.piles[move.target]
        if pile and rank_of(pile[-1]) == rank_of(move.card(position)):
            yield Lesson("match", Message("A card may also go on another of the same rank."), True)
        else:
            yield from super().lessons(board, position, move)

    lower = Build.lower


class AddsUp(Put):
    """A card that makes `total` with the top one."""

    total: int

    interchangeable = local = ignores_suits = True

    def bind(self, board: Board, index: int) -> Wants:
        partners = [
            of_rank(rest) if (rest := self.total - rank_of(card)) in RANKS else 0 for card in range(52)
        ]
        return lambda position: partners[pile[-1]] if (pile := position.piles[index]) else 0

    def essence(self, board: Board, index: int, pile: Pile) -> bytes:
        return bytes(map(rank_of, pile[-1:]))

    def refusal(self, board: Board, position: Position, move: Move) -> Message:
        return Message("The two cards must add up to {total}.", total=self.total)

    def describe(self, board: Board, index: int) -> Message:
        rule = Message("A card goes on one with which it adds up to {total}.", total=self.total)
        return Paragraph(rule, Message("An Ace counts 1, a Jack 11, a Queen 12 and a King 13."))

    def lower(self, board: Board, index: int, base: int) -> Taking:
        return self.by_top(board, index, base)


class OnLoneCard(Put):
    """Any card, on a pile that is down to its first."""

    click_may_choose = interchangeable = local = ignores_suits = True

    def bind(self, board: Board, index: int) -> Wants:
        return lambda position: EVERY_FACE if len(position.piles[index]) == 1 else 0

    def refusal(self, board: Board, position: Position, move: Move) -> Message:
        return self.describe(board, move.target)

    def describe(self, board: Board, index: int) -> Message:
        return Message("Only {pile:a} that is down to its first card takes another.", pile=board.noun(index))

    def lower(self, board: Board, index: int, base: int) -> Taking:
        return self.by_top(board, index, base, heights=3)


class Space(Put):
    """Any one card, on a pile that is empty. Cards may also be dealt here."""

    click_may_choose = interchangeable = local = ignores_suits = True

    def bind(self, board: Board, index: int) -> Wants:
        def wants(position: Position) -> Faces:
            return 0 if position.piles[index] else EVERY_FACE

        return wants

    def is_pointless(self, board: Board, position: Position, move: Move) -> bool:
        return _shifts_whole_pile(board, position, move)

    def refusal(self, board: Board, position: Position, move: Move) -> Message:
        return Message("A card can move only to an empty {pile}.", pile=board.noun(move.target))

    def describe(self, board: Board, index: int) -> Message:
        return Message("There is no building, but an empty {pile} takes any card.", pile=board.noun(index))

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        yield _open_space(board, move.target)

    def lower(self, board: Board, index: int, base: int) -> Taking:
        return self.by_top(board, index, base)


class WideSpace(Space):
    """Whatever can be lifted, on a pile that is empty."""

    takes_runs = True

    lower = Space.lower


class Cell(Space):
    """A pile that holds any one card."""

    holds_one = homing_is_safe = True

    def refusal(self, board: Board, position: Position, move: Move) -> Message:
        return Message("That {pile} is full.", pile=board.noun(move.target))

    def describe(self, board: Board, index: int) -> Message:
        return Plural(
            "The {pile} holds any one card until you play it.",
            "Each {pile} holds any one card until you play it.",
            pile=board.noun(index),
            number=len(board.fellows(index)),
        )

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        pile, called = board.noun(move.target), board.name(move.target)
        if called == pile:
            text = Message("{pile:a} can hold any one card until you need it.", pile=pile)
        else:
            text = Message(
                "Each {pile} of the {piles} can hold any one card until you need it.", pile=pile, piles=called
            )
        yield Lesson("cell", text, True)

    lower = Space.lower


class Pocket(Cell):
    """Any one card, or any run."""

    takes_runs, holds_one = True, False

    def describe(self, board: Board, index: int) -> Message:
        return Message("When empty, it takes any card or a whole run, and keeps them until you play them.")

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        pile = board.noun(move.target)
        text = Message("The {pile} can hold a card, or a whole run, until you need it.", pile=pile)
        yield Lesson("cell", text, True)

    lower = Space.lower


class Heap(Put):
    """Any card, whatever lies there already. Which heap takes it is for the player to choose."""

    interchangeable = local = ignores_suits = homing_is_safe = True

    def bind(self, board: Board, index: int) -> Wants:
        return lambda position: EVERY_FACE

    def refusal(self, board: Board, position: Position, move: Move) -> Message:
        return self.describe(board, move.target)

    def describe(self, board: Board, index: int) -> Message:
        return Plural(
            "Any card may go on the {pile}, whatever lies there.",
            "Any card may go on any {pile}, whatever lies there.",
            pile=board.noun(index),
            number=len(board.fellows(index)),
        )

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        text = Plural(
            "A card that cannot go home yet may wait on the {pile}.",
            "A card that cannot go home yet may wait on any {pile}.",
            pile=board.noun(move.target),
            number=len(board.fellows(move.target)),
        )
        yield Lesson("heap", text, True)

    def lower(self, board: Board, index: int, base: int) -> Taking:
        return self.by_top(board, index, base)


class Discards(Put):
    """Where cards are thrown away. A card of the rank `alone` goes by itself."""

    alone: int | Opening = Opening.NOTHING

    click_may_choose = interchangeable = local = ignores_suits = True

    def bind(self, board: Board, index: int) -> Wants:
        wanted = self.ever_takes()
        return lambda position: wanted

    def ever_takes(self) -> Faces:
        return starters(self.alone)[0]

    def essence(self, board: Board, index: int, pile: Pile) -> bytes:
        return b""

    def refusal(self, board: Board, position: Position, move: Move) -> Message:
        if isinstance(self.alone, int):
            return Message("Only {rank:a} is discarded alone.", rank=self.alone)
        return Message("No card is discarded alone.")

    def describe(self, board: Board, index: int) -> Message | None:
        if isinstance(self.alone, int):
            return Message("{rank:a} is discarded by itself.", rank=self.alone)
        return Message("Discard one card at a time.") if self.alone is Opening.ANY else None

    def aim(self, board: Board) -> Message:
        return Message("Discard all {total} cards.", total=len(board.cards))

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        if isinstance(self.alone, int):
            yield Lesson("alone", Message("{rank:a} needs no partner.", rank=self.alone), True)

    def wording(self, board: Board, position: Position, move: Move) -> Wording:
        return board.wording_to(move.card(position), move.target)

    def reason(self, board: Board, position: Position, move: Move) -> Message:
        return Message("Clears {card}.", card=move.card(position))

    def lower(self, board: Board, index: int, base: int) -> Taking:
        return self.by_top(board, index, base)
