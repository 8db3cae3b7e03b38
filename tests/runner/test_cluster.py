"""A real Dask scheduler and two worker processes, all on this machine's loopback address."""

import json
import socket
import subprocess
import sys

import pytest
from runner.toys import Squares, wait_for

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
        started.append(subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


def test_a_count_survives_the_death_of_a_worker(dask, tmp_path):
    file = tmp_path / "scheduler.json"
    dask("scheduler", "--port", "0", "--scheduler-file", file)
    options = ["--scheduler-file", file, "--nthreads", "1", "--no-nanny"]
    victim, _ = dask("worker", *options), dask("worker", *options)
    wait_for(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
    address = json.loads(file.read_text())["address"]
    alone = count(14)

    def kill_one(step):
        if step.done == 3:
            victim.kill()

    with distributed.Client(address, set_as_default=False) as client:
        client.wait_for_workers(2, timeout=120)
        assert count(14, plan=Plan(scheduler=address), progress=kill_one) == alone
        assert victim.wait() != 0
        assert len(client.nthreads()) == 1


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
