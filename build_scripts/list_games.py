"""Writes the index of games, their traits and docs/games.md: python -m build_scripts.list_games"""

from pathlib import Path

from game import catalog
from game.catalog import index
from game.catalog.best_known import BEST_KNOWN
from game.finding import traits
from game.finding.similar import similar_games
from game.model.definition import Game

PAGE = Path(__file__).parents[1] / "docs" / "games.md"


def _row(game: Game) -> str:
    aliases = f" Also called {', '.join(game.other_names)}." if game.other_names else ""
    return f"| {game.name} | `{game.id}` | {game.packs} | {game.chance.value} | {game.summary}{aliases} |"


def page() -> str:
    families = dict.fromkeys(game.family for game in catalog.games())
    lines = [
        "# The games",
        "",
        f"Rookery has {len(catalog.games())} games in {len(families)} families. `rookery GAME` opens one and",
        "`rookery rules GAME` prints its rules, where GAME is its id or any of its names. The ratings for",
        "luck and skill are model-labelled, not measured.",
        "",
        "`python -m build_scripts.list_games` writes this page from the catalogue.",
    ]
    for family in families:
        lines += [
            "",
            f"## {family}",
            "",
            "| Game | Id | Packs | Chance | What it is |",
            "|---|---|---|---|---|",
        ]
        lines += [_row(game) for game in catalog.games() if game.family == family]
    return "\n".join(lines) + "\n"


def _entry(game: Game) -> index.Entry:
    return index.Entry(
        game.id,
        game.name,
        next(module for module in catalog.FAMILIES if game.id in catalog.family(module)),
        game.family,
        game.summary,
        game.chance,
        game.packs,
        game.other_names,
        game.featured,
        BEST_KNOWN.index(game.id) + 1 if game.id in BEST_KNOWN else 0,
    )


def index_text() -> str:
    return "".join(f"{_entry(game).line()}\n" for game in catalog.games())


def traits_text() -> str:
    similar = similar_games(catalog.games())
    return "".join(
        f"{traits.worked_out(game.id, similar[game.id]).line(game.id)}\n" for game in catalog.games()
    )


if __name__ == "__main__":
    index.FILE.write_text(index_text(), encoding="utf-8", newline="\n")
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
    traits.FILE.write_text(traits_text(), encoding="utf-8", newline="\n")
