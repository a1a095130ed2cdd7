import random
import re
import string

import pytest

from game import catalog
from game.formats.decoding import MOST_BYTES, RecordError, decode
from game.formats.incoming import Incoming
from game.formats.record import MOST_MOVES, write_record
from game.play.commands import Undo
from game.play.deal import Deal
from tests import games
from tests.play.support import Table

CLEAN = """\
game: freecell
deal: 1
t1: JD KD 2S 4C 3S 6D 6S
t2: 2D KC KS 5C TD 8S 9C
t3: 9H 9S 9D TS 4S 8D 2H
t4: JC 5S QD QH TH QS 6H
t5: 5D AD JS 4H 8H 6C
t6: 7H QC AS AC 2C 3D
t7: 7C KH AH 4D JH 8C
t8: 5H 3H 3C 7S 7D TC
c1:
c2:
c3:
c4:
f1:
f2:
f3:
f4:
moves: t6-c1 t6-c2 t6-f1 c2-f1
"""
CARD = r"\b([A2-9TJQK])([CDHS])\b"


def open_record(path):
    return Incoming.from_file(path).deal()


def read_record(text):
    return Incoming.from_text(text).deal()


def suits_as(signs):
    return re.sub(CARD, lambda card: card[1] + signs["CDHS".index(card[2])], CLEAN)


TYPED = {
    "upper case": CLEAN.upper(),
    "lower case": CLEAN.lower(),
    "tens": re.sub(r"\bT([CDHS])", r"10\1", CLEAN),
    "suit signs": suits_as("♣♦♥♠"),
    "hollow signs": suits_as("♧♢♡♤"),
    "emoji signs": suits_as([sign + "\ufe0f" for sign in "♣♦♥♠"]),
    "spaced signs": suits_as([" " + sign for sign in "♣♦♥♠"]),
    "commas": re.sub(r"(?<!:) ", ",", CLEAN),
    "spreadsheet": re.sub(r"(?m)^(.+)$", r'"\1",,', CLEAN),
    "tabs": CLEAN.replace(" ", "\t"),
    "odd spaces": CLEAN.replace(":", "\u00a0: \u2003").replace("\n", " \u200b\n  "),
    "no spaces": CLEAN.replace(": ", ":"),
    "full width": CLEAN.replace(":", "：").replace("1", "１"),
    "blank lines": CLEAN.replace("\n", "\n\n"),
    "title": "Game: of the week\nDeal: a hard one, t1: see below\n\n" + CLEAN,
    "comments": CLEAN.replace("\n", " # note\n# t1: AS\n"),
    "quoted in a reply": "> " + CLEAN.replace("\n", "\n> "),
    "code fence": f"```\n{CLEAN}```",
    "windows": CLEAN.replace("\n", "\r\n"),
    "old mac": CLEAN.replace("\n", "\r"),
    "no empty piles": re.sub(r"(?m)^[cf]\d:\n", "", CLEAN),
    "dashes for empty piles": CLEAN.replace(":\n", ": -\n"),
    "number only": re.sub(r"(?m)^[tcf]\d:.*\n", "", CLEAN),
    "number sign": CLEAN.replace("deal: 1", "deal: #1"),
    "name": CLEAN.replace("freecell", "FreeCell"),
    "moves on many lines": CLEAN.replace(" t6-", "\nt6-").replace(" c2-", "\nmoves: c2-"),
    "typeset moves": CLEAN.replace("t6-c1 t6-c2 t6-f1 c2-f1", "1. t6 – c1, 2. t6->c2; 3) t6→f1 c2-f1."),
}


@pytest.mark.parametrize("text", TYPED.values(), ids=TYPED)
def test_a_record_reads_the_same_however_it_is_typed(text):
    assert write_record(read_record(text)) == CLEAN


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_record_reads_the_same_however_it_is_saved(tmp_path, encoding):
    file = tmp_path / "game.txt"
    file.write_bytes(("Zoë’s game\n" + CLEAN.replace(" ", "\u00a0")).encode(encoding))
    assert write_record(open_record(file)) == CLEAN


@pytest.mark.parametrize("game", games.SAMPLE, ids=lambda game: game.id)
def test_every_game_survives_a_record_from_the_start_and_from_mid_game(game):
    engine = catalog.engine(game.id)
    deal = Table(Deal.numbered(engine, 3), auto_play=True).wander(random.Random(game.id), 40).deal
    copy = read_record(write_record(deal))
    assert (copy.number, copy.line, copy.moves, copy.from_record) == (3, deal.line, deal.moves, True)
    mid_game = read_record(write_record(Deal(engine, deal.position)))
    assert engine.piles(mid_game.start) == engine.piles(deal.position)
    assert engine.redeals_used(mid_game.start) == engine.redeals_used(deal.position)
    if sum(deal.position.counters) == engine.redeals_used(deal.position):  # a start has every draw to come
        assert engine.moves(mid_game.start) == engine.moves(deal.position)


def test_the_piles_decide_and_a_number_that_does_not_match_is_dropped():
    deal = read_record(CLEAN.replace("deal: 1", "deal: 2"))
    assert write_record(deal) == CLEAN.replace("deal: 1\n", "")


def test_undone_moves_are_not_written():
    assert write_record(Table(read_record(CLEAN)).post(Undo()).deal) == CLEAN.replace(" c2-f1", "")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("freecell", "freecel", "Line 1: .*Did you mean freecell"),
        ("game: freecell", "", 'no line begins with "game:"'),
        ("deal: 1", "deal: 0", "Line 2: .*8589934591"),
        ("deal: 1", "deal: 1.5", "Line 2: .*whole number.*'1.5'"),
        ("deal: 1", "deal: " + "9" * 5000, "Line 2: .*whole number"),
        ("deal: 1", "redeals: 4", "Line 2: "),
        (" 6D 6S", " 6D", "Lines 3 to 18: .*missing: the Six of spades"),
        ("t2: 2D", "t2: JD", "Line 4: .*Jack of diamonds is one too many"),
        ("t2: 2D", "t2: 1D", "Line 4: .*'1D' is not a card"),
        ("c1:", "c9:", "Line 11: FreeCell has no pile called 'c9'"),
        ("c2:", "c1:", "Line 12: .*already, on line 11"),
        ("c2:", "2H 3H", "Line 12: '2H 3H' needs a label"),
        ("7D TC\nc1:", "\nc1: 7D TC", "Line 11: "),
        ("c2-f1", "\nc2-f2", "Line 20: Move 4, c2-f2, cannot be made. .+"),
        ("c2-f1", "sideways", "Line 19: 'sideways' is not a move"),
        ("c2-f1", "\ngame: penguin", "Line 20: A second game"),
        ("t3:", "\x1b[2Jt3:", "Line 5: This is not text"),
    ],
    ids=lambda text: text[:20],
)
def test_a_wrong_record_names_the_line_and_the_cause(old, new, message):
    with pytest.raises(RecordError, match=message):
        read_record(CLEAN.replace(old, new))


def test_a_record_needs_cards():
    with pytest.raises(RecordError, match=r'Line 2: A "deal:" line or the piles'):
        read_record("deal: 1\ngame: penguin")


@pytest.mark.parametrize(("name", "cause"), [("", "a folder"), ("absent", "no such file"), ("a\0b", "null")])
def test_a_file_that_cannot_be_read_says_why(tmp_path, name, cause):
    with pytest.raises(RecordError, match=cause):
        open_record(tmp_path / name)


def test_a_picture_is_not_text():
    with pytest.raises(RecordError, match="not text"):
        read_record(decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + random.Random(1).randbytes(500)))


def test_the_limit_on_size_is_exact(tmp_path):
    file = tmp_path / "large.txt"
    file.write_bytes(CLEAN.encode().ljust(MOST_BYTES))
    assert open_record(file).move_count == 4
    file.write_bytes(CLEAN.encode().ljust(MOST_BYTES + 1))
    with pytest.raises(RecordError, match="1 MB"):
        open_record(file)
    with pytest.raises(RecordError, match="1 MB"):
        read_record(CLEAN.ljust(MOST_BYTES // 2, "♠"))


@pytest.mark.parametrize(("count", "message"), [(MOST_MOVES, "Move 1, "), (MOST_MOVES + 1, "100,000 moves")])
def test_too_many_moves_are_refused_before_any_is_played(count, message):
    with pytest.raises(RecordError, match=message):
        read_record("game: freecell\ndeal: 1\nmoves:" + " c1-c2" * count)


def test_mangled_records_raise_only_the_parsers_own_error():
    rng = random.Random(9)
    games = rng.sample(catalog.games(), min(12, len(catalog.games())))
    seeds = [
        write_record(Table(Deal.numbered(catalog.engine(game.id), 1)).wander(rng, 6).deal) for game in games
    ]
    scraps = [*string.printable, *"♠²٣ßİ\0\ufeff", "10", ":0", "+", "\nredeals: 1\n", "\nmoves: ", "9" * 5000]
    messages, read = [], 0
    for _ in range(1500):
        text = rng.choice(seeds)
        for _ in range(rng.randint(1, 3)):
            at, source = rng.randrange(len(text)), rng.randrange(len(text))
            scrap = rng.choice([rng.choice(scraps), text[source : source + 9], ""])
            text = text[:at] + scrap + text[at + rng.choice([0, 1, 3]) :]
        try:
            deal = read_record(decode(text.encode(rng.choice(["utf-8", "utf-16"]))))
        except RecordError as error:
            messages.append(str(error))
        else:
            read += 1
            assert read_record(write_record(deal)).line == deal.line
    assert read > 20
    assert [message for message in messages if not message.isprintable() or len(message) > 300] == []


@pytest.mark.parametrize("draw", ["t4@2-f4", "T4@2 \u2192 F4", "t4 @ 2 - f4", "t4\uff202-f4"])
def test_the_draw_of_a_buried_card_reads_the_same_however_it_is_typed(draw):
    moves = "t8-t4 t5-f3 t1-t3 t15-t13 t15-t7 t17-t11 deal deal t2-f4"
    deal = read_record(f"game: three-shuffles-and-a-draw\ndeal: 1\nmoves: {moves} {draw}")
    assert write_record(deal).endswith(f"{moves} t4@2-f4\n")
