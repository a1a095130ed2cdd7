from game import catalog
from game.finding.similar import similar_games


def test_the_game_that_shares_most_parts_is_the_most_similar_and_a_stranger_is_not_listed():
    games = ["freecell", "eight-off", "bakers-game", "klondike-1", "trigon", "klondike-3", "accordion"]
    similar = similar_games([catalog.find(game) for game in games])
    assert similar["freecell"][:2] == ("bakers-game", "eight-off")
    assert set(similar["klondike-1"][:2]) == {"klondike-3", "trigon"}
    assert similar["accordion"] == ()
