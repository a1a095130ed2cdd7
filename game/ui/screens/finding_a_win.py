"""The wait before the tutorial of a player's own game, while the solver looks for a win to teach."""

from collections.abc import Callable

from game.session.own_games import MyGames
from game.text.message import Message
from game.ui.box import Box
from game.ui.screens.dialog import HEAD, PADDING, Dialog
from game.ui.widgets import theme
from game.ui.widgets.form import Button
from game.ui.widgets.stack import Stack


class FindingAWin(Dialog):
    def __init__(self, screens: Stack, my_games: MyGames, game_id: str, teach: Callable[[], None]) -> None:
        super().__init__(screens)
        self._my_games, self._game_id, self._teach = my_games, game_id, teach

    def paint(self, page: Box) -> None:
        text = Message("The solver is looking for a win to show you. It needs to do so only once.")
        height = self.form.sheet.height_of(text, theme.BODY, 460 - 2 * PADDING)
        body = self.frame(page, Message("Preparing the tutorial…"), 460, HEAD + height + 81)
        body = self.footer(body, [Button("cancel", Message("Cancel"), self.close)])
        self.form.sheet.paragraph(body, text, theme.BODY)

    def update(self, seconds: float) -> bool:
        self._my_games.poll()
        ready = self._my_games.can_teach(self._game_id)
        if ready:
            self.close()
            self._teach()
        return ready
