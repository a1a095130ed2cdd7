"""A game's tutorial: a real deal played to a win, in which each rule is told as it first comes up."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import chain, groupby, islice
from typing import NamedTuple

from game.deals.survey import findings
from game.explain.moves import wording
from game.explain.rules_page import STAR, notes
from game.model.cards import FACE, is_hidden
from game.model.engine import Engine
from game.model.lesson import Lesson
from game.model.position import TRANSFER, Move, Position
from game.text.message import Message, Paragraph
from game.tutorial.advice import advice
from game.tutorial.lessons import consequences, lessons
from game.tutorial.mistakes import mistakes

LONGEST_CAPTION = 160
_TITLE_ROOM = 20
_OPENING_MOVES = 12
_LEAST_TURNS = 3  # that the learner is given, besides the winning move
_PRACTICE_GAP = 4  # moves that the learner watches before a turn that teaches nothing new
_SLOW_MOVES = 1  # of a stretch that teaches nothing, before the rest is hurried through
_TRIES = 60  # likely mistakes tried in one position


class Beat(NamedTuple):
    """The caption shows first, and then the move is made. A plain move has no caption."""

    caption: Message | None = None
    piles: tuple[int, ...] = ()  # to point at
    move: Move | None = None
    learner: bool = False  # the learner is asked to make the move
    refused: bool = False  # the move is tried, to show that the rules refuse it
    topic: str = ""  # the rule that is taught here for the first time
    then: tuple[Move, ...] = ()  # plain moves that follow it quickly

    @property
    def teaches(self) -> bool:
        """Whether the caption tells a rule, and not only a move."""
        return bool(self.topic or (self.caption and not self.move))

    @property
    def made(self) -> tuple[Move, ...]:
        return (self.move, *self.then) if self.move and not self.refused else ()


class Tutorial(NamedTuple):
    number: int
    wins: bool
    beats: tuple[Beat, ...]


def tutorial(engine: Engine, starred: bool = False) -> Tutorial:
    """To be played by a dealer that makes no moves of its own, on a table whose cards may be `starred`."""
    return teach(engine, *taught_deal(engine), starred)


def taught_deal(engine: Engine) -> tuple[int, Sequence[Move]]:
    """The tutorial's deal number and moves, without the cost of writing its captions."""
    found = findings(engine.game.id)
    moves = [engine.move(spelling) for spelling in found.tutorial_moves.split()]
    return found.tutorial_deal, moves or _opening(engine, engine.deal(found.tutorial_deal))


def taught_win(engine: Engine, start: Position) -> Sequence[Move]:
    """The tutorial's moves, if these are its cards and it wins them."""
    number, moves = taught_deal(engine)
    wins = start == engine.deal(number) and engine.won(reduce(engine.play, moves, start))
    return moves if wins else ()


def teach(engine: Engine, number: int, moves: Sequence[Move], starred: bool = False) -> Tutorial:
    game, line = engine.game, [engine.deal(number)]
    for move in moves:
        line.append(engine.play(line[-1], move))
    wins = engine.won(line[-1])
    aim = game.goal.describe(engine.board)
    if wins:
        ending = Message("That is the game won. Now try a deal of your own!")
    else:
        ending = Message(
            "That is how the game begins. We have no win to show you, so see how far you can take it!"
        )
    beats = list(_play(engine, line, moves, starred))
    play = list(_hurried(_with_directions(_with_practice(engine, line, beats))))
    # The first move comes before the tour, so that the learner has something to do at once.
    first = next((at + 1 for at, beat in enumerate(play) if beat.made), 0)
    return Tutorial(
        number, wins, (Beat(aim), *play[:first], *_tour(engine, line, play), *play[first:], Beat(ending))
    )


def does_as_asked(engine: Engine, position: Position, asked: Move, tried: Move) -> bool:
    """Whether a learner's move is the one asked for, or the same but for a choice between like piles."""
    if tried.kind != TRANSFER or asked.kind != TRANSFER:
        return tried == asked
    piles, zones, put = position.piles, engine.board.zones, engine.board.zones[asked.target].put
    return (
        (tried.sources, tried.count) == (asked.sources, asked.count)
        and (zones[tried.target], piles[tried.target]) == (zones[asked.target], piles[asked.target])
        and (tried == asked or (put is not None and (put.interchangeable or put.click_may_choose)))
        and engine.refusal(position, tried) is None
    )


def _tour(engine: Engine, line: Sequence[Position], play: Sequence[Beat]) -> Iterator[Beat]:
    """What is special in this deal, and the rules of the piles that no lesson will touch."""
    for step in engine.game.deal:
        for sight in step.lessons(engine.board, line[0]):
            yield Beat(sight.text, sight.piles, topic=sight.topic)
    touched = {pile for beat in play if beat.topic for pile in beat.piles}
    for note in notes(engine):
        if note.piles and touched.isdisjoint(note.piles):
            first, *others = _captions(Paragraph(note.text).sentences, LONGEST_CAPTION - _TITLE_ROOM)
            yield Beat(note._replace(text=first).titled, note.piles)
            yield from (Beat(caption, note.piles) for caption in others)


def _captions(sentences: Iterable[Message], longest: int) -> Iterator[Message]:
    """As few captions as will hold the sentences."""
    caption = Paragraph()
    for sentence in sentences:
        if caption and len(str(Paragraph(caption, sentence))) > longest:
            yield caption
            caption = Paragraph()
        caption = Paragraph(caption, sentence)
    yield caption


def _play(engine: Engine, line: Sequence[Position], moves: Sequence[Move], starred: bool) -> Iterator[Beat]:
    taught: set[str] = set()
    played: set[int] = set()

    def new(candidates: Iterator[Lesson]) -> Iterator[Lesson]:
        for lesson in candidates:
            if lesson.topic not in taught:
                taught.add(lesson.topic)
                yield lesson

    for made, (position, move) in enumerate(zip(line, moves, strict=False)):
        if starred and made and "star" not in taught and _shows_a_star(engine, position):
            taught.add("star")
            yield Beat(STAR, topic="star")
        tries = (each for each in mistakes(engine, position, played) if played and each[0] not in taught)
        for topic, tried in islice(tries, _TRIES):
            if refusal := engine.refusal(position, tried):
                taught.add(topic)
                attempt = Message("Suppose we try {move}.", move=wording(engine, position, tried).label)
                piles = tuple(dict.fromkeys((*tried.sources, *refusal.piles)))
                caption = next(_captions(Paragraph(attempt, refusal.reason).sentences, LONGEST_CAPTION))
                yield Beat(caption, piles, tried, refused=True, topic=topic)
                break
        reasons = advice(engine, position, moves[made:]) if engine.game.featured else ()
        if lesson := next(new(chain(lessons(engine, position, move), reasons)), None):
            beat = _turn(engine, position, move, lesson.text, lesson.learner)._replace(topic=lesson.topic)
            if len(str(beat.caption)) > LONGEST_CAPTION:  # the rule first, and then the move
                yield Beat(lesson.text, beat.piles, topic=lesson.topic)
                beat = _turn(engine, position, move, None, lesson.learner)
            yield beat
        else:
            yield Beat(move=move)
        if move != engine.deal_move:
            played.update(engine.board.fellows(move.target))
        for lesson in new(consequences(engine, position, move)):
            yield Beat(lesson.text, lesson.piles, topic=lesson.topic)


def _shows_a_star(engine: Engine, position: Position) -> bool:
    board, wanted = engine.board, engine.wanted(position)
    cards = (card for pile in board.tableau for card in position.piles[pile])
    return any(not is_hidden(card) and card & FACE in wanted for card in cards)


def _turn(engine: Engine, position: Position, move: Move, why: Message | None, learner: bool = True) -> Beat:
    words = wording(engine, position, move)
    caption = Paragraph(why, words.request if learner else Message("Watch: {move}.", move=words.label))
    return Beat(caption, tuple(dict.fromkeys((*move.sources, move.target))), move, learner)


def _with_room(caption: Message | None, aside: Message) -> Paragraph:
    both = Paragraph(caption, aside)
    return both if len(str(both)) <= LONGEST_CAPTION else Paragraph(caption)


def _with_practice(engine: Engine, line: Sequence[Position], beats: list[Beat]) -> Iterator[Beat]:
    """Give the learner the winning move, and more turns if the lessons hold few."""
    wanted = _LEAST_TURNS - sum(beat.learner for beat in beats)
    made, watched, last = 0, 0, len(line) - 2
    for beat in beats:
        if (move := beat.move) and not beat.refused:
            position, due = line[made], made * (wanted + 1) >= last and watched >= _PRACTICE_GAP
            if made == last and engine.won(line[-1]) and not beat.caption:
                beat = _turn(engine, position, move, Message("One move wins it."))
            elif wanted > 0 and due and not beat.caption and move != engine.deal_move:
                beat = _turn(engine, position, move, engine.game.goal.standing(engine.board, position.piles))
                wanted -= 1
            made, watched = made + 1, 0 if beat.learner else watched + 1
        yield beat


def _with_directions(beats: Iterator[Beat]) -> Iterator[Beat]:
    """Say how to move a card, the first time that the learner is asked to."""
    for beat in beats:
        if beat.learner and beat.move and beat.move.kind == TRANSFER:
            yield beat._replace(caption=_with_room(beat.caption, Message("Click it, or drag it there.")))
            break
        yield beat
    yield from beats


def _hurried(beats: Iterator[Beat]) -> Iterator[Beat]:
    for plain, group in groupby(beats, lambda beat: not beat.caption):
        stretch = list(group)
        yield from stretch[:_SLOW_MOVES] if plain else stretch
        if plain and (rest := [move for beat in stretch[_SLOW_MOVES:] for move in beat.made]):
            yield Beat(move=rest[0], then=tuple(rest[1:]))


def _opening(engine: Engine, position: Position) -> list[Move]:
    """A few moves that make what progress they can, and never go back."""
    seen, moves = {position}, []
    for _ in range(_OPENING_MOVES):
        ways = [
            (move, after)
            for move in engine.moves(position)
            if (after := engine.apply(position, move)) not in seen
        ]
        if not ways:
            break
        move, position = max(ways, key=lambda way: engine.progress(way[1]))
        seen.add(position)
        moves.append(move)
    return moves
