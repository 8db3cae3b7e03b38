"""Times this checkout beside another, turn and turn about, by the best CPU time of each.

Each is asked only through what the docs of 1.0.0 show, so the other may be any release.
"""

import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

HERE = Path(__file__).resolve().parents[1]
SERVER = """
import sys, time
from cardwar import PRESETS, Game, make_rules
from cardwar.lab.runner import Plan
from cardwar.lab.simulate import simulate
from cardwar.lab.tied import count_tied
from cardwar.lab.trace import trace
one = Plan(jobs=1)
for call in sys.stdin:
    began = time.process_time()
    eval(call)
    print(time.process_time() - began, flush=True)
"""


@contextmanager
def timer(checkout, cache):
    """A function that gives the CPU seconds of a call, in one Python that stays warm."""
    settings = {"PYTHONPATH": str(Path(checkout) / "src"), "NUMBA_CACHE_DIR": str(cache)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    command = [sys.executable, "-B", "-c", SERVER]
    with subprocess.Popen(command, env=os.environ | settings, **pipes) as python:

        def seconds(call):
            print(call, file=python.stdin, flush=True)
            return float(python.stdout.readline() or sys.exit(f"failed in {checkout}: {call}"))

        yield seconds


def best_times(other, calls, turns, cache):
    """For each named call: the first and the best seconds, each as (theirs, ours)."""
    if not (Path(other) / "src" / "cardwar").is_dir():
        sys.exit(f"{other} is not a checkout of cardwar")
    with ExitStack() as stack:
        timers = [stack.enter_context(timer(checkout, cache)) for checkout in (other, HERE)]
        for name, call in calls.items():
            first, *later = ([seconds(call) for seconds in timers] for _ in range(turns + 1))
            yield name, first, [min(times) for times in zip(*later, strict=True)]
