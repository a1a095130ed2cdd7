import os
import subprocess
import sys
import threading
import time
from pathlib import Path

import psutil
import pytest

from game.workers import Died, Worker

PATIENCE = 60


def echo(mailbox):
    while True:
        request = mailbox.get()
        if request == "crash":
            os._exit(1)
        mailbox.reply(request)
        while request == "spin":
            pass


def next_reply(worker, woken):
    assert woken.acquire(timeout=PATIENCE)
    [reply] = worker.replies()
    return reply


def has_ended(process):
    deadline = time.monotonic() + PATIENCE
    try:
        while process.status() != psutil.STATUS_ZOMBIE:
            if time.monotonic() > deadline:
                process.kill()
                return False
            time.sleep(0.02)
    except psutil.NoSuchProcess:
        pass
    return True


@pytest.fixture
def woken():
    return threading.Semaphore(0)


@pytest.fixture
def worker(woken):
    worker = Worker(echo, woken.release)
    yield worker
    worker.close()


def test_a_death_is_reported_and_the_next_request_starts_a_new_process(worker, woken):
    assert worker.pid is None
    worker.send("crash")
    assert next_reply(worker, woken) == Died()
    worker.send("again")
    assert next_reply(worker, woken) == "again"


def test_closing_ends_a_busy_process(worker, woken):
    worker.send("spin")
    assert next_reply(worker, woken) == "spin"
    process = psutil.Process(worker.pid)
    worker.close()
    assert has_ended(process)
    assert worker.replies() == []


PARENT = """
import sys, threading
from game.workers import Worker
from tests.test_workers import echo
woken = threading.Event()
worker = Worker(echo, woken.set)
worker.send(sys.argv[1])
woken.wait()
print(worker.pid, flush=True)
sys.stdin.read()
"""


@pytest.mark.parametrize("state", ["spin", "rest"])
def test_the_process_does_not_outlive_a_killed_parent(state):
    command = [sys.executable, "-c", PARENT, state]
    root = Path(__file__).parent.parent
    with subprocess.Popen(command, cwd=root, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
        child = psutil.Process(int(parent.stdout.readline()))
        assert child.is_running()
        parent.kill()
    assert has_ended(child)
