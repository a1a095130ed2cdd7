"""A spawned process that does slow work for the window, and never outlives it.

A frozen game's entry point must call `multiprocessing.freeze_support()` first.
"""

import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any, Generic, Protocol, TypeVar

Request = TypeVar("Request")
Reply = TypeVar("Reply")

_NICENESS = 5
_WINDOWS_BELOW_NORMAL = 0x4000
_CLOSING_SECONDS = 2.0


class _PipeEnd(Protocol):
    def send(self, obj: Any) -> None: ...
    def recv(self) -> Any: ...


@dataclass(frozen=True, slots=True)
class Died:
    """Stands among the replies where the process ended unasked. Unanswered requests are lost."""


class Mailbox(Generic[Request, Reply]):
    """The worker process's side: requests arrive here and replies leave."""

    def __init__(self, pipe: _PipeEnd) -> None:
        self._pipe = pipe
        self._requests: SimpleQueue[Request] = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def get(self) -> Request:
        """The next request. Rests until there is one."""
        return self._requests.get()

    def waiting(self) -> bool:
        """Whether a request is waiting. Cheap enough to ask from inside a loop."""
        return not self._requests.empty()

    def reply(self, reply: Reply) -> None:
        with suppress(OSError):  # the parent has gone, and `_listen` is about to end this process
            self._pipe.send(reply)

    def _listen(self) -> None:
        # The system closes the pipe however the parent ends, even by a kill.
        try:
            while True:
                self._requests.put(self._pipe.recv())
        finally:
            os._exit(0)


class Worker(Generic[Request, Reply]):
    """The main thread's side. Only `close` ever waits: starting, sending and reading are done by threads.

    `serve` is a module-level function, run in the process. `wake` is called from another thread whenever
    `replies` has something. The process starts at the first `send`, and again at the first after a `Died`.
    """

    def __init__(self, serve: Callable[[Mailbox[Request, Reply]], None], wake: Callable[[], None]) -> None:
        self._serve = serve
        self._wake = wake
        self._replies: SimpleQueue[Reply | Died] = SimpleQueue()
        self._child: _Child | None = None

    @property
    def pid(self) -> int | None:
        return self._child.pid if self._child else None

    def send(self, request: Request) -> None:
        """Queue a request, which must be picklable and not None."""
        self._child = self._child or _Child(self._serve, self._deliver)
        self._child.outbox.put(request)

    def replies(self) -> list[Reply | Died]:
        replies = [self._replies.get() for _ in range(self._replies.qsize())]
        if any(isinstance(reply, Died) for reply in replies):
            self._child = None
        return replies

    def close(self) -> None:
        if self._child:
            self._child.end()
        self._child = None
        self._replies = SimpleQueue()

    def _deliver(self, reply: Reply | Died) -> None:
        self._replies.put(reply)
        self._wake()


class _Child:
    """One life of the process, with a thread that starts it and writes to it, and a thread that reads."""

    def __init__(self, serve: Callable[[Mailbox[Any, Any]], None], deliver: Callable[[Any], None]) -> None:
        self.outbox: SimpleQueue[Any] = SimpleQueue()  # None stops the writer
        self.pid: int | None = None
        self._deliver = deliver
        self._wanted = True
        self._writer = threading.Thread(target=self._write, args=(serve,), daemon=True)
        self._writer.start()

    def end(self) -> None:
        self._wanted = False
        self.outbox.put(None)
        self._writer.join(_CLOSING_SECONDS)

    def _write(self, serve: Callable[[Mailbox[Any, Any]], None]) -> None:
        import multiprocessing  # here, so that the main thread does not pay for it

        context = multiprocessing.get_context("spawn")
        try:
            ours, theirs = context.Pipe()
            process = context.Process(target=_run, args=(serve, theirs), daemon=True)
            process.start()
        except OSError:
            self._deliver(Died())
            return
        theirs.close()
        self.pid = process.pid
        reader = threading.Thread(target=self._read, args=(ours,), daemon=True)
        reader.start()
        with suppress(OSError):  # the reader reports the death
            for request in iter(self.outbox.get, None):
                ours.send(request)
        process.kill()
        process.join()
        reader.join()
        ours.close()

    def _read(self, pipe: _PipeEnd) -> None:
        with suppress(EOFError, OSError):
            while self._wanted:
                self._deliver(pipe.recv())
        self.outbox.put(None)
        if self._wanted:
            self._deliver(Died())


def _run(serve: Callable[[Mailbox[Any, Any]], None], pipe: _PipeEnd) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is the parent's to handle
    _yield_to_the_window()
    serve(Mailbox(pipe))


def _yield_to_the_window() -> None:
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _WINDOWS_BELOW_NORMAL)
    else:
        with suppress(OSError):
            os.nice(_NICENESS)
