"""Changes to a game's piles, each with what must change along with it for the cards still to fit."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.model.cards import CLUBS, DIAMONDS, HEARTS, SPADES
from game.model.definition import Game
from game.model.errors import RookeryError
from game.model.parts.actions import Action
from game.model.parts.board import DEAL, Zone
from game.model.parts.facing import FACE_UP, Facing
from game.model.parts.put import Cell
from game.model.parts.reactions import TurnUp
from game.model.parts.setup import Spread
from game.model.parts.take import Top
from game.model.position import Role

_SUITS = {1: (SPADES,), 2: (HEARTS, SPADES), 4: (CLUBS, DIAMONDS, HEARTS, SPADES)}
_TURNED = (Role.STOCK, Role.WASTE)


def zones_of(game: Game, role: Role) -> list[Zone]:
    return [zone for zone in game.zones if zone.role is role]


def only_zone(game: Game, role: Role) -> Zone | None:
    zones = zones_of(game, role)
    return zones[0] if len(zones) == 1 else None


def with_zones(game: Game, role: Role, *zones: Zone) -> Game:
    return replace(game, zones=(*(zone for zone in game.zones if zone.role is not role), *zones))


def with_each(game: Game, role: Role, change: Callable[[Zone], Zone]) -> Game:
    return with_zones(game, role, *map(change, zones_of(game, role)))


def filling(game: Game, role: Role) -> Any:
    """The last step of the deal that fills all the piles of a role to some size, if there is one."""
    steps = (step for step in reversed(game.deal) if hasattr(step, "to"))
    return next((step for step in steps if getattr(step, "which", None) is role), None)


def with_filling(game: Game, role: Role, **changes: object) -> Game:
    old = filling(game, role)
    return replace(game, deal=tuple(step.but(**changes) if step is old else step for step in game.deal))


def column_sizes(game: Game) -> tuple[int, ...]:
    """Empty unless the tableau is plain columns, of which there could be more or fewer."""
    zone, step = only_zone(game, Role.TABLEAU), filling(game, Role.TABLEAU)
    if not zone or not step or zone.holds == 1 or (zone.put and zone.put.holds_one):
        return ()
    return (step.to,) * zone.count if isinstance(step.to, int) else tuple(step.to)


def with_sizes(game: Game, sizes: tuple[int, ...]) -> Game:
    if sizes == column_sizes(game):
        return game
    return with_filling(game, Role.TABLEAU, to=sizes[0] if len(set(sizes)) == 1 else sizes)


def with_columns(game: Game, count: int) -> Game:
    old = column_sizes(game)
    if old == tuple(range(old[0], old[0] + len(old))) and len(old) > 1:
        sizes = tuple(range(old[0], old[0] + count))
    else:
        sizes = tuple(old[place * len(old) // count] for place in range(count))
    changed = with_each(game, Role.TABLEAU, lambda zone: replace(zone, count=count))
    return all_dealt(game, with_sizes(changed, sizes))


def with_facing(game: Game, facing: Facing) -> Game:
    others = tuple(reaction for reaction in game.reactions if reaction != TurnUp())
    reactions = others if facing == FACE_UP else (*others, TurnUp())
    return replace(with_filling(game, Role.TABLEAU, facing=facing), reactions=reactions)


def with_cells(game: Game, count: int) -> Game:
    cells = only_zone(game, Role.CELLS) or Zone(Role.CELLS, 1, Top(), Cell())
    changed = (
        with_zones(game, Role.CELLS, replace(cells, count=count)) if count else without(game, Role.CELLS)
    )
    return all_dealt(game, changed)


def with_suits(game: Game, count: int) -> Game:
    return replace(game, pack=game.pack.but(copies=4 * game.packs // count, suits=_SUITS[count]))


def with_packs(game: Game, packs: int) -> Game:
    """The foundations grow with the pack, unless all the cards go to one pile."""
    homes, before = zones_of(game, Role.FOUNDATIONS), game.packs
    changed = replace(game, pack=game.pack.but(copies=4 * packs // len(game.pack.suits)))
    if len(homes) == 1 and homes[0].count > 1 and homes[0].count % before == 0:
        changed = with_zones(
            changed, Role.FOUNDATIONS, replace(homes[0], count=homes[0].count // before * packs)
        )
        steps: tuple[Any, ...] = game.deal
        changed = replace(changed, deal=tuple(_placing(step, before, packs) for step in steps))
    elif len(homes) > 1 and packs % before == 0:
        changed = with_zones(changed, Role.FOUNDATIONS, *homes * (packs // before))
    return all_dealt(game, changed)


def stock_click(game: Game) -> Any:
    return next((action for action in game.actions if action.kind == DEAL), None)


def with_stock_click(game: Game, **changes: object) -> Game:
    old = stock_click(game)
    return replace(game, actions=tuple(one.but(**changes) if one is old else one for one in game.actions))


def with_stock(game: Game, click: Action | None) -> Game:
    """A game that had no stock gives half of each column to it."""
    changed = without(without(game, Role.STOCK), Role.WASTE)
    if not click:
        return all_dealt(game, changed)
    zones = (
        Zone(role, take=Top() if role is Role.WASTE else None) for role in _TURNED if role in click.needs()
    )
    changed = replace(changed, zones=(*changed.zones, *zones), actions=(*changed.actions, click))
    return (
        changed
        if stock_click(game)
        else with_sizes(changed, tuple(-(-size // 2) for size in column_sizes(game)))
    )


def without(game: Game, role: Role) -> Game:
    """Without the piles of a role, and what only served them."""
    zones = (
        replace(
            zone,
            only=tuple(guard for guard in zone.only if role not in guard.needs()),
            fed_by=tuple(source for source in zone.fed_by if source is not role),
        )
        for zone in game.zones
        if zone.role is not role
    )
    return replace(
        game,
        zones=tuple(zones),
        deal=tuple(step for step in game.deal if getattr(step, "which", None) is not role),
        actions=tuple(action for action in game.actions if role not in action.needs()),
        reactions=tuple(reaction for reaction in game.reactions if role not in reaction.needs()),
    )


def all_dealt(old: Game, new: Game) -> Game:
    """With no stock, the columns share out whatever cards the rest of the deal leaves."""
    if zones_of(new, Role.STOCK) or not (sizes := column_sizes(new)):
        return new
    try:
        # Some deals send cards home as they come, and the columns never get those.
        diverted = 0 if zones_of(old, Role.STOCK) else _left_for_columns(old) - sum(column_sizes(old))
        total = _left_for_columns(new) - diverted * new.packs // old.packs
    except RookeryError:
        return new  # validation will say why
    each, more = divmod(total, len(sizes))
    return new if total == sum(sizes) else with_sizes(new, (each + 1,) * more + (each,) * (len(sizes) - more))


def _left_for_columns(game: Game) -> int:
    board = game.board()
    spread = Spread(board, game.pack.cards(), [b""] * len(board.spots), game.shuffle.draws(1))
    for step in game.deal:
        if step is not filling(game, Role.TABLEAU):
            step.lay(spread)
    return len(spread.cards) + sum(len(spread.piles[pile]) for pile in board.tableau)


def _placing(step: Any, before: int, packs: int) -> Any:
    """A step that starts every foundation with a named card does so for the new ones too."""
    if not hasattr(step, "cards") or step.which is not Role.FOUNDATIONS:
        return step
    return step.but(
        cards=" ".join(card for card in sorted(step.cards.split())[::before] for _ in range(packs))
    )
