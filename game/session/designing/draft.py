"""A variation being made: a game, and the choices that the player has made about it."""

from dataclasses import replace
from itertools import count
from typing import NamedTuple

from game import catalog
from game.catalog import own
from game.explain.rules_page import rules_page
from game.formats.game_files.document import GAME_FIELDS, as_own, variation_of, with_layouts_of
from game.formats.game_files.trial import first_fault
from game.formats.game_files.values import is_plain_text
from game.model.definition import Game
from game.model.engine import Engine
from game.model.shuffle import Shuffle
from game.session.designing.controls import AS_IT_IS, CONTROLS, Control, Setting
from game.text.language import SOURCE
from game.text.message import Message, Written


class Row(NamedTuple):
    control: Control
    setting: Setting  # before the player's choice
    chosen: str

    @property
    def changed(self) -> bool:
        return self.chosen != self.setting.chosen

    @property
    def labels(self) -> dict[str, Message]:
        plain = {name: label for name, (label, _) in self.setting.choices.items()}
        return {AS_IT_IS: Message("As it is"), **plain} if self.setting.chosen == AS_IT_IS else plain


class Draft:
    """The choices are applied afresh each time, so that taking one back takes back all that it did.

    `engine` has the last rules that made sense. While the choices do not, `fault` says why.
    """

    def __init__(self, base: Game) -> None:
        self.base, self.editing = base, own.is_own(base.id)
        self.typed_name = base.name if self.editing else ""
        self.suggested_name = base.name if self.editing else _free_name(base)
        self.engine = Engine(as_own(variation_of(base)))
        self._first_page = {
            line.say(SOURCE) for section in rules_page(self.engine) for line in section.paragraphs
        }
        self.fault: Message | None = None
        self.blamed: str | None = None  # the control whose change brought the fault
        self._choices: dict[str, str] = {}
        self.rows, _ = self._applied()

    @property
    def name(self) -> str:
        return " ".join(self.typed_name.split()) or self.suggested_name

    @property
    def changed(self) -> bool:
        return any(row.changed for row in self.rows)

    @property
    def name_fault(self) -> Message | None:
        if catalog.is_built_in(self.name):
            return Message("Rookery has a game called {name} already. Choose another name.", name=self.name)
        return None

    @property
    def replaces(self) -> str | None:
        """The player's game whose place on the shelf it takes: one that is edited and keeps its name."""
        return self.base.id if self.editing and self.name == self.base.name else None

    def rename(self, name: str) -> None:
        if is_plain_text(name) and len(name) <= GAME_FIELDS["name"].longest_text:
            self.typed_name = name

    def choose(self, control_id: str, choice: str) -> None:
        self._choices[control_id] = choice
        self._update(control_id)

    def reset(self) -> None:
        self._choices.clear()
        self._update(None)

    def is_new(self, paragraph: Message) -> bool:
        """Whether the rules page did not say this at the start."""
        return paragraph.say(SOURCE) not in self._first_page

    def finished(self) -> Game | None:
        """The game to keep, once it has passed the trial that its file would meet on another machine."""
        if not self.fault and (found := first_fault(self.engine.game)):
            self.fault = found.cause
        return None if self.fault or self.name_fault else replace(self.engine.game, name=self.name)

    def _update(self, control_id: str | None) -> None:
        self.rows, game = self._applied()
        self._choices = {row.control.id: row.chosen for row in self.rows if row.changed}
        found = first_fault(game, searching=False)
        if found and found.cause != self.fault:
            self.blamed = control_id
        self.fault = found.cause if found else None
        if not found and game != self.engine.game:
            self.engine = Engine(game)

    def _applied(self) -> tuple[list[Row], Game]:
        game, rows = variation_of(self.base), []
        for control in CONTROLS:
            if setting := control.setting(game):
                choice = self._choices.get(control.id, "")
                rows.append(
                    row := Row(control, setting, choice if choice in setting.choices else setting.chosen)
                )
                if row.changed:
                    game = setting.change(setting.choices[choice][1])
        if (game.pack, game.deal) != (self.base.pack, self.base.deal):
            game = replace(game, shuffle=Shuffle())  # another program's deal numbers would mean nothing
        return rows, as_own(with_layouts_of(self.base, game))


def _free_name(base: Game) -> str:
    taken, name = {entry.name for entry in own.entries()}, Written(base.name)
    # Translators: the name offered for a player's variation of a game.
    first = Message("My {game}", game=name)
    names = (str(Message("My {game} {number}", game=name, number=n) if n > 1 else first) for n in count(1))
    return next(one for one in names if one not in taken)
