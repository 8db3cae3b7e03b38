"""Real processes on a cache of their own. Nothing that is wrong with it may stop a job."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from runner.toys import disk_of, with_toys

SCRIPT = """
import sys
import kernels
from numba.core import event
from cardwar.lab import jit

backend = jit.COMPILED.backend()
buffers = backend.load(kernels.Buffers([3, 4, 5], [0], backend.histogram(200)))
settings = kernels.Settings(each=(1, 2, 0)[: int(sys.argv[1])])
with event.install_recorder("numba:compile") as compiling:
    print(backend.bind(kernels.score_all, settings)(buffers)[1], bool(compiling.buffer))
"""
COMPILED, LOADED = "25 True\n", "25 False\n"


@pytest.fixture
def start(tmp_path):
    shutil.copy(Path(__file__).with_name("kernels.py"), tmp_path)

    def run(size=2, preexec_fn=None, **more):
        env = with_toys() | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")} | more
        command = [sys.executable, "-B", "-c", SCRIPT, str(size)]
        options = {"stdout": subprocess.PIPE, "text": True, "preexec_fn": preexec_fn}
        return subprocess.Popen(command, cwd=tmp_path, env=env, **options)

    return run


def said(process):
    return process.communicate()[0]


def test_a_cache_that_is_cut_short_mends_itself(start, tmp_path):
    assert said(start()) == COMPILED
    for files, size in ("*.nbi", 0), ("*.nbc", 1000):
        (file,) = tmp_path.rglob(files)
        file.write_bytes(file.read_bytes()[:size])
        assert [said(start()), said(start())] == [COMPILED, LOADED]


def test_a_full_disk_stops_nothing_and_leaves_nothing_behind(start, tmp_path):
    assert said(start(preexec_fn=disk_of(3000))) == COMPILED
    assert not list(tmp_path.rglob("*.nb*"))


def test_with_nowhere_to_write_a_job_is_compiled_all_the_same(start, tmp_path):
    (tmp_path / "cache").write_text("a file, so not even root can make it a folder")
    assert said(start(NUMBA_CACHE_LOCATOR_CLASSES="UserProvidedCacheLocator")) == COMPILED


def test_processes_that_compile_at_once_share_a_file_only_for_the_same_code(start, tmp_path):
    assert {said(run)[:2] for run in [start(2), start(2), start(3)]} == {"25"}
    assert len(list(tmp_path.rglob("*.nbi"))) == len(list(tmp_path.rglob("*.nbc"))) == 2
    assert [said(start(2)), said(start(3))] == [LOADED, LOADED]


def test_an_edit_to_a_function_that_the_kernel_calls_is_noticed(start, tmp_path):
    assert said(start()) == COMPILED
    source = tmp_path / "kernels.py"
    source.write_text(source.read_text().replace("[at] + numbers", "[at] * numbers"))
    assert said(start()) == "52 True\n"


def test_numbas_own_switch_turns_compiling_off(start):
    assert said(start(NUMBA_DISABLE_JIT="1")) == "25 False\n"
