import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil
import pytest

from mysterium_service.deck import apart as caps
from mysterium_service.deck.apart import apart
from mysterium_service.deck.faults import DeckError
from tests.service.deck import chores
from tests.service.deck.chores import MB


def refusal(work, *args):
    before = set(psutil.Process().children())
    with pytest.raises(DeckError) as raised:
        apart("mug.png", work, *args)
    assert set(psutil.Process().children()) <= before
    [fault] = raised.value.faults
    assert fault.where == "mug.png"
    return fault.sort


def python(code):
    environment = {"PYTHONPATH": os.pathsep.join(sys.path)}
    return subprocess.Popen([sys.executable, "-c", code], env=os.environ | environment)


def test_the_child_gives_way_and_is_told_no_secret(monkeypatch):
    monkeypatch.setenv("MYSTERIUM_TOKEN", "hush")
    pid, niceness, environment = apart("mug.png", chores.surroundings)
    assert pid != os.getpid()
    assert niceness >= min(os.nice(0) + 5, 19)
    assert "hush" not in environment.values()


def test_much_goes_in_and_out_whatever_the_decoder_prints(capfd):
    data = os.urandom(MB)
    assert apart("mug.png", chores.chatter, data, times=2) == data * 2
    assert capfd.readouterr() == ("", "")


def test_faults_arrive_whole():
    with pytest.raises(DeckError) as raised:
        apart("mug.png", chores.refuse)
    assert str(raised.value) == "Zoë.png: is huge.\nand more"
    first = raised.value.faults[0]
    assert (first.where, first.sort, first.facts) == ("Zoë.png", "too-many-pixels", {"most": 65})


@pytest.mark.parametrize("proc", ["/proc", "/absent"], ids=["here", "as on macOS"])
def test_the_cap_counts_memory_in_use_and_not_address_space(proc, monkeypatch):
    monkeypatch.setattr(caps, "_PROC", Path(proc))
    monkeypatch.setattr(caps, "MEMORY_BYTES", 60 * MB)
    assert refusal(chores.hold, 70 * MB) == "too-heavy"
    assert apart("mug.png", chores.reserve, 500 * MB, threads=64) == "done"


@pytest.mark.parametrize(
    ("cap", "work"), [("SECONDS", partial(sum, range(10**12))), ("PATIENCE", signal.pause)]
)
def test_the_caps_on_time(monkeypatch, cap, work):
    monkeypatch.setattr(caps, cap, 0.3)
    assert refusal(work) == "too-slow"


@pytest.mark.parametrize(
    ("work", "args", "sort"),
    [
        (os.abort, [], "broken"),
        (sys.exit, [0], "broken"),
        (int, ["no number"], "broken"),
        (bytearray, [2**60], "too-heavy"),
        (signal.raise_signal, [signal.SIGKILL], "too-heavy"),
        (signal.raise_signal, [signal.SIGALRM], "too-slow"),
    ],
)
def test_each_sudden_end_has_its_cause(work, args, sort):
    assert refusal(work, *args) == sort


def test_a_failure_to_start_is_not_blamed_on_the_picture(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "executable", "/absent/python")
        with pytest.raises(FileNotFoundError):
            apart("mug.png", abs, 1)
    monkeypatch.setitem(sys.modules, "uninstalled", chores)
    monkeypatch.setattr(chores.chatter, "__module__", "uninstalled")
    with pytest.raises(OSError, match="did not start"):
        apart("mug.png", chores.chatter, bytes(MB), times=1)


@pytest.mark.timeout(60)
def test_the_child_ends_with_a_killed_parent(tmp_path):
    os.mkfifo(pipe := tmp_path / "pid")
    with python(
        "from mysterium_service.deck import apart; from tests.service.deck import chores\n"
        f"apart.apart('mug.png', chores.report_and_wait, {str(pipe)!r})"
    ) as parent:
        child = psutil.Process(int(pipe.read_text()))
        parent.kill()
    with suppress(psutil.NoSuchProcess):
        while child.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.02)
    assert parent.returncode == -signal.SIGKILL


def test_the_server_need_not_load_a_decoder():
    code = "import sys, mysterium_service.deck.apart; sys.exit('PIL' in sys.modules)"
    assert python(code).wait() == 0
