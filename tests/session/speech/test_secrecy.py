"""Nothing that is said depends on a face-down card."""

import random

import pytest

from game import catalog
from game.model.cards import is_hidden
from game.play import gestures
from game.play.history import Turn
from game.session.speech import moves, piles
from tests import games

_MOVES = 6


def all_that_is_said(engine, position):
    """By the reading keys, the piles and the keyboard's focus, and of each card that will not move."""
    said = [piles.all_tops(engine, position), moves.legal_moves(engine, position)]
    for pile, cards in enumerate(position.piles):
        said.append(piles.whole_pile(engine, position, pile))
        said += (words for _, words in piles.stretches(engine, position, pile))
        for reach in {1, *engine.lifts(position, pile)}:
            said.append(piles.in_focus(engine, position, pile, len(cards) - reach))
        for reach in {1, len(cards)} if cards else ():
            refusal = engine.lift_refusal(position, pile, reach)
            said.append((refusal or gestures.nowhere_to_go(position, pile, reach)).reason)
    return list(map(str, said))


def hidden_in(position):
    return {(p, at) for p, cards in enumerate(position.piles) for at, c in enumerate(cards) if is_hidden(c)}


def reshuffled(position, places, chance):
    """With the cards in those places in another order."""
    places, cards = sorted(places), [bytearray(pile) for pile in position.piles]
    drawn = [cards[pile][at] for pile, at in places]
    chance.shuffle(drawn)
    for (pile, at), card in zip(places, drawn, strict=True):
        cards[pile][at] = card
    return position._replace(piles=tuple(map(bytes, cards)))


def in_view(position):
    return [[None if is_hidden(card) else card for card in pile] for pile in position.piles]


def still_hidden(position, after):
    """The places that the move did not disturb."""
    return {
        (pile, at)
        for pile, at in hidden_in(position)
        if position.piles[pile][: at + 1] == after.piles[pile][: at + 1]
    }


def news(engine, position, move):
    after = engine.apply(position, move)
    made = moves.turns_made(engine, position, [Turn(move, False, after, 0)])
    return str(made), list(map(str, moves.changes(engine, after, position, set())))


def assert_keeps_secrets(game_id):
    engine, chance = catalog.engine(game_id), random.Random(1)
    position = engine.deal(1)
    for number in range(_MOVES):
        if not (legal := engine.moves(position)):
            break
        if number in (0, _MOVES - 1) and (hidden := hidden_in(position)):
            twin = reshuffled(position, hidden, chance)
            assert all_that_is_said(engine, twin) == all_that_is_said(engine, position)
        move = chance.choice(legal)
        after = engine.apply(position, move)
        twin = reshuffled(position, still_hidden(position, after), chance)
        if in_view(engine.apply(twin, move)) == in_view(after):
            assert news(engine, twin, move) == news(engine, position, move)
        position = after


@games.over(games.EVERY)
def test_a_table_sounds_the_same_whatever_its_face_down_cards_are(game_id):
    assert_keeps_secrets(game_id)


def test_speech_that_looked_at_a_face_down_card_would_be_caught(monkeypatch):
    monkeypatch.setattr(piles, "is_hidden", lambda card: False)
    with pytest.raises(AssertionError):
        assert_keeps_secrets("klondike-1")


@games.over(games.EVERY)
def test_no_two_piles_have_one_name(game_id):
    names = list(map(str, piles.places(catalog.engine(game_id))))
    assert len(set(names)) == len(names), names
