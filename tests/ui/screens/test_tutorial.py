from game.ui.table.marks import Glow
from tests.ui.tables import numbered


def learn(play, game_id="penguin", **options):
    player = play(numbered(game_id, 77), **options)
    player.press("more", "tutorial")
    player.table_screen = player.app.screens.top
    player.settle()
    return player, player.table_screen.lesson


def on_to_a_turn(player, lesson):
    while not lesson.beat.learner:
        player.key("N")
    player.settle()


def test_a_tutorial_waits_for_the_learners_moves_and_ends_at_the_deal_in_play(play):
    player, lesson = learn(play, speed="off")
    player.press("speed")
    assert "Speed 2\u00d7" in player.reads()
    for _ in range(5 * len(lesson.script.beats)):
        if lesson.beat.learner:
            player.wait(60, step=30)
            assert "your turn" in player.reads().lower()
            player.make(lesson.beat.move)
        elif lesson.waits_for_next:
            player.press("next")
        elif not lesson.finished:
            player.wait(20, step=20)
    player.press("play")
    assert (player.screen, player.session.deal.number) == ("PlayScreen", 77)


def test_the_tour_points_at_the_piles_that_it_names(play):
    player, lesson = learn(play)
    while "called the base" not in player.reads():
        player.press("next")
    assert player.lit(Glow.CHOSEN) == {f"f{number}" for number in range(1, 5)}
    assert not lesson.beat.move


def test_a_wrong_try_is_answered_with_the_reason_and_moves_nothing(play):
    player, lesson = learn(play)
    on_to_a_turn(player, lesson)
    engine, position, asked = player.engine, player.deal.position, lesson.beat.move
    wrong = next(move for pile in range(1, 7) if engine.refusal(position, move := engine.transfer(0, pile)))
    player.make(wrong)
    assert f"{engine.refusal(position, wrong).reason} {lesson.beat.caption}" in player.reads()
    player.make(next(move for move in engine.moves(position) if move.sources != asked.sources))
    assert "That is allowed, but" in player.reads()
    assert player.deal.position == position
    player.assert_tidy()


def test_pause_holds_the_lesson_and_back_takes_back_its_move(play):
    player, lesson = learn(play)
    player.press("pause")
    while lesson.beat.caption:
        player.key("N")
    index = lesson.index
    player.wait(60, step=10)
    assert lesson.index == index
    on_to_a_turn(player, lesson)
    index, position = lesson.index, player.deal.position
    player.press("next")
    assert player.deal.position != position
    player.press("back")
    assert (lesson.index, player.deal.position) == (index, position)
    player.assert_tidy()


def test_enter_and_the_arrows_step_through_what_is_only_to_be_read(play):
    player, lesson = learn(play)
    player.key("Enter", "Right", "Left")
    assert lesson.index == 1


def test_taking_over_carries_the_lesson_to_the_real_table(play):
    player, lesson = learn(play)
    on_to_a_turn(player, lesson)
    player.press("next")
    position = player.deal.position
    player.press("take_over")
    player.table_screen = player.app.screens.top
    assert (player.screen, player.deal.position) == ("PlayScreen", position)
    player.assert_tidy()


def test_leaving_returns_to_the_deal_in_play_with_its_clock_unmoved(play):
    player, _ = learn(play, "spider-1")
    deal = player.session.deal
    seconds = deal.seconds
    player.wait(10, step=1)
    player.key("Esc", then=0)
    player.table_screen = player.app.screens.top
    assert (player.deal, deal.move_count, deal.seconds) == (deal, 0, seconds)
    player.assert_tidy()
