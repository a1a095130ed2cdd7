"""Which games are alike, by the parts that they share."""

from collections.abc import Hashable, Iterator, Sequence
from heapq import nlargest

from game.model.definition import Game

_MOST_SIMILAR = 4
_LEAST_SHARED = 0.45  # for a game of another family
_FAMILY_WEIGHT = 3  # in parts


def similar_games(games: Sequence[Game]) -> dict[str, tuple[str, ...]]:
    """The ids of each game's nearest, by the share of their features that both have. Ties keep the order."""
    families = {game.id: game.family for game in games}
    bits: dict[Hashable, int] = {}
    features = {
        game.id: sum({1 << bits.setdefault(feature, len(bits)) for feature in _features(game)})
        for game in games
    }

    def nearest(game_id: str) -> tuple[str, ...]:
        own = features[game_id]
        shared = {other: (own & its).bit_count() / (own | its).bit_count() for other, its in features.items()}
        del shared[game_id]
        near = (
            other
            for other in shared
            if families[other] == families[game_id] or shared[other] >= _LEAST_SHARED
        )
        return tuple(nlargest(_MOST_SIMILAR, near, key=shared.__getitem__))

    return {game_id: nearest(game_id) for game_id in features}


def _features(game: Game) -> Iterator[Hashable]:
    yield from ((game.family, copy) for copy in range(_FAMILY_WEIGHT))
    yield from (game.pack, game.goal, game.deal, *game.actions, *game.reactions)
    yield from (action.kind for action in game.actions)
    for zone in game.zones:
        yield from (zone.role, (zone.role, zone.count), (zone.role, "builds", zone.builds))
        yield from ((zone.role, rule) for rule in zone.rules)
