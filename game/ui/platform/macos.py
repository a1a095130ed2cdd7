"""Mends for macOS. They are tested with pyglet's own Cocoa code over a model of AppKit, and not on a Mac."""

import unicodedata
from collections.abc import Callable
from typing import Any

import pyglet
from pyglet.app import cocoa
from pyglet.libs.darwin import cocoapy, quartzkey
from pyglet.window.cocoa import pyglet_view

from game.text.message import Message
from game.ui.platform.shared import US_KEYS, SharedWindow

_objc: Any = cocoapy  # it has no types
_TITLE_BAR = 32
_FULL_SCREEN_STYLE = 1 << 14  # NSWindowStyleMaskFullScreen
_MAY_FILL_THE_SCREEN = 1 << 7  # NSWindowCollectionBehaviorFullScreenPrimary
_LONGEST_REST = 1.0  # Python sees a signal, such as Ctrl+C, only when it runs
_PLACES = {getattr(quartzkey, "QZ_COMMA" if key == "," else f"QZ_{key}"): ord(key) for key in US_KEYS}


class MacWindow(SharedWindow):
    icon_size, icon_bands = 256, "ARGB"
    wheel_direction = -1  # macOS has applied the player's setting, and pyglet then turns it round

    _nswindow: Any
    _nsview: Any

    def run(self, view: Any = None) -> None:
        self.make_menus()
        self._nswindow.setCollectionBehavior_(_MAY_FILL_THE_SCREEN)
        # Cmd+Q, the Dock and logging out all end the process from inside the loop, which never returns.
        self._watcher = _objc.ObjCClass("RookeryWatcher").alloc().init()
        _objc.ObjCClass("NSNotificationCenter").defaultCenter().addObserver_selector_name_object_(
            self._watcher,
            _objc.get_selector("willTerminate:"),
            _objc.get_NSString("NSApplicationWillTerminateNotification"),
            None,
        )
        if isinstance(pyglet.app.event_loop, cocoa.CocoaAlternateEventLoop):
            _let_the_timer_rest(pyglet.app.platform_event_loop)
        super().run(view)

    def make_menus(self) -> None:
        _make_menus()

    def call_later(self, action: Callable[[float], None], delay: float) -> None:
        super().call_later(action, delay)
        _set_timer(pyglet.app.platform_event_loop)

    @classmethod
    def room(cls) -> tuple[int, int]:
        screen: Any = pyglet.display.get_display().get_default_screen()
        size = screen.get_nsscreen().visibleFrame().size
        return int(size.width), int(size.height) - _TITLE_BAR

    @property
    def fullscreen(self) -> bool:
        return bool(self._nswindow.styleMask() & _FULL_SCREEN_STYLE)

    def toggle_full_screen(self) -> None:
        """As the green button does. pyglet captures the display, so that no other program can be reached."""
        self._nswindow.toggleFullScreen_(None)

    def _native_handle(self) -> int:
        return int(self._nsview.ptr.value)


_watcher_class = _objc.ObjCSubclass("NSObject", "RookeryWatcher")


@_watcher_class.method("v@")  # type: ignore[untyped-decorator]
def willTerminate_(watcher: Any, notification: Any) -> None:  # noqa: N802 (the name makes the selector)
    for window in list(pyglet.app.windows):
        window.dispatch_event("on_terminate")


def _make_menus() -> None:
    """pyglet's menu reads "Hide!" and "Quit!". macOS keeps F11, so full screen needs its usual keys."""
    command, control = _objc.NSCommandKeyMask, _objc.NSControlKeyMask
    menus = {
        "Rookery": (
            (Message("Hide Rookery"), "hide:", "h", command),
            (Message("Quit Rookery"), "terminate:", "q", command),
        ),
        str(Message("Window")): (
            (Message("Minimise"), "performMiniaturize:", "m", command),
            (Message("Enter Full Screen"), "toggleFullScreen:", "f", command | control),
        ),
    }
    with _objc.AutoReleasePool():
        bar = _objc.ObjCClass("NSMenu").alloc().init()
        for title, items in menus.items():
            menu = _objc.ObjCClass("NSMenu").alloc().init()
            menu.setTitle_(_objc.get_NSString(title))
            for index, (label, action, key, modifiers) in enumerate(items):
                cocoa.add_menu_item(menu, str(label), action, key)  # type: ignore[no-untyped-call]
                menu.itemAtIndex_(index).setKeyEquivalentModifierMask_(modifiers)
            heading = _objc.ObjCClass("NSMenuItem").alloc().init()
            heading.setSubmenu_(menu)
            bar.addItem_(heading)
            menu.release()
            heading.release()
        _objc.ObjCClass("NSApplication").sharedApplication().setMainMenu_(bar)
        bar.release()


def _let_the_timer_rest(loop: Any) -> None:
    """On an M1, where its usual loop loses clicks, pyglet polls for work 10,000 times a second."""
    their_step, their_notify = loop.nsapp_step, loop.notify

    def step() -> None:
        their_step()
        _set_timer(loop)

    def notify() -> None:  # from any thread, and only the main one may touch the timer
        their_notify()
        loop.appdelegate.performSelectorOnMainThread_withObject_waitUntilDone_(
            _objc.get_selector("updatePyglet:"), None, False
        )

    loop.nsapp_step, loop.notify = step, notify


def _set_timer(loop: Any) -> None:
    """To the time of the next work, if this is the loop that has a timer."""
    if loop._timer:
        rest = pyglet.clock.get_sleep_time(True)
        rest = _LONGEST_REST if rest is None else min(rest, _LONGEST_REST)
        with _objc.AutoReleasePool():
            loop._timer.setFireDate_(_objc.ObjCClass("NSDate").dateWithTimeIntervalSinceNow_(rest))


def _symbol(event: Any, theirs: Callable[[Any], Any] = pyglet_view.getSymbol) -> Any:
    """pyglet has no name for a letter that is not Latin."""
    if symbol := theirs(event):
        return symbol
    typed = _objc.cfstring_to_string(event.charactersIgnoringModifiers())
    is_foreign = typed and not unicodedata.name(typed[0], "").startswith("LATIN")
    return _PLACES.get(event.keyCode()) if is_foreign else None


pyglet_view.getSymbol = _symbol  # type: ignore[assignment]
