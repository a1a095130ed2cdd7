"""The adapters of Windows and macOS are stand-ins here, with the methods that AccessKit's own have."""

import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from game.ui.box import Box
from game.ui.platform.reader_connection import ReaderConnection
from tests.end_to_end.desktop import eventually

_METHODS = {"windows": ["update_if_active"], "macos": ["update_if_active", "update_view_focus_state"]}


class PanicException(BaseException):
    pass


@pytest.fixture
def connect(monkeypatch):
    connection = ReaderConnection(Mock())

    def open_on(system):
        adapter = Mock(_METHODS[system])
        library = SimpleNamespace(SubclassingAdapter=Mock(return_value=adapter))
        with monkeypatch.context() as patch:
            patch.setitem(sys.modules, "accesskit", SimpleNamespace(**{system: library}))
            patch.setattr(sys, "platform", {"windows": "win32", "macos": "darwin"}[system])
            connection.open(1234)
        return connection, adapter, library.SubclassingAdapter.call_args.args

    yield open_on
    connection.close()


@pytest.mark.parametrize("system", _METHODS)
def test_nothing_is_sent_until_a_reader_comes_and_then_its_events_are_raised(connect, system):
    connection, adapter, (handle, came, asked) = connect(system)
    connection.send("tree")
    connection.set_focused(True)
    assert (handle, adapter.method_calls, came()) == (1234, [], None)
    asked("click")
    eventually(lambda: connection.listening and connection.requests)
    connection.send("tree")
    connection.set_focused(True)
    assert adapter.update_if_active.call_args.args[0]() == "tree"
    for method in _METHODS[system]:
        getattr(adapter, method).return_value.raise_events.assert_called_once()


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("send", "update_if_active"),
        ("set_focused", "update_view_focus_state"),
        ("set_place", "set_root_window_bounds"),
    ],
)
def test_a_panic_in_the_library_is_logged_and_ends_only_the_connection(
    connect, tmp_path, monkeypatch, ours, theirs
):
    monkeypatch.setenv("ROOKERY_HOME", str(tmp_path))
    connection, adapter, (_, came, _) = connect("windows")
    came()
    eventually(lambda: connection.listening)
    setattr(adapter, theirs, Mock(side_effect=PanicException("poisoned")))
    getattr(connection, ours)(lambda: Box(0, 0, 1, 1))
    assert not connection.listening
    assert "poisoned" in (tmp_path / "errors.log").read_text()
