import pytest

from tests.ui.tables import numbered


def test_a_first_launch_says_what_spider_is_and_the_clock_and_score_wait(play):
    player = play(first_time=True)
    score = player.deal.score
    player.wait(600)
    assert player.reads().startswith("New to Spider One Suit? Sort ten columns of spades")
    assert [offer.name for offer in player.offers().values()] == ["tutorial", "rules"]
    assert (player.deal.proved, player.deal.seconds, player.deal.score) == (True, 0, score)


@pytest.mark.parametrize(
    "end",
    [
        pytest.param(lambda player: player.session.notices.dismiss(), id="closed"),
        pytest.param(lambda player: player.make("deal"), id="a move"),
        pytest.param(lambda player: player.session.tutorial(player.deal.engine), id="taken up"),
    ],
)
def test_the_clock_starts_when_the_offer_goes(play, end):
    player = play(first_time=True)
    player.wait(5)
    end(player)
    player.wait(2)
    assert (player.reads(), player.deal.seconds) == ("", 2)


@pytest.mark.parametrize(
    ("game_id", "says"), [("pyramid", "thirteen"), ("spider", "eight runs from King down to Ace")]
)
def test_the_line_has_the_summary_or_the_goal_whichever_says_more(play, game_id, says):
    assert says in play(numbered(game_id), first_time=True).reads()


def test_each_game_is_introduced_once_for_ever(play):
    player = play(first_time=True, winnable_deals=False)
    player.session.deals.switch_to("penguin")
    assert player.reads().startswith("New to Penguin? ")
    player.session.deals.switch_to("spider-1")
    assert player.reads() == ""
    player = play(numbered("penguin"), first_time=True)
    assert player.reads() == ""


def test_the_offer_outlasts_another_notice(play):
    player = play(numbered("spider-1"), first_time=True)
    player.make("deal")
    player.session.deals.replace_with(numbered("golf"))
    assert "kept in History" in player.reads()
    player.wait(10)
    assert (player.reads()[:12], player.deal.seconds) == ("New to Golf?", 0)


def test_a_game_whose_tutorial_was_taken_needs_no_introduction(play):
    player = play(first_time=True)
    player.session.tutorial(numbered("golf").engine)
    player.session.deals.replace_with(numbered("golf"))
    assert player.reads() == ""


def test_a_player_of_the_first_release_has_met_the_games_that_they_opened(play):
    play(numbered("golf"))
    play(numbered("penguin"))
    player = play(numbered("golf"), introduced=None, tutorial_offered=True)
    assert player.reads() == ""
    player.session.deals.replace_with(numbered("freecell"))
    assert player.reads().startswith("New to FreeCell?")
    assert player.session.store.options()["introduced"] == ["freecell", "golf", "penguin"]


@pytest.mark.parametrize("nonsense", ["golf", 7, {"golf": True}, [["golf"], 3]])
def test_a_memory_that_makes_no_sense_is_no_memory(play, nonsense):
    assert play(numbered("golf"), introduced=nonsense).reads().startswith("New to Golf?")
