"""Opens the window, or says in one line why it cannot."""

import gc
import os
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from game.model.errors import RookeryError
from game.play.deal import Deal
from game.session.options import Options
from game.store.store import Store
from game.text.message import Message
from game.ui import frame_time
from game.ui.lean_arcade import import_arcade
from game.ui.system_language import use_language

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.window import Window

DEFAULT_SIZE = (1280, 800)
_NEEDS_OPENGL = Message(
    "Rookery needs OpenGL 3.3, which this computer's graphics driver does not offer. Try updating it."
)
_NEEDS_DISPLAY = Message("Rookery needs a display (X11, or Wayland with XWayland), and none could be opened.")


def launch(
    game_id: str | None,
    deal: Deal | None,
    screenshot: Path | None,
    choices: Sequence[Deal] = (),
    language: str | None = None,
) -> None:
    with opened(game_id, deal, for_picture=screenshot is not None, language=language) as app:
        if choices:
            app.records.ask_which(choices)
        if screenshot is None:
            app.window.run()
        else:
            _photograph(app, screenshot)


@contextmanager
def opened(
    game_id: str | None = None,
    deal: Deal | None = None,
    for_picture: bool = False,
    language: str | None = None,
) -> Iterator["App"]:
    """The game in its window, ready for its first frame. A `language` holds for this run only."""
    with ExitStack() as stack:
        gc.disable()  # starting makes many objects and no garbage
        stack.callback(gc.enable)
        notices: list[Message] = []
        store = stack.enter_context(closing(Store.open(notices.append, read_only=for_picture)))
        stored = store.options()
        language = language or Options.read(stored).language
        use_language(language)
        size = None if for_picture else stored.get("window")
        window = stack.enter_context(closing(_open_window(size)))

        from game.ui.app import App

        app = stack.enter_context(closing(App(window, store, notices, for_picture, language)))
        app.session.start(game_id, deal)
        window.content = app
        window.push_handlers(on_terminate=stack.close)
        window.wake()
        gc.freeze()  # or every full collection would walk all of Arcade, and drop a frame
        stack.callback(gc.unfreeze)
        gc.enable()
        yield app


def _open_window(stored_size: object) -> "Window":
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        raise RookeryError(_NEEDS_DISPLAY)
    try:
        with _quiet_libraries():
            import_arcade()
    except (ImportError, OSError) as error:
        raise RookeryError(
            Message("Rookery needs a system library that it could not load: {cause}", cause=str(error))
        ) from error
    import arcade
    import pyglet

    from game.ui.window import SMALLEST, Window

    try:
        window = Window(*fitted(stored_size, SMALLEST, Window.room()))
    except (
        arcade.NoOpenGLException,
        pyglet.gl.ContextException,
        pyglet.gl.ConfigException,
        pyglet.graphics.shader.ShaderException,  # Windows gives an old driver no context, and says nothing
    ) as error:
        raise RookeryError(_NEEDS_OPENGL) from error
    except Exception as error:
        # Each system's backend has classes of its own, which cannot be imported on the others.
        kind = type(error).__name__
        if kind == "NoSuchDisplayException":
            raise RookeryError(_NEEDS_DISPLAY) from error
        if kind in ("MissingFunctionException", "GLXInfoException", "NoSuchConfigException", "GLException"):
            raise RookeryError(_NEEDS_OPENGL) from error
        raise
    return window


def fitted(stored: object, smallest: tuple[int, int], room: tuple[int, int]) -> tuple[int, int]:
    """The stored size, or the default, within the room that the desktop has."""
    match stored:
        case [int(width), int(height)]:
            pass
        case _:
            width, height = DEFAULT_SIZE
    return max(min(width, room[0]), smallest[0]), max(min(height, room[1]), smallest[1])


@contextmanager
def _quiet_libraries() -> Iterator[None]:
    """ALSA writes a page of complaints when there is no sound card."""
    if sys.platform != "linux" or sys.stderr is None:
        yield
        return
    saved = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)


def _photograph(app: "App", path: Path) -> None:
    app.window.dispatch_events()
    app.window.frame(0)
    deadline = frame_time.now() + 60
    while not app.art.sharp and frame_time.now() < deadline:
        time.sleep(0.05)
        app.update(0)
    app.update(0)
    try:
        app.window.picture().save(path, "PNG")
    except OSError as error:
        raise RookeryError(
            Message("The picture could not be written to {path}: {cause}.", path=path, cause=error.strerror)
        ) from error
