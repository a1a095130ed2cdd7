from types import SimpleNamespace

import pytest
from accesskit import Action

from game.ui.widgets.transcript import Kind


class Listener:
    """A screen reader that takes the game's updates in place of the system's service."""

    def __init__(self, player):
        self.player, self.heard = player, []
        self._connection = player.window.reader_connection
        self._connection.send = self._take
        self._focus = None
        self.come()

    def come(self):
        self._connection.listening = True
        self._connection.visits += 1
        self.player.wait(0)

    def leave(self):
        self._connection.listening = False
        self.player.wait(0)

    @property
    def nodes(self):
        self.player.wait(0)
        return list(self._updates._nodes.values())

    @property
    def focus(self):
        self.player.wait(0)
        return self._updates.node(self._focus)

    def names(self, *kinds):
        return [node.name for node in self.nodes if node.kind in kinds]

    def find(self, name):
        return next(node for node in self.nodes if node.name == name and node.kind is not Kind.TEXT)

    def keys(self, *chords):
        """What is said last, after each."""
        return [(self.player.key(chord), self.player.wait(1, 0.02), self.focus.name)[-1] for chord in chords]

    def click(self, node):
        self._ask(Action.CLICK, node)

    def go_to(self, node):
        self._ask(Action.FOCUS, node)

    @property
    def _updates(self):
        return self.player.app._reader._updates

    def _ask(self, action, node):
        self._connection.requests.append(SimpleNamespace(action=action, target=self._updates._ids[node.key]))
        self.player.wait(0)

    def _take(self, update):
        if update.focus != self._focus:
            self.heard.append(self._updates.node(update.focus).name)
        self._focus = update.focus


@pytest.fixture
def listen(play):
    return lambda *arguments, **options: Listener(play(*arguments, **{"speed": "off"} | options))
