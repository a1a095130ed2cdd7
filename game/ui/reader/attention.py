"""Which node of a screen has the reader's focus."""

from game.ui.reader.nodes import Node
from game.ui.widgets.transcript import Kind

_NOT_LINES = (Kind.PAGE, Kind.DIALOG, Kind.MENU, Kind.CHOICES, Kind.LIST)


class Attention:
    """It goes to whatever changed last: the chosen row of a list, or the keyboard's focus.

    The reader may also put it anywhere, and it stays there until the next such change.
    """

    def __init__(self) -> None:
        self.key: str | None = None
        self.put_by_reader = False
        self._keyboard: str | None = None
        self._chosen: list[str] = []
        self._following: str | None = None

    def put(self, key: str) -> None:
        self.key, self.put_by_reader = key, True

    def come_back(self) -> None:
        self.key, self.put_by_reader = self._following, False

    def follow(self, screen: Node, keyboard: str | None, stay: bool = False) -> bool:
        """`keyboard` is the key of the node that has its focus. Says whether that or a chosen row moved."""
        nodes = {node.key: node for node in screen.walk()}
        chosen = [key for key, node in nodes.items() if node.kind is Kind.ROW and node.on]
        keyboard = keyboard if keyboard in nodes else None
        before = self._following
        if fresh := [key for key in chosen if key not in self._chosen]:
            self._following = fresh[-1]
        elif keyboard != self._keyboard or self._following not in nodes:
            self._following = keyboard or next(reversed(chosen), None) or _start(screen)
        self._keyboard, self._chosen = keyboard, chosen
        moved = self._following != before
        if (moved and not stay) or self.key not in nodes:
            self.come_back()
        return moved


def lines_of(screen: Node) -> list[Node]:
    """All that can be read one after another. A table's piles have keys of their own."""
    tops = (child for child in screen.children if child.kind is not Kind.GROUP)
    return [node for child in tops for node in child.walk() if node.kind not in _NOT_LINES]


def _start(screen: Node) -> str:
    lines = lines_of(screen)
    return next((node for node in lines if node.kind is Kind.FIELD), lines[0] if lines else screen).key
