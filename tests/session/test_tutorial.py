import pytest

from game.session.selection import Place
from game.tutorial.script import taught_deal
from tests.ui.tables import MAIN_GAMES, numbered


def learn(play, game_id="penguin"):
    player = play(numbered(game_id, 77))
    lesson = player.session.tutorial(player.deal.engine)
    lesson.start()
    return player, lesson


def read(player, lesson, seconds, focused=True):
    for _ in range(seconds):
        player.time.now += 1
        lesson.update(focused)


def on_to_a_turn(lesson):
    while not lesson.beat.learner:
        lesson.step()


def on_to_plain_moves(lesson):
    while lesson.beat.caption:
        lesson.step()
    return lesson.index


def stored(player):
    store, game_id = player.session.store, player.deal.engine.game.id
    return store.history(), store.statistics(game_id), store.in_play(game_id).number, store.recent_games()


@pytest.mark.parametrize("game_id", MAIN_GAMES)
def test_a_tutorial_plays_itself_to_a_win_between_rules_and_turns_and_stores_nothing(play, game_id):
    player, lesson = learn(play, game_id)
    before, turns = stored(player), 0
    while not lesson.finished:
        read(player, lesson, 300)
        if lesson.waits_for_next:
            lesson.step()
        elif lesson.beat.learner:
            index, move, turns = lesson.index, lesson.beat.move, turns + 1
            assert "your turn" in str(lesson.caption).lower()
            pile = move.sources[0]
            lesson.selection.click(
                Place(pile, len(lesson.dealer.deal.position.piles[pile]) - max(move.count, 1))
            )
            assert lesson.index == index + 1
    assert (lesson.dealer.deal.won, turns >= 3) == (True, True)
    assert (stored(player), player.moves) == (before, "")


def test_a_wrong_try_is_answered_with_the_reason_and_moves_nothing(play):
    _, lesson = learn(play)
    on_to_a_turn(lesson)
    engine, position, asked = lesson.engine, lesson.dealer.deal.position, lesson.beat.move
    wrong = next(move for pile in range(1, 7) if engine.refusal(position, move := engine.transfer(0, pile)))
    lesson.play(wrong)
    assert str(lesson.fault) == str(engine.refusal(position, wrong).reason)
    lesson.play(next(move for move in engine.moves(position) if move.sources != asked.sources))
    assert str(lesson.fault).startswith("That is allowed, but")
    assert lesson.dealer.deal.position == position


def test_it_waits_while_paused_and_while_another_window_is_in_front(play):
    player, lesson = learn(play)
    index = on_to_plain_moves(lesson)
    read(player, lesson, 60, focused=False)
    lesson.toggle_pause()
    read(player, lesson, 60)
    assert lesson.index == index


@pytest.mark.parametrize("game_id", MAIN_GAMES)
def test_no_rule_goes_by_unread(play, game_id):
    player, lesson = learn(play, game_id)
    seen = []
    while not lesson.finished:
        read(player, lesson, 300)
        seen.append(lesson.beat)
        lesson.step()
    assert seen[0] is lesson.script.beats[0]
    assert [beat for beat in seen if beat.topic] == [beat for beat in lesson.script.beats if beat.topic]


@pytest.mark.parametrize(
    ("game_id", "show_wanted", "times"), [("penguin", True, 1), ("penguin", False, 0), ("klondike", True, 0)]
)
def test_the_stars_are_explained_once_where_they_are_shown(play, game_id, show_wanted, times):
    player = play(numbered(game_id), show_wanted=show_wanted)
    beats = player.session.tutorial(player.deal.engine).script.beats
    assert sum("A star marks" in str(beat.caption) for beat in beats) == times


def test_hints_know_the_win_of_a_deal_that_is_taken_over(play):
    player, lesson = learn(play, "accordion")
    on_to_plain_moves(lesson)
    player.session.deals.replace_with(lesson.own_deal())
    _, win = taught_deal(lesson.engine)
    player.session.solver.watch()
    player.wait_to_read("The solver is playing.")
    player.wait(2 * len(win))
    assert player.deal.moves == tuple(win)


def test_taking_over_offers_the_way_back_to_the_deal_that_it_displaces(play):
    player, lesson = learn(play, "spider-1")
    player.make("deal")
    player.session.deals.replace_with(numbered("golf"))
    player.session.deals.replace_with(lesson.own_deal())
    player.accept("Go back")
    assert (player.deal.number, player.moves) == (77, "deal")


def test_back_takes_back_the_beats_move(play):
    _, lesson = learn(play)
    on_to_a_turn(lesson)
    index, position = lesson.index, lesson.dealer.deal.position
    lesson.step()
    assert lesson.dealer.deal.position != position
    lesson.back()
    assert (lesson.index, lesson.dealer.deal.position, lesson.paused) == (index, position, True)


def test_a_higher_speed_gets_further(play):
    def reached(changes):
        player, lesson = learn(play)
        for _ in range(changes):
            lesson.change_speed()
        on_to_plain_moves(lesson)
        for _ in range(2):
            lesson.update(True)
            player.time.now += 0.1
        return lesson.index

    assert reached(2) > reached(0)
