"""The designer's controls. Each looks at a game, and says whether it applies and what it could make of it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple

from game.model.cards import ACE, KING
from game.model.definition import Game
from game.model.faces import Base, Opening
from game.model.links import DOWN, UP, UP_OR_DOWN, Suits
from game.model.parts.board import Zone
from game.model.parts.facing import FACE_UP, ByTurns, TopUp
from game.model.parts.guards import NoSpaces, Supermove
from game.model.parts.stock import Draw, RowDeal
from game.model.parts.take import Group, Run, Top
from game.model.position import Role
from game.session.designing import changes
from game.session.designing.changes import column_sizes, filling, only_zone, stock_click, zones_of
from game.text.message import InContext, Message, Plural

AS_IT_IS = "as-it-is"  # the choice that stands for a rule which no other choice describes


class Section(Enum):
    PILES = Message("Piles")
    BUILDING = Message("Building")
    STOCK = Message("Stock")


class Style(Enum):
    NUMBER = auto()
    LIST = auto()
    SWITCH = auto()


class Setting(NamedTuple):
    """A control as it stands for one game. Each choice, by its id, has a label and a value for `change`."""

    style: Style
    value: object
    choices: Mapping[str, tuple[Message, Any]]
    change: Callable[[Any], Game]

    @property
    def chosen(self) -> str:
        return next((name for name, (_, value) in self.choices.items() if value == self.value), AS_IT_IS)


class Control(NamedTuple):
    id: str
    section: Section
    label: Message
    setting: Callable[[Game], Setting | None]


def _number(value: int, least: int, most: int, change: Callable[[int], Game]) -> Setting:
    numbers = range(min(least, value), max(most, value) + 1)
    return Setting(Style.NUMBER, value, {str(n): (Message("{number}", number=n), n) for n in numbers}, change)


def _switch(on: bool, change: Callable[[bool], Game]) -> Setting:
    return Setting(Style.SWITCH, on, {"off": (Message("Off"), False), "on": (Message("On"), True)}, change)


def _times(least: int) -> Iterator[tuple[str, tuple[Message, int | None]]]:
    yield from ((str(n), (Message("{number}", number=n), n)) for n in range(least, 6))
    yield "unlimited", (Message("Unlimited"), None)


def _has_whole_packs(game: Game) -> bool:
    suits = len(game.pack.suits)
    return suits in (1, 2, 4) and game.pack.copies * suits % 4 == 0


def _packs(game: Game) -> Setting | None:
    return _number(game.packs, 1, 4, partial(changes.with_packs, game)) if _has_whole_packs(game) else None


def _suits(game: Game) -> Setting | None:
    choices = {str(n): (Plural("{count} suit", "{count} suits", count=n), n) for n in (1, 2, 4)}
    setting = Setting(Style.LIST, len(game.pack.suits), choices, partial(changes.with_suits, game))
    return setting if _has_whole_packs(game) else None


def _stock(game: Game) -> Setting | None:
    click, columns = stock_click(game), only_zone(game, Role.TABLEAU)
    if not (column_sizes(game) and columns and columns.builds) or (zones_of(game, Role.STOCK) and not click):
        return None
    choices = {
        "none": (InContext("stock", "None"), None),
        "waste": (Message("Turns to a waste"), click if click and click.packet() else Draw(1, None)),
        "rows": (Message("Deals a row"), click if click == RowDeal(only=(NoSpaces(),)) else RowDeal()),
    }
    return Setting(Style.LIST, click, choices, partial(changes.with_stock, game))


def _turned(game: Game) -> Setting | None:
    def change(count: int) -> Game:
        changed, waste = changes.with_stock_click(game, count=count), filling(game, Role.WASTE)
        return (
            changes.with_filling(changed, Role.WASTE, to=count) if waste and waste.to == turned else changed
        )

    turned = getattr(stock_click(game), "count", 0)
    return _number(turned, 1, 5, change) if turned else None


def _again(field: str, game: Game) -> Setting | None:
    if not hasattr(click := stock_click(game), field):
        return None
    change = partial(changes.with_stock_click, game)
    return Setting(Style.LIST, getattr(click, field), dict(_times(1)), lambda times: change(**{field: times}))


def _deals_on_spaces(game: Game) -> Setting | None:
    click = stock_click(game)
    if getattr(click, "to", None) is not Role.TABLEAU:
        return None
    others = tuple(guard for guard in click.only if guard != NoSpaces())
    return _switch(
        others == click.only,
        lambda on: changes.with_stock_click(game, only=others if on else (*others, NoSpaces())),
    )


def _columns(game: Game) -> Setting | None:
    sizes = column_sizes(game)
    return _number(len(sizes), 2, 16, partial(changes.with_columns, game)) if sizes else None


def _sizes(game: Game) -> Setting | None:
    if not (sizes := column_sizes(game)) or not zones_of(game, Role.STOCK):
        return None
    choices = {"stairs": (Message("1, 2, 3 and so on"), tuple(range(1, len(sizes) + 1)))}
    for size in range(1, 12):
        label = Plural("{number} card each", "{number} cards each", number=size)
        choices[str(size)] = label, (size,) * len(sizes)
    return Setting(Style.LIST, sizes, choices, partial(changes.with_sizes, game))


def _facing(game: Game) -> Setting | None:
    if max(column_sizes(game), default=0) < 2:
        return None
    choices = {
        "all": (Message("Every card"), FACE_UP),
        "top": (Message("The top card"), TopUp()),
        "three": (Message("The top three"), TopUp(3)),
        "turns": (Message("Every other card"), ByTurns()),
    }
    return Setting(
        Style.LIST, filling(game, Role.TABLEAU).facing, choices, partial(changes.with_facing, game)
    )


def _cells(game: Game) -> Setting | None:
    zones = zones_of(game, Role.CELLS)
    if len(zones) > 1 or not (zones or any(zone.take for zone in zones_of(game, Role.TABLEAU))):
        return None
    return _number(zones[0].count if zones else 0, 0, 12, partial(changes.with_cells, game))


def _reserve(game: Game) -> Setting | None:
    def change(size: int) -> Game:
        return changes.all_dealt(game, changes.with_filling(game, Role.RESERVE, to=size))

    zone, step = only_zone(game, Role.RESERVE), filling(game, Role.RESERVE)
    sized = zone and not zone.holds and step and isinstance(step.to, int)
    return _number(step.to, 1, 30, change) if sized else None


def _built(game: Game) -> Any:
    """The zone whose building is the heart of the game: the columns, or the pile that Golf plays to."""
    zones = (zone for role in Role for zone in zones_of(game, role))
    return next((zone for zone in zones if hasattr(zone.put, "link") and hasattr(zone.put, "space")), None)


def _with_link(game: Game, field: str, value: object) -> Game:
    """Runs that followed the building in this still do."""
    built = _built(game)

    def follow(part: Any) -> Any:
        follows = hasattr(part, "link") and getattr(part.link, field) == getattr(built.put.link, field)
        return part.but(link=part.link.but(**{field: value})) if follows else part

    return changes.with_each(
        game, built.role, lambda zone: replace(zone, take=follow(zone.take), put=follow(zone.put))
    )


def _direction(game: Game) -> Setting | None:
    choices = {
        "down": (Message("Down"), DOWN),
        "up": (Message("Up"), UP),
        "either": (Message("Up or down"), UP_OR_DOWN),
    }
    zone = _built(game)
    return zone and Setting(Style.LIST, zone.put.link.steps, choices, partial(_with_link, game, "steps"))


def _matching(game: Game) -> Setting | None:
    choices = {
        "any": (Message("Any suit"), Suits.ANY),
        "alternate": (Message("Other colour"), Suits.ALTERNATE),
        "other": (Message("Any other suit"), Suits.OTHER),
        "colour": (Message("Same colour"), Suits.COLOUR),
        "same": (Message("Same suit"), Suits.SAME),
    }
    zone = _built(game)
    return zone and Setting(Style.LIST, zone.put.link.suits, choices, partial(_with_link, game, "suits"))


def _wrapping(game: Game) -> Setting | None:
    zone = _built(game)
    return zone and _switch(zone.put.link.wrap, partial(_with_link, game, "wrap"))


def _built_columns(game: Game) -> Any:
    zone = only_zone(game, Role.TABLEAU)
    return zone if zone and zone is _built(game) else None


def _with_columns(game: Game, zone: Zone, **fields: Any) -> Game:
    return changes.with_zones(game, Role.TABLEAU, replace(zone, **fields))


def _moving(game: Game) -> Setting | None:
    if not (zone := _built_columns(game)):
        return None
    link = zone.put.link
    in_suit = {"suit": (Message("Runs in one suit"), Run(link.but(suits=Suits.SAME)))}
    choices = {
        "one": (Message("One card"), Top()),
        **(in_suit if link.suits in (Suits.ANY, Suits.COLOUR) else {}),
        "runs": (Message("Runs"), Run(link)),
        "groups": (Message("Any face-up cards"), Group()),
    }
    unlimited = tuple(guard for guard in zone.only if guard != Supermove())
    return Setting(
        Style.LIST,
        zone.take,
        choices,
        lambda take: _with_columns(game, zone, take=take, only=zone.only if take.runs() else unlimited),
    )


def _cell_limit(game: Game) -> Setting | None:
    zone = _built_columns(game)
    if not (zone and zone.take and zone.take.runs() and zones_of(game, Role.CELLS)):
        return None
    others = tuple(guard for guard in zone.only if guard != Supermove())
    return _switch(
        others != zone.only,
        lambda on: _with_columns(game, zone, only=(*others, Supermove()) if on else others),
    )


def _spaces(game: Game) -> Setting | None:
    if not (zone := _built_columns(game)):
        return None
    has_base = any(other.put and other.put.uses_base() for other in game.zones)
    choices = {
        "any": (Message("Any card"), Opening.ANY),
        **({"below-base": (Message("One below the base"), Base(-1))} if has_base else {}),
        "king": (Message("A King"), KING),
        "ace": (Message("An Ace"), ACE),
        "nothing": (Message("Nothing"), Opening.NOTHING),
    }
    return Setting(
        Style.LIST,
        zone.put.space,
        choices,
        lambda space: _with_columns(game, zone, put=zone.put.but(space=space)),
    )


def _coming_back(game: Game) -> Setting | None:
    def change(on: bool) -> Game:
        return changes.with_each(
            game, Role.FOUNDATIONS, lambda zone: replace(zone, take=Top() if on else None)
        )

    homes = zones_of(game, Role.FOUNDATIONS)
    plain = all(zone.put and zone.put.is_foundation and zone.take in (None, Top()) for zone in homes)
    return _switch(bool(homes[0].take), change) if homes and plain and _built_columns(game) else None


# In the order in which they are applied: each sees the game as those before it have left it.
CONTROLS = (
    Control("packs", Section.PILES, Message("Packs"), _packs),
    Control("suits", Section.PILES, Message("Suits"), _suits),
    Control("stock", Section.STOCK, Message("Stock"), _stock),
    Control("turned", Section.STOCK, Message("Cards turned"), _turned),
    Control("passes", Section.STOCK, Message("Passes"), partial(_again, "passes")),
    Control("redeals", Section.STOCK, Message("Redeals"), partial(_again, "limit")),
    Control("deals-on-spaces", Section.STOCK, Message("Deal with a column empty"), _deals_on_spaces),
    Control("columns", Section.PILES, Message("Columns"), _columns),
    Control("sizes", Section.PILES, Message("Dealt"), _sizes),
    Control("facing", Section.PILES, Message("Face up"), _facing),
    Control("cells", Section.PILES, Message("Cells"), _cells),
    Control("reserve", Section.PILES, Message("Cards in a reserve"), _reserve),
    # Translators: a heading, for the direction: down or up.
    Control("direction", Section.BUILDING, Message("Build"), _direction),
    Control("matching", Section.BUILDING, InContext("building", "On"), _matching),
    Control("wrapping", Section.BUILDING, Message("King and Ace join"), _wrapping),
    # Translators: a heading, for what may be moved: one card, or runs.
    Control("moving", Section.BUILDING, Message("Move"), _moving),
    Control("cell-limit", Section.BUILDING, Message("Free cells limit a run"), _cell_limit),
    Control("spaces", Section.BUILDING, Message("Spaces take"), _spaces),
    Control("coming-back", Section.BUILDING, Message("Cards may leave foundations"), _coming_back),
)
