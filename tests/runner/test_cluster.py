"""A real Dask scheduler and two worker processes, all on this machine's loopback address."""

import json
import socket
import subprocess
import sys

import pytest
from runner.toys import Squares, wait_for, with_toys

from cardwar.lab import runner
from cardwar.lab.count import count
from cardwar.lab.runner import ClusterError, Plan, cluster

distributed = pytest.importorskip("distributed", reason="needs the cluster extra")

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def dask(tmp_path):
    started = []

    def start(*arguments):
        command = [sys.executable, "-m", "dask", *arguments, *LOOPBACK]
        started.append(
            subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL, env=with_toys())
        )
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


@pytest.fixture
def scheduler(dask, tmp_path):
    """Its address, and a way to start a worker."""
    file = tmp_path / "scheduler.json"
    dask("scheduler", "--port", "0", "--scheduler-file", file)
    wait_for(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
    address = json.loads(file.read_text())["address"]
    return address, lambda: dask("worker", address, "--nthreads", "1", "--no-nanny")


def test_a_count_survives_the_death_of_a_worker(scheduler):
    address, worker = scheduler
    victim, _ = worker(), worker()
    alone = count(14)

    def kill_one(step):
        if step.done == 3:
            victim.kill()

    with distributed.Client(address, set_as_default=False) as client:
        client.wait_for_workers(2, timeout=120)
        assert count(14, plan=Plan(scheduler=address), progress=kill_one) == alone
        assert victim.wait() != 0
        assert len(client.nthreads()) == 1


def test_a_run_with_no_workers_says_so_and_waits_only_for_a_while(scheduler, monkeypatch, tmp_path):
    address, worker = scheduler
    job, plan = Squares(60, pause=0.01), Plan(None, str(tmp_path / "run.json"), address)
    heard, workers = [], []

    def start_the_first_worker(notice):
        heard.append(notice)
        if not workers:
            workers.append(worker())

    def kill_it(step):
        if step.done == 10:
            monkeypatch.setattr(cluster, "WORKER_SECONDS", 0)
            workers[0].kill()

    with monkeypatch.context() as brief:
        brief.setattr(cluster, "WORKER_SECONDS", 0)
        with pytest.raises(ClusterError, match="has no workers"):
            runner.run(job, plan)
    monkeypatch.setattr(cluster, "say", start_the_first_worker)
    with pytest.raises(ClusterError, match="has lost its last worker"):
        runner.run(job, plan, kill_it)
    assert "has no workers; waiting up to 60 seconds" in heard[0]
    assert heard[1] == "a worker has joined"
    assert "has lost its last worker; waiting" in heard[2]
    steps = []
    assert runner.run(job, plan._replace(scheduler=None), steps.append) == job.answer
    assert steps[0].done >= 10


def test_an_address_with_no_scheduler_is_a_plain_error(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as ours:  # holds a port, and never listens on it
        ours.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        with pytest.raises(ClusterError, match="no Dask scheduler answers"):
            runner.run(Squares(3), Plan(scheduler=address))


@pytest.mark.parametrize("address", ["bad://x", "127.0.0.1", "127.0.0.1:port"])
def test_a_malformed_address_is_refused_before_connecting(address):
    with pytest.raises(ClusterError, match="tcp://HOST:PORT"):
        runner.run(Squares(3), Plan(scheduler=address))


def test_without_dask_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(ClusterError, match=r"cardwar\[cluster\]"):
        runner.run(Squares(3), Plan(scheduler="unused"))


def test_a_worker_with_another_release_is_refused():
    with pytest.raises(ClusterError, match=r"this is 0\.0"):
        cluster._work("0.0", Squares(3), 0, 0)
