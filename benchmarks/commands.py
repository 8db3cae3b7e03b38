"""Timing whole commands, ours and the C programs that they are measured against."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

BASELINES = Path(__file__).resolve().parents[2] / "shared" / "baselines"
CARDWAR = [sys.executable, "-m", "cardwar"]


class Run(NamedTuple):
    output: str
    seconds: float
    cpu_seconds: float
    megabytes: float


def timed(*command):
    began = time.perf_counter()
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, text=True) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    unit = 2**20 if sys.platform == "darwin" else 2**10
    seconds = time.perf_counter() - began
    return Run(output, seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / unit)


def build_baseline(name, folder):
    """The compiled C program, or None."""
    source, program = BASELINES / f"{name}.c", Path(folder) / name
    if not (source.exists() and shutil.which("cc")):
        print(f"No ratios: they need cc and {source}.")
        return None
    subprocess.run(["cc", "-O3", "-march=native", source, "-o", program], check=True)
    return program
