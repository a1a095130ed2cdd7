"""Turns a tree of nodes into AccessKit's updates."""

from itertools import count
from typing import Any

import accesskit
from accesskit import Action, Role, Toggled

from game.text import language
from game.text.message import Message
from game.ui.reader.nodes import Node
from game.ui.widgets.transcript import Kind, Scale

_AT_SPI = hasattr(accesskit, "unix")
_ROLES = {
    Kind.WINDOW: Role.WINDOW,
    Kind.PAGE: Role.PANE,
    Kind.DIALOG: Role.DIALOG,
    Kind.MENU: Role.MENU,
    Kind.GROUP: Role.GROUP,
    Kind.TEXT: Role.LABEL,
    Kind.SPEECH: Role.LIST_ITEM if _AT_SPI else Role.LABEL,  # a role that Orca does not name
    Kind.BUTTON: Role.BUTTON,
    Kind.TOGGLE: Role.BUTTON,
    Kind.DROP_DOWN: Role.COMBO_BOX,
    Kind.MENU_ITEM: Role.MENU_ITEM,
    Kind.MENU_CHOICE: Role.MENU_ITEM_RADIO,
    Kind.SWITCH: Role.CHECK_BOX,
    Kind.CHOICES: Role.RADIO_GROUP,
    Kind.CHOICE: Role.RADIO_BUTTON,
    Kind.LIST: Role.LIST_BOX,
    Kind.ROW: Role.LIST_BOX_OPTION,
    Kind.FIELD: Role.TEXT_INPUT,
    Kind.SLIDER: Role.SLIDER,
    Kind.PILE: Role.LIST,
    Kind.CARD: Role.LIST_ITEM,
}


class TreeUpdates:
    def __init__(self) -> None:
        self._numbers = count()
        self._ids: dict[str, int] = {}
        self._nodes: dict[int, Node] = {}
        self._sent: object = None

    def node(self, number: int) -> Node | None:
        """None if it has gone since the reader saw it."""
        return self._nodes.get(number)

    def forget(self, root_key: str) -> None:
        """Another screen is on top: its controls are new ones, though their keys may be the same."""
        self._ids = {key: number for key, number in self._ids.items() if key == root_key}

    def update(self, root: Node, focus: str) -> Any:
        """None if nothing has changed. Else the whole tree, as a reader may have come back unnoticed."""
        nodes, known = list(root.walk()), self._ids
        # Two numbers each, since a field's text is a node of its own.
        ids = self._ids = {n.key: known[n.key] if n.key in known else 2 * next(self._numbers) for n in nodes}
        assert len(ids) == len(nodes), "Two nodes share a key."
        self._nodes = {ids[node.key]: node for node in nodes}
        state = focus, [(ids[n.key], n.kind, n.name, n.box, n.on, n.value, n.disabled) for n in nodes]
        if state == self._sent:
            return None
        self._sent = state
        update = accesskit.TreeUpdate(ids[focus])
        update.tree = accesskit.Tree(ids[root.key])
        update.nodes = [made for number in self._nodes for made in self._made(number)]
        return update

    def _made(self, number: int) -> list[tuple[int, Any]]:
        node = self._nodes[number]
        made = accesskit.Node(_ROLES[node.kind])
        (made.set_value if made.role == Role.LABEL else made.set_label)(node.name)
        made.set_bounds(accesskit.Rect(node.box.x, node.box.y, node.box.right, node.box.bottom))
        made.set_children([self._ids[child.key] for child in node.children])
        if node.kind is Kind.WINDOW:
            made.set_language(language.current().code.replace("_", "-"))
        if node.kind is Kind.DIALOG:
            made.set_modal()
        if node.kind is Kind.ROW:
            made.set_selected(bool(node.on))
        elif node.on is not None:
            made.set_toggled(Toggled.TRUE if node.on else Toggled.FALSE)
        if node.disabled:
            made.set_disabled()
            if _AT_SPI:  # to which AccessKit 0.7 gives a disabled button as enabled
                made.set_description(str(Message("Unavailable")))
        elif not node.children:
            made.add_action(Action.FOCUS)
        if node.click:
            made.add_action(Action.CLICK)
        if node.scale:
            _make_slider(made, node.scale, node.value)
        if node.scale or node.value is None:
            return [(number, made)]
        text = accesskit.Node(Role.TEXT_RUN)
        text.set_value(node.value)
        text.set_character_lengths([len(letter.encode()) for letter in node.value])
        made.set_children([number + 1])
        return [(number, made), (number + 1, text)]


def _make_slider(made: Any, scale: Scale, words: str | None) -> None:
    made.set_value(words)
    made.set_numeric_value(scale.at)
    made.set_min_numeric_value(0)
    made.set_max_numeric_value(scale.most)
    made.set_numeric_value_step(1)
    for action in (Action.INCREMENT, Action.DECREMENT, Action.SET_VALUE):
        made.add_action(action)
