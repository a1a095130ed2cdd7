"""A private accessibility bus, and a screen reader's view of the one program on it."""

import os
import subprocess
import time
from collections import deque
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from jeepney import (
    DBusAddress,
    DBusErrorResponse,
    HeaderFields,
    MatchRule,
    Properties,
    message_bus,
    new_method_call,
)
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

from build_scripts.machine.commands import stopping
from tests.end_to_end.desktop import eventually

_PATIENCE = 120
_ATSPI = "org.a11y.atspi"
_ROLES = {7: "check box", 16: "dialog", 31: "list", 32: "list item", 43: "push button", 44: "radio button"}
_STATES = {"checked": 4, "enabled": 8, "focused": 12, "selected": 23}
# No services, so that the bus starts no program by itself.
_BUS = """<busconfig><type>session</type><listen>unix:dir={folder}</listen>
<policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>
</busconfig>"""


@contextmanager
def _running(*command, **options):
    process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **{"stdout": subprocess.DEVNULL} | options)
    with stopping(process):
        yield process


@contextmanager
def session_bus():
    """A D-Bus session with nothing on it. Gives the variables that lead to it."""
    with TemporaryDirectory() as folder:
        settings = Path(folder, "bus.conf")
        settings.write_text(_BUS.format(folder=folder))
        command = "dbus-daemon", f"--config-file={settings}", "--print-address"
        with _running(*command, stdout=subprocess.PIPE) as bus:
            yield {
                "DBUS_SESSION_BUS_ADDRESS": bus.stdout.readline().decode().strip(),
                "XDG_RUNTIME_DIR": folder,
                "GSETTINGS_BACKEND": "memory",
            }


@contextmanager
def accessibility_bus():
    """A session with AT-SPI's own daemons on it. No reader has yet said that it is listening."""
    with ExitStack() as stack:
        variables = stack.enter_context(session_bus())
        session = stack.enter_context(open_dbus_connection(variables["DBUS_SESSION_BUS_ADDRESS"]))
        alone = variables | {"PATH": os.environ["PATH"], "HOME": variables["XDG_RUNTIME_DIR"]}
        stack.enter_context(_running("/usr/libexec/at-spi-bus-launcher", "--launch-immediately", env=alone))
        eventually(lambda: _call(session, message_bus.NameHasOwner("org.a11y.Bus")))
        address = _call(session, new_method_call(_launcher("org.a11y.Bus"), "GetAddress"))
        bus = stack.enter_context(closing(open_dbus_connection(address)))
        stack.enter_context(_running("/usr/libexec/at-spi2-registryd", env=alone))
        eventually(lambda: _call(bus, message_bus.NameHasOwner(f"{_ATSPI}.Registry")))
        yield ScreenReader(session, bus, variables | {"AT_SPI_BUS_ADDRESS": address})


def _launcher(interface):
    return DBusAddress("/org/a11y/bus", "org.a11y.Bus", interface)


def _call(connection, message):
    return next(iter(unwrap_msg(connection.send_and_get_reply(message, timeout=_PATIENCE))), None)


class Accessible(NamedTuple):
    bus: object
    owner: str
    path: str

    @property
    def name(self):
        return _call(self.bus, Properties(self._as("Accessible")).get("Name"))[1]

    @property
    def role(self):
        number = self._ask("Accessible", "GetRole")
        return _ROLES.get(number, number)

    @property
    def states(self):
        bits = self._ask("Accessible", "GetState")[0]
        return {name for name, bit in _STATES.items() if bits >> bit & 1}

    @property
    def text(self):
        return self._ask("Text", "GetText", "ii", (0, -1))

    @property
    def children(self):
        return [Accessible(self.bus, *child) for child in self._ask("Accessible", "GetChildren")]

    def find(self, name):
        """The nearest one of that name."""
        waiting = deque([self])
        while waiting:
            if (node := waiting.popleft()).name == name:
                return node
            waiting += node.children
        raise AssertionError(f"Nothing is called {name!r}.")

    def click(self):
        assert self._ask("Action", "DoAction", "i", (0,))

    def focus(self):
        assert self._ask("Component", "GrabFocus")

    def _as(self, interface):
        return DBusAddress(self.path, self.owner, f"{_ATSPI}.{interface}")

    def _ask(self, interface, method, *arguments):
        return _call(self.bus, new_method_call(self._as(interface), method, *arguments))


class ScreenReader:
    """It speaks whatever takes the focus, as every reader does."""

    def __init__(self, session, bus, variables):
        self.variables, self.heard = variables, []
        self._session, self._bus = session, bus
        self._rule = MatchRule(type="signal", interface=f"{_ATSPI}.Event.Object", member="StateChanged")
        self._rule.add_arg_condition(0, "focused")
        self._events = bus.filter(self._rule, queue=deque()).queue
        _call(bus, message_bus.AddMatch(self._rule))

    def switch(self, on):
        _call(self._session, Properties(_launcher("org.a11y.Status")).set("IsEnabled", "b", on))

    @property
    def programs(self):
        return Accessible(self._bus, f"{_ATSPI}.Registry", "/org/a11y/atspi/accessible/root").children

    @property
    def window(self):
        (program,) = self.programs
        return program.children[0]

    def hear(self, wanted=lambda words: True):
        """Wait for the next words that are `wanted`."""
        deadline = time.monotonic() + _PATIENCE
        while True:
            try:
                event = self._bus.recv_until_filtered(self._events, timeout=deadline - time.monotonic())
            except TimeoutError:
                raise AssertionError(f"Gave up listening, after {self.heard[-5:]}") from None
            if event.body[1] and (words := self._name_of(event)) is not None:
                self.heard.append(words)
                if wanted(words):
                    return words

    def _name_of(self, event):
        """None if it has gone again already."""
        fields = event.header.fields
        try:
            return Accessible(self._bus, fields[HeaderFields.sender], fields[HeaderFields.path]).name
        except DBusErrorResponse:
            return None
