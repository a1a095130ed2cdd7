"""The line to the system's accessibility service. Without the service or the library it stays silent."""

import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from queue import SimpleQueue
from typing import Any

from game.errorlog import log_error
from game.ui.box import Box

_CAME, _LEFT, _CLOSED = "came", "left", "closed"


class ReaderConnection:
    """`visits` counts the times that a reader has come. It is greeted afresh each time."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self.listening, self.visits = False, 0
        self.requests: deque[Any] = deque()
        self._wake = wake
        self._calls: SimpleQueue[Any] = SimpleQueue()
        self._adapter: Any = None

    def open(self, handle: int = 0) -> None:
        """Before the window is first shown. `handle` is its HWND on Windows, and its NSView on macOS."""
        try:
            import accesskit
        except ImportError:
            return
        # AccessKit holds a lock while it says that a reader has come. Were the handler Python code, the main
        # thread could take the interpreter from it and wait for that lock, and neither would ever go on.
        came, asked = partial(self._calls.put, _CAME), self._calls.put
        with self._surviving_a_panic():
            if hasattr(accesskit, "unix"):
                self._adapter = accesskit.unix.Adapter(came, asked, partial(self._calls.put, _LEFT))
            else:
                system = accesskit.macos if sys.platform == "darwin" else accesskit.windows
                self._adapter = system.SubclassingAdapter(handle, came, asked)
        threading.Thread(target=self._relay, name="screen reader", daemon=True).start()

    def close(self) -> None:
        """Before the window goes, so that AccessKit can give it back as it was."""
        self._adapter, self.listening = None, False
        self._calls.put(_CLOSED)

    def send(self, update: object) -> None:
        if self.listening:
            with self._surviving_a_panic():
                _tell_system(self._adapter.update_if_active(lambda: update))

    def set_focused(self, focused: bool) -> None:
        """On Windows, AccessKit sees this for itself."""
        for name in ("update_window_focus_state", "update_view_focus_state"):
            if self.listening and hasattr(self._adapter, name):
                with self._surviving_a_panic():
                    _tell_system(getattr(self._adapter, name)(focused))

    def set_place(self, where: Callable[[], Box]) -> None:
        """Only on X11 must it be told where the window is."""
        if self.listening and hasattr(self._adapter, "set_root_window_bounds"):
            import accesskit

            box = where()
            rectangle = accesskit.Rect(box.x, box.y, box.right, box.bottom)
            with self._surviving_a_panic():
                self._adapter.set_root_window_bounds(rectangle, rectangle)

    @contextmanager
    def _surviving_a_panic(self) -> Iterator[None]:
        """A fault in AccessKit's Rust is no `Exception`, and would end the game. It has no class to catch."""
        try:
            yield
        except BaseException as error:
            if type(error).__name__ != "PanicException":
                raise
            log_error(error)
            self.close()

    def _relay(self) -> None:
        while (call := self._calls.get()) is not _CLOSED:
            if call is _CAME or call is _LEFT:
                self.visits += call is _CAME
                self.listening = call is _CAME and self._adapter is not None
            else:
                self.requests.append(call)
            self._wake()


def _tell_system(events: Any) -> None:
    """On Windows and macOS an adapter queues its events, and leaves it to us to send them."""
    if events is not None:
        events.raise_events()
