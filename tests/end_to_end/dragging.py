"""The source of a drag, as a file manager is: it speaks XDND to a window."""

from contextlib import contextmanager
from ctypes import POINTER, byref, c_ubyte, cast

from pyglet.libs.x11 import xlib

_VERSION, _ATOM = 5, 4


@contextmanager
def dropping(display_name, target, kinds, content):
    """Drags something onto a window and lets go. Call what it gives until the window has had it."""
    display = xlib.XOpenDisplay(display_name.encode())
    source = xlib.XCreateSimpleWindow(display, xlib.XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0)

    def atom(name):
        return xlib.XInternAtom(display, name.encode(), False)

    def put(window, name, kind, bits, values, count):
        xlib.XChangeProperty(display, window, name, kind, bits, 0, cast(values, POINTER(c_ubyte)), count)

    def send(event):
        xlib.XSendEvent(display, target, False, 0, byref(event))
        xlib.XSync(display, False)

    def tell(message, *values):
        event = xlib.XEvent()
        event.xclient.type, event.xclient.window = xlib.ClientMessage, target
        event.xclient.message_type, event.xclient.format = atom(message), 32
        event.xclient.data.l[: 1 + len(values)] = (source, *values)
        send(event)

    def hand_over():
        event, reply = xlib.XEvent(), xlib.XEvent()
        if xlib.XCheckTypedEvent(display, xlib.SelectionRequest, byref(event)):
            request = event.xselectionrequest
            put(request.requestor, request.property, request.target, 8, content, len(content))
            reply.xselection.type = xlib.SelectionNotify
            for field in ("requestor", "selection", "target", "property", "time"):
                setattr(reply.xselection, field, getattr(request, field))
            send(reply)

    try:
        types = [atom(kind) for kind in kinds]
        put(source, atom("XdndTypeList"), _ATOM, 32, (xlib.Atom * len(types))(*types), len(types))
        xlib.XSetSelectionOwner(display, atom("XdndSelection"), source, 0)
        tell("XdndEnter", _VERSION << 24 | (len(types) > 3), *types[:3])
        tell("XdndPosition", 0, 300 << 16 | 300, 0, atom("XdndActionCopy"))
        tell("XdndDrop", 0, 0)
        yield hand_over
    finally:
        xlib.XCloseDisplay(display)
