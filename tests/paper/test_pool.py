import os
import signal
import subprocess
import sys
import time

import pytest

from tests.paper.reading import LISTS
from tests.support import COMMAND
from wilywords.jobs import pool
from wilywords.jobs.load_words import load_words
from wilywords.jobs.make import make_options
from wilywords.messages import DoesNotFitError

ORDERS = [pool.Order(load_words(["cat", "horse"]), make_options(seed=n)) for n in range(6)]
EAGER = "from wilywords.jobs import pool; pool._WORTH_A_POOL_SECONDS = 0; pool._cores = lambda: 2\n"


@pytest.fixture
def eager(monkeypatch):
    monkeypatch.setattr(pool, "_WORTH_A_POOL_SECONDS", -1)
    monkeypatch.setattr(pool, "_cores", lambda: 2)


def test_workers_make_the_same_puzzles_and_errors(eager, monkeypatch):
    orders = [*ORDERS, ORDERS[0]._replace(options=make_options(size=3))]
    *alone, error = pool.fill_all(orders, pool=False)
    here, reports, fill = [], [], pool.fill
    monkeypatch.setattr(pool, "fill", lambda order: here.append(order) or fill(order))
    *shared, shared_error = pool.fill_all(orders, lambda *report: reports.append(report))
    assert here == orders[:1]
    assert shared == alone
    assert isinstance(shared_error, DoesNotFitError)
    assert (str(shared_error), shared_error.size) == (str(error), error.size)
    assert reports == [(done, 7) for done in range(1, 8)]


def test_the_work_of_workers_that_die_is_done_all_the_same(eager, monkeypatch):
    monkeypatch.setattr(pool, "_WORKER", "raise SystemExit(1)")
    assert pool.fill_all(ORDERS) == pool.fill_all(ORDERS, pool=False)


def test_a_script_without_a_main_guard_runs_once(tmp_path):
    (tmp_path / "script.py").write_text(
        f"{EAGER}from pathlib import Path\nfrom wilywords.jobs.book import book\nprint('start')\n"
        "print(book({title: ['cat', 'dog'] for title in 'ABCD'}, Path('x.pdf')).pages)\n"
    )
    done = subprocess.run(
        [sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    assert (done.stdout.split(), done.stderr) == (["start", "8"], "")


@pytest.mark.skipif(sys.platform != "linux", reason="it looks for the workers in /proc")
@pytest.mark.skipif(pool._cores() < 2, reason="one core gets no workers")
@pytest.mark.parametrize("whole_group", [True, False])
def test_ctrl_c_leaves_one_line_no_file_and_no_worker(tmp_path, whole_group):
    (tmp_path / "t.csv").write_text((LISTS / "book100.csv").read_text("utf-8") * 30, "utf-8")
    with subprocess.Popen(
        [*COMMAND, "book", "t.csv", "--out", "t.pdf"],
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as command:
        children = tmp_path / f"/proc/{command.pid}/task/{command.pid}/children"
        while command.poll() is None and len(children.read_text().split()) < 2:
            time.sleep(0.02)
        time.sleep(0.1)
        (os.killpg if whole_group else os.kill)(command.pid, signal.SIGINT)
        errors = command.stderr.read().splitlines()
    assert command.returncode == 130
    assert errors[1:] == ["wilywords: interrupted."]
    assert [path.name for path in tmp_path.iterdir()] == ["t.csv"]
    with pytest.raises(ProcessLookupError):
        os.killpg(command.pid, 0)
