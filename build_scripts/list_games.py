"""Writes docs/games.md from the catalogue: python -m build_scripts.list_games"""

from pathlib import Path

from game import catalog
from game.model.definition import Game

PAGE = Path(__file__).parents[1] / "docs" / "games.md"


def _row(game: Game) -> str:
    aliases = f" Also called {', '.join(game.other_names)}." if game.other_names else ""
    return f"| {game.name} | `{game.id}` | {game.packs} | {game.chance.value} | {game.summary}{aliases} |"


def page() -> str:
    families = dict.fromkeys(game.family for game in catalog.GAMES)
    lines = [
        "# The games",
        "",
        f"Rookery has {len(catalog.GAMES)} games in {len(families)} families. `rookery GAME` opens one and",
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
        lines += [_row(game) for game in catalog.GAMES if game.family == family]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
