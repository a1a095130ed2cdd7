"""The tree that a screen reader is shown, and how a screen's transcript becomes one."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from game.ui.box import Box
from game.ui.widgets.controls import Action
from game.ui.widgets.screen import Screen
from game.ui.widgets.transcript import Item, Kind, Scale, Transcript

_GATHERED_IN = {Kind.CHOICE: Kind.CHOICES, Kind.ROW: Kind.LIST}
_LINES = (Kind.TEXT, Kind.TEXTS)


@dataclass
class Node:
    """Its `key` is its own for as long as it is the same thing. Its `box` is in device pixels."""

    key: str
    kind: Kind
    name: str
    box: Box
    on: bool | None = None
    value: str | None = None
    disabled: bool = False
    control: str | None = None  # its id in the form
    click: Action | None = None
    focus: Action | None = None
    scale: Scale | None = None
    children: list["Node"] = field(default_factory=list)

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


def screen_node(screen: Screen, transcript: Transcript, page: Box) -> Node:
    title = str(transcript.title or "")
    whole = Node("screen", screen.kind, title, page.scaled(screen.form.canvas.scale))
    groups: dict[tuple[Kind, str], Node] = {}
    for key, item in transcript.items.items():
        node = _node(screen, key, item)
        if item.kind in _GATHERED_IN:  # "speed:fast" goes with "speed:slow"
            family = _GATHERED_IN[item.kind], str(key).partition(":")[0]
            if family not in groups:
                groups[family] = Node(f"group {family}", family[0], str(item.caption or ""), node.box)
                whole.children.append(groups[family])
            groups[family].children.append(node)
            groups[family].box = groups[family].box.union(node.box)
        elif item.kind not in _LINES or node.name not in ("", title):
            whole.children.append(node)
    return whole


def _node(screen: Screen, key: str | int, item: Item) -> Node:
    form = screen.form
    node = Node(f"line {key}", item.kind, item.label, item.box.scaled(form.canvas.scale), item.on, item.value)
    if isinstance(key, int) or item.kind in _LINES:
        node.kind = Kind.TEXT
        return node
    # A row is known by its name too: when a search puts another game in its place, that is a new focus.
    node.key, node.control = f"control {key} {node.name if item.kind is Kind.ROW else ''}", key
    if key in form.controls:
        node.click, node.focus = partial(screen.activate, key), partial(screen.focus, key)
    node.scale = item.scale
    node.disabled = key not in form.controls and item.kind is not Kind.FIELD
    return node
