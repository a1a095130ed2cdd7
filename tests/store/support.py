import hashlib

from game.formats.record import pile_lines


def in_brief(deal, scored=True):
    """All that is kept of a deal. The digest is of every position, those that can be redone too."""
    turns = deal.history.turns
    positions = (deal.start, *(turn.position for turn in turns))
    piles = " ".join(line for position in positions for line in pile_lines(deal.engine, position))
    marks = (deal.number, deal.origin, deal.help, deal.proved, deal.level, deal.daily)
    moves = (deal.move_count, len(turns), sum(turn.auto for turn in turns))
    score = deal.score if scored else None
    end = (deal.won, score, deal.seconds, hashlib.sha256(piles.encode()).hexdigest()[:12])
    return " ".join(map(str, marks + moves + end))
