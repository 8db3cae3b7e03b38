import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    """A folder with the wheel, and the site under `games/war`. Workers share one build."""
    from filelock import FileLock

    from cardwar.site import wheel, write_site

    base = tmp_path_factory.getbasetemp()
    folder = (base if worker_id == "master" else base.parent) / "built"
    with FileLock(f"{folder}.lock"):
        if not (folder / "games/war/sw.js").exists():
            write_site(wheel.build(ROOT, folder), folder / "games/war")
    return folder


@pytest.fixture(scope="session")
def site(built):
    return built / "games/war"


@pytest.fixture
def cardwar():
    """Run the command as a user would."""

    def run(*arguments, **options):
        command = [sys.executable, "-m", "cardwar", *map(str, arguments)]
        return subprocess.run(command, capture_output=True, encoding="utf-8", **options)

    return run
