"""A walk through every screen. Each leg starts at the table, and yields a name at each stop.

A new screen needs a leg, or a stop in one: test_every_screen.py fails until it has.
"""

from dataclasses import replace
from datetime import date, datetime, time

from game import catalog
from game.deals import calendar
from game.finding.shelves import FACETS
from game.finding.traits import traits
from game.hints.reasons import reason_for
from game.hints.review.findings import Blame, Detour, Judgement, Review
from game.play.deal import Help
from game.session import solver_help
from game.session.introductions import introduction
from game.session.own_games import MyGames
from game.solver.answer import Verdict
from game.text.message import Paragraph
from game.ui.screens import deck_list
from game.ui.screens import options as options_screen
from game.ui.screens.dialog import Fault
from game.ui.screens.finding_a_win import FindingAWin
from game.ui.screens.thumbnails import Thumbnails
from game.ui.widgets.sheet import Sheet
from game.workers import Worker
from tests.hints.games import klondike_mistake
from tests.ui.tables import last_run, numbered, one_slip, solved

TODAY = date(2026, 9, 30)  # the longest names of a month and of a day
USUAL_GAMES = ("spider-1", "penguin")
UNSOLVED = "a game whose tutorial is still being prepared"
LEGS = []


def leg(function):
    LEGS.append(function)
    return function


def clear_the_way(monkeypatch, pixels=False):
    monkeypatch.setattr(calendar, "now", lambda: datetime.combine(TODAY, time(12)))
    monkeypatch.setattr(deck_list, "installed_decks", list)
    monkeypatch.setattr(Worker, "send", lambda *_: None)  # no stop waits for the solver
    monkeypatch.setattr(MyGames, "can_teach", lambda _, game_id: game_id != UNSOLVED)
    if not pixels:  # a test needs the places of things, and not their pixels
        monkeypatch.setattr(Sheet, "_put", lambda *_: None)
        monkeypatch.setattr(Sheet, "_write", lambda *_: None)
        monkeypatch.setattr(Thumbnails, "paint", lambda *_: None)
        monkeypatch.setattr(options_screen, "paint_table", lambda *_: None)
        monkeypatch.setattr(Thumbnails, "update", lambda *_: False)


def walk(player, game_ids=USUAL_GAMES):
    for one in LEGS:
        _begin(player, numbered("spider-1"))
        yield from one(player)
    for game_id in game_ids:
        yield from (f"{game_id}-{name}" for name in _pages_of_a_game(player, game_id))


def _begin(player, deal):
    player.app.screens.close_above(1)
    player.session.start(deal=deal)
    player.settle()


def _scrolled(player, name):
    """The top screen, a screenful at a time."""
    screen, page = player.app.screens.top, 1
    while True:
        yield f"{name}-{page}"
        before, page = screen.scroll.offset, page + 1
        screen.scroll.by(screen.scroll.view.height - 40)
        player.wait(0.1)
        if screen.scroll.offset == before:
            return


@leg
def before_any_play(player):
    player.key("F3")
    yield "statistics-empty"
    player.press("show:all")
    yield "all-games-empty"
    player.key("Esc", "F4")
    yield "history-empty"


@leg
def the_menu(player):
    for name, key in {"menu": "F10", "pause": "P", "choose": "Ctrl+D"}.items():
        player.key(key)
        yield name
        player.key("Esc")
    player.key("Ctrl+D")
    player.type("x")
    player.key("Enter")
    yield "choose-refused"
    player.key("Esc", "F2")
    yield from _scrolled(player, "keys")
    player.press("page:reader")
    yield "reading-keys"


@leg
def options(player):
    player.session.settings.change("scale", 200)  # more than fits, which a note says
    player.key("Ctrl+,")
    yield "options-look"
    player.session.settings.change("scale", 100)
    player.press("language")
    yield "languages"
    player.key("Esc")
    player.press("decks")
    yield "decks"
    player.key("Esc")
    player.press("page:play")
    yield "options-play"


@leg
def notices(player):
    deal, moves = solved("spider-1")
    _begin(player, deal)
    session, solver = player.session, player.session.solver
    session.play(moves[0])
    player.settle()
    reason = reason_for(deal.engine, deal.position, moves[1])
    doubtful = Paragraph(solver_help._DOUBTS[Verdict.UNWINNABLE], reason)
    solver._suggest(moves[1], doubtful, Verdict.UNWINNABLE)
    yield "hint"
    session.restart()
    yield "restarted"
    _begin(player, one_slip())
    player.make("deal")
    yield "dead-end"
    _begin(player, numbered("pyramid"))  # it leaves no room at the foot
    player.key("Space")
    session._dead_ends.tell()
    yield "dead-end-in-the-bar"
    solver._suggest(player.engine.deal_move, doubtful, Verdict.UNWINNABLE)
    yield "hint-in-the-bar"


@leg
def the_fullest_bar(player):
    _begin(player, numbered("vegas-klondike"))
    player.session.settings.change("live_verdict", True)
    player.session.solver.live_verdict = Verdict.WINNABLE
    yield "bar"
    player.session.settings.change("live_verdict", False)


@leg
def a_win_and_what_it_leaves(player):
    deal = last_run()
    deal.daily, deal.number = TODAY, 1
    _begin(player, deal)
    player.make("t2-t1")
    player.wait_for(lambda: player.screen == "Victory")
    yield "victory"
    player.press("statistics")
    yield "statistics"
    player.press("reset")
    yield "reset"
    player.press("cancel", "show:all")
    yield "all-games"
    player.key("Esc", "F4")
    yield "history"
    player.key("Esc", "F5")
    yield "calendar"
    player.key("Left")
    yield "calendar-yesterday"
    player.key("Esc", "F6")
    yield from _scrolled(player, "goals")


@leg
def a_watched_win(player):
    deal = last_run()
    deal.help = Help.WATCHED
    _begin(player, deal)
    player.make("t2-t1")
    player.wait_for(lambda: player.screen == "Victory")
    yield "watched"


@leg
def the_review(player):
    deal = klondike_mistake()
    _begin(player, deal)
    player.key("F7")
    yield "review-looking"
    review = player.app.screens.top.review
    win = tuple(map(deal.engine.move, ("t3-f3", "t3-f1")))
    lost = Review(44, 43, 44, solution=win, done=True)
    for name, found in {
        "doubt": Review(44, 43, 45, solution=win, done=True),
        "undecided": Review(44, -1, 20, done=True),
        "win": Review(44, 44, 45, True, deal.moves[:30], detour=Detour(10, 30, deal.moves[10:22]), done=True),
        "bad-luck": replace(lost, judgement=Judgement(Blame.BAD_LUCK, False, 30, 28)),
        "unclear": replace(lost, judgement=Judgement(Blame.UNCLEAR, False, 30, 20, win, 25)),
    }.items():
        review._take(found)
        player.wait(0)
        yield f"review-{name}"
    player.press("solver")
    player.click(player.point("t7"))
    yield "review-solvers-line"


@leg
def the_browser(player):
    player.key("Ctrl+G")
    for facet in (*FACETS, "order"):
        player.press(facet)
        yield f"filter-{facet}"
        player.press(max(player.app.screens.top._entries[1:], key=lambda entry: len(str(entry.label))).id)
    yield "filtered"
    player.type("12345")
    yield "nothing-found"
    player.press("show_all", "order", "order:name")
    yield from _scrolled(player, "gallery")


@leg
def the_designer(player):
    _begin(player, numbered("klondike-1"))
    yield from _designer(player)
    player.press("section:piles", "suits")
    yield "designer-list"
    player.press("suits:1")
    yield "designer-fault"
    player.key("Esc")
    yield "designer-discard"
    player.press("cancel", "reset")
    player.type("1")
    player.press("save")
    player.key("Ctrl+G")
    player.browse_to(player.session.my_games.listed()[0].id)
    yield "own-game"
    player.press("remove")
    yield "remove-own-game"


@leg
def questions_and_faults(player):
    app = player.app
    app.records.ask_which([numbered(game_id) for game_id in ("freecell", "bakers-game", "eight-off")])
    yield "which-game"
    app.screens.close_above(1)
    app.screens.open(FindingAWin(app.screens, player.session.my_games, UNSOLVED, lambda: None))
    yield "finding-a-win"
    app.screens.close_above(1)
    app.screens.open(Fault(app.screens, ValueError(), "/0/1"))
    yield "fault"


def _designer(player):
    player.press("more", "design")
    for section in [name for name in player.app.screens.top.form.controls if name.startswith("section:")]:
        player.press(section)
        yield f"designer-{section.partition(':')[2]}"


def _pages_of_a_game(player, game_id):
    _begin(player, numbered(game_id))
    yield "table"
    player.session.notices.show(introduction(player.engine))
    yield "introduction"
    player.key("F1")
    yield from _scrolled(player, "rules")
    player.key("Esc", "Ctrl+D")
    yield "choose"
    player.key("Esc", "Ctrl+G")
    player.wait(0.5)
    assert player.app.screens.top.chosen == catalog.entry(game_id)
    yield "browser"
    if traits(game_id).similar:
        player.press("similar")
        yield "similar"
    player.app.screens.close_above(1)
    player.session.notices.clear()
    if game_id not in USUAL_GAMES:
        yield from _designer(player)
        player.app.screens.close_above(1)
    player.press("more", "tutorial")
    lesson = player.app.screens.top.lesson
    beats = lesson.script.beats
    for _ in range(max(range(len(beats)), key=lambda index: len(str(beats[index].caption)))):
        lesson.step()
    player.app.screens.top.table.animator.catch_up()
    player.app.screens.refresh()
    yield "tutorial"
