"""A check for each fact that a rule may declare. Each takes the rule and a table of a game that has it."""

from functools import cache
from itertools import combinations, pairwise

from game.model.cards import FACE, FACE_DOWN, SHOW, card_of, is_hidden, rank_of
from game.model.faces import BIT, RANKS, SUITS, of_rank, of_suit, starters
from game.model.parts import transfers
from game.model.parts.actions import Action, Draft
from game.model.parts.board import Guard, Put, Take
from game.model.parts.goals import Goal
from game.model.parts.reactions import Reaction

CHECKS = {}


def checks(base, *facts):
    def register(check):
        CHECKS[check] = base, facts
        return check

    return register


# What a rule does, in a form that can be compared between two tables


@cache
def bound(rule, board):
    return rule.bind(board)


def offers(board, position):
    counts = ((i, count) for i in board.lifts for count in transfers.lifts(board, position.piles, i))
    return [(BIT[position.piles[source][-count]], (source, count)) for source, count in counts]


def outcomes(rule, board, position, lifted):
    """For an action or a reaction: the piles that each of its steps names, and all the piles after it."""
    if isinstance(rule, Reaction):
        piles = list(position.piles)
        while bound(rule, board)(piles, board.every_pile, position.counters):
            continue
        yield (), piles
        return
    for move in bound(rule, board)(position, lifted):
        rule.apply(board, draft := Draft(position), move)
        yield (*move.sources, move.target), draft.piles


def behaviour(rule, board, position, lifted, show):
    """A list of (the piles concerned, the answer). `show` reduces the piles that a step leaves."""
    piles, own = position.piles, board.piles_of(rule)
    if isinstance(rule, Take):
        return [((i,), tuple(transfers.lifts(board, piles, i))) for i in own]
    if isinstance(rule, Put):
        return [((i,), board.wants[i](position)) for i in own]
    if isinstance(rule, Guard):
        moves = [board.transfer(source, i, count) for _, (source, count) in lifted for i in own]
        if not own and (piles[stock := board.deal_move.target] or stock not in rule.reads(board)):
            moves = [board.deal_move]
        return [
            ((*move.sources, move.target), (move.count, rule.allows(board, position, move))) for move in moves
        ]
    if isinstance(rule, Goal):
        return [((), bound(rule, board)(piles))]
    return [(named, show(after)) for named, after in outcomes(rule, board, position, lifted)]


def unordered(answers, rename=lambda index: index):
    return sorted((sorted(map(rename, named)), answer) for named, answer in answers)


def with_piles(position, changes):
    return position._replace(piles=tuple(changes.get(i, pile) for i, pile in enumerate(position.piles)))


@checks(object, "reads", "local")
def other_piles_do_not_matter(rule, board, position, chance):
    read, lifted = set(rule.reads(board)), offers(board, position)
    others = [index for index in board.every_pile if index not in read]
    changes = {i: bytes(chance.choices(range(52), k=len(position.piles[i]))) for i in others}
    if not isinstance(rule, Goal) or not rule.is_all_home:  # which counts the foundations by their absence
        changes |= {
            i: bytes(chance.sample(range(52), chance.randint(0, 2))) for i in others if i not in board.homes
        }
    seen = [
        behaviour(rule, board, table, lifted, lambda piles: [piles[index] for index in sorted(read)])
        for table in (position, with_piles(position, changes))
    ]
    assert seen[0] == seen[1]


@checks(object, "likeness", "interchangeable")
def like_piles_can_change_places(rule, board, position, chance):
    kinds = [(board.fellows(index), repr(rule.likeness(board, index))) for index in board.every_pile]
    pairs = [(a, b) for a, b in combinations(board.every_pile, 2) if kinds[a] == kinds[b]]
    for a, b in chance.sample(pairs, min(3, len(pairs))):
        swapped = with_piles(position, {a: position.piles[b], b: position.piles[a]})
        rename, lifted = {a: b, b: a}, offers(board, position)
        moved = [(bit, (rename.get(source, source), count)) for bit, (source, count) in lifted]

        def show(piles):
            return sorted(
                zip(
                    kinds,
                    (bytes(sorted(p)) if i in board.homes else p for i, p in enumerate(piles)),
                    strict=True,
                )
            )

        before = unordered(behaviour(rule, board, position, lifted, show), lambda i, to=rename: to.get(i, i))
        after = unordered(behaviour(rule, board, swapped, moved, show))
        if isinstance(rule, Action):  # its move may name one of several like piles
            before, after = (sorted(answer for _, answer in side) for side in (before, after))
        assert before == after


@checks(object, "ignores_suits")
def suits_do_not_matter(rule, board, position, chance):
    if rule.ignores_suits:
        other = {
            index: bytes(card_of(rank_of(card), chance.choice(SUITS)) + (card & FACE_DOWN) for card in pile)
            for index, pile in enumerate(position.piles)
        }
        lifted = offers(board, position)
        seen = [
            behaviour(rule, board, table, lifted, lambda piles: [list(map(rank_of, pile)) for pile in piles])
            for table in (position, with_piles(position, other))
        ]
        assert seen[0] == seen[1]
        for _, wanted in seen[0] if isinstance(rule, Put) else ():
            assert all(wanted & of_rank(rank) in (0, of_rank(rank)) for rank in RANKS)


@checks(Take, "top_only", "lifts_any", "never_carries", "order", "runs", "covers")
def it_lifts_what_it_says(rule, board, position, chance):
    for index in board.piles_of(rule):
        pile, lifts = position.piles[index], list(transfers.lifts(board, position.piles, index))
        up = [count for count in range(1, len(pile) + 1) if not any(map(is_hidden, pile[-count:]))]

        def runs(link, pile=pile, up=up):
            return [
                n for n in up if all(link and link.followers()[a] & BIT[b] for a, b in pairwise(pile[-n:]))
            ]

        assert not rule.top_only or lifts == up[:1]
        assert not rule.lifts_any or lifts == up
        assert not rule.never_carries or set(lifts) <= set(runs(rule.order()))
        assert not rule.runs() or lifts == runs(rule.runs())
        assert not (lifts and any(position.piles[cover] for cover in rule.covers(board, index)))


@checks(Put, "builds", "opens", "course", "ever_takes")
def it_takes_what_it_says(rule, board, position, chance):
    for index in board.piles_of(rule):
        pile, wanted = position.piles[index], board.wants[index](position)
        assert wanted & rule.ever_takes() == wanted
        if link := rule.builds():
            assert wanted == (link.followers()[pile[-1]] if pile else starters(rule.opens())[position.base])
        if course := rule.course(board.places[index]):
            first = starters(course.start)[position.base] & (
                -1 if course.suit is None else of_suit(course.suit)
            )
            if len(pile) % course.length:
                assert wanted == course.link.followers()[pile[-1]]
            elif pile:
                assert bool(wanted) == (len(pile) < course.length * course.laps)
                assert wanted & first == wanted
            else:
                assert wanted == first


@checks(Put, "essence", "ignores_order")
def piles_of_one_essence_take_the_same_cards(rule, board, position, chance):
    for index in board.piles_of(rule):
        pile = position.piles[index]
        for other in (
            bytes(chance.sample(pile.translate(SHOW), len(pile))),
            bytes(chance.choices(range(52), k=len(pile)))[:-1] + pile[-1:],
        ):
            if rule.essence(board, index, other) == rule.essence(board, index, pile):
                assert board.wants[index](with_piles(position, {index: other})) == board.wants[index](
                    position
                )


@checks(Action, "fills", "is_over", "shuffles", "counters", "keeps_order", "packet", "rank_sets")
def its_moves_do_what_it_says(rule, board, position, chance):
    for move in bound(rule, board)(position, offers(board, position)):
        assert not rule.is_over(board, position)
        assert (move.kind, rule.read(board, move.spelling)) == (rule.kind, move)
        assert rule.refusal(board, position, move) is None
        draft, reseeded = Draft(position), Draft(position._replace(seed=position.seed + 1))
        for each in (draft, reseeded):
            rule.apply(board, each, move)
        before, after = position.piles, draft.piles
        assert rule.shuffles or after == reseeded.piles
        assert {i for i in board.every_pile if len(after[i]) > len(before[i])} <= set(rule.fills(board))
        for name, place in board.counters.items():
            assert draft.counters[place] - position.counters[place] in (
                (0, 1) if name in rule.counters() else (0,)
            )
        if rule.keeps_order:
            other_faces = bytes(card & FACE_DOWN | (card & FACE) * 7 % 52 for card in range(256))
            repainted = Draft(position._replace(piles=tuple(pile.translate(other_faces) for pile in before)))
            rule.apply(board, repainted, move)
            assert repainted.piles == [pile.translate(other_faces) for pile in after]
        if rule.packet():
            talons = [
                (piles[board.waste] + piles[board.stock][::-1]).translate(SHOW) for piles in (before, after)
            ]
            assert (talons[0], list(before[: board.waste])) == (talons[1], after[: board.waste])
        if rule.packet() and before[board.stock]:
            assert len(after[board.stock]) == max(0, len(before[board.stock]) - rule.packet())
        if rule.rank_sets():
            assert tuple(sorted(rank_of(before[source][-1]) for source in move.sources)) in rule.rank_sets()
            assert all(after[source] == before[source][:-1] for source in move.sources)


@checks(Reaction, "fills", "only_turns_up", "allows_hidden")
def it_reacts_as_it_says(rule, board, position, chance):
    before, ((_, after),) = position.piles, outcomes(rule, board, position, [])
    assert {i for i in board.every_pile if len(after[i]) > len(before[i])} <= set(rule.fills(board))
    if rule.only_turns_up:
        assert all(
            new in (old, old[:-1] + old[-1:].translate(SHOW)) for old, new in zip(before, after, strict=True)
        )


@checks(Goal, "is_all_home")
def it_is_reached_when_it_says(rule, board, position, chance):
    if rule.is_all_home:
        at_home = sum(len(position.piles[home]) for home in board.homes)
        assert bound(rule, board)(position.piles) == (at_home == len(board.cards))
