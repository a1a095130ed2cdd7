"""How one game differs from another, in their parts' own sentences."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from game import catalog
from game.explain.rules_page import notes
from game.model.definition import Game
from game.model.engine import Engine
from game.model.position import Role
from game.text.language import SOURCE
from game.text.message import Message, Paragraph


@lru_cache(maxsize=32)
def differences(game_id: str, other_id: str) -> Paragraph:
    """What someone who knows the first game must be told of the other, the plainest first."""
    known, other = catalog.engine(game_id), catalog.engine(other_id)
    mine, its = known.game, other.game
    return Paragraph(
        its.pack.describe() if its.pack != mine.pack else None,
        *_piles(known, other),
        *_rules(known, other),
        its.goal.describe(other.board) if its.goal != mine.goal else None,
        *_changes(Message("Layout"), _dealing(other), _dealing(known)),
        *_new(_scoring(its), _scoring(mine)),
    ) or Paragraph(Message("It plays by the same rules."))


def _piles(known: Engine, other: Engine) -> Iterator[Message]:
    changed, gone = [], []
    for role in Role:
        mine, its = known.board.piles(role), other.board.piles(role)
        follows_pack = role is Role.FOUNDATIONS and mine and known.game.pack != other.game.pack
        if its and len(its) != len(mine) and not follows_pack:
            changed.append(other.board.counted(*its))
        elif mine and not its:
            gone.append(known.board.name(*mine))
    if changed:
        yield Message("It has {piles:a}.", piles=tuple(changed))
    if gone:
        yield Message("It has no {piles:or}.", piles=tuple(gone))


def _rules(known: Engine, other: Engine) -> Iterator[Message]:
    mine, its = _rules_by_subject(known), _rules_by_subject(other)
    for subject, (title, sentences) in its.items():
        yield from _changes(title, sentences, mine[subject][1] if subject in mine else [])
    for subject, (title, sentences) in mine.items():
        if subject not in its and isinstance(subject, str):  # missing piles have been told of already
            yield from _changes(title, [], sentences)


def _changes(title: Message, sentences: Sequence[Message], before: Sequence[Message]) -> Iterator[Message]:
    if new := _new(sentences, before):
        yield Message("{title}: {rules}", title=title, rules=Paragraph(*new))
    elif dropped := _new(before, sentences):
        yield Message("{title}: \u201c{rules}\u201d does not apply.", title=title, rules=Paragraph(*dropped))


def _rules_by_subject(engine: Engine) -> dict[Role | str, tuple[Message, list[Message]]]:
    """A title and sentences for each role of pile, and for each action that belongs to none."""
    rules: dict[Role | str, tuple[Message, list[Message]]] = {}
    for note in notes(engine):
        subject = engine.spots[note.piles[0]].role if note.piles else note.title.say(SOURCE)
        rules.setdefault(subject, (note.title, []))[1].extend(Paragraph(note.text).sentences)
    return rules


def _dealing(engine: Engine) -> Sequence[Message]:
    return Paragraph(*(step.describe(engine.board) for step in engine.game.deal)).sentences


def _scoring(game: Game) -> Sequence[Message]:
    return Paragraph(game.scoring.describe() if game.scoring else Message("It keeps no score.")).sentences


def _new(sentences: Sequence[Message], known: Sequence[Message]) -> list[Message]:
    said = {one.say(SOURCE) for one in known}
    by_text = {one.say(SOURCE): one for one in sentences}
    return [sentence for text, sentence in by_text.items() if text not in said]
