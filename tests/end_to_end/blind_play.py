"""How the player in test_screen_reader.py thinks. It is given only words that a reader has spoken."""

import re

import game

_RANKS = [
    "Ace",
    "Two",
    "Three",
    "Four",
    "Five",
    "Six",
    "Seven",
    "Eight",
    "Nine",
    "Ten",
    "Jack",
    "Queen",
    "King",
]
_FACE_DOWN = 0
_PILES = {"Column": "t", "Cell": "c", "Foundation": "f"}


def unspoken(words):
    """The ranks in "Column 3: 2 face down, Nine down to Five and Two.", with 0 for a face-down card."""
    ranks = []
    for part in re.split(", | and ", words.partition(": ")[2].removesuffix(".")):
        first, *_, last = part.split() * 2
        if last == "down":
            ranks += [_FACE_DOWN] * int(first)
        elif part != "empty":
            start, end = _RANKS.index(first) + 1, _RANKS.index(last) + 1
            ranks += range(start, end + 1) if start < end else range(start, end - 1, -1)
    return ranks


def spider_move(columns):
    """From which column to which, or None to deal. Runs are moved whole, and only ever made longer."""
    spaces = [number for number, ranks in columns.items() if not ranks]
    moves = []
    for source, ranks in columns.items():
        run = _run(ranks)
        under = ranks[: len(ranks) - len(run)]
        for target, others in columns.items():
            if run and others and target != source and run[-1] < others[-1] <= run[0] + 1:
                moved = others[-1] - run[-1]
                if moved == len(run) or len(_run(others)) + moved > len(run):
                    moves.append((moved == len(run), run[0], -len(under), source, target))
        if under and spaces:
            moves.append((-1, -len(under), run[0], source, spaces[0]))
    return max(moves)[-2:] if moves else None


def follow_spider(columns, said, move):
    """Keep up with the table from what is announced alone."""
    if dealt := re.match("Dealt: [^.]*", said):
        for number, rank in enumerate(unspoken(dealt[0]), 1):
            columns[number].append(rank)
    elif moved := re.match(r"(\w+) to column", said):
        source, target = (columns[number] for number in move)
        count = source[::-1].index(_RANKS.index(moved[1]) + 1) + 1
        target += source[-count:]
        del source[-count:]
    for ranks in columns.values():
        if "Finished" in said and ranks and len(_run(ranks)) == len(_RANKS):
            del ranks[-len(_RANKS) :]
    for number, rank in re.findall(r"Column (\d+) turns up (\w+)", said):
        columns[int(number)][-1] = _RANKS.index(rank) + 1


def _run(ranks):
    length = 1
    while length < len(ranks) and ranks[-length] and ranks[-length - 1] == ranks[-length] + 1:
        length += 1
    return ranks[-length:]


def penguin_win(piles):
    """Every card lies open, so the table as it was read is solved. Gives the two keys for each move."""
    written = {}
    for name, cards in piles.items():
        kind, number = name.split()
        faces = (re.match(r"(\w+) of (\w)", card) for card in cards)
        spelt = ("A23456789TJQK"[_RANKS.index(face[1])] + face[2].upper() for face in faces if face)
        written[_PILES[kind] + number] = " ".join(spelt)
    rules = game.load("penguin")
    for move in game.solve(rules, rules.position(written), seconds=60).moves:
        source, target = re.split("[-:]", str(move))[:2]
        yield _key(source), _key(source if target[0] == "f" else target)  # twice sends a card home


def _key(pile):
    return ("shift+" if pile[0] == "c" else "") + pile[1:]
