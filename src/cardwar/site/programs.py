"""Running Node, npm and pip, with errors that say what to do."""

import shutil
import subprocess
import sys
from pathlib import Path

from cardwar.errors import CardwarError

OLDEST_NODE = 20


def run(program: str, *arguments: str | Path, folder: Path | None = None) -> str:
    """A program's output, or an error with the end of what it complained of."""
    command = [shutil.which(program) or program, *arguments]
    done = subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        complaint = "\n".join(line[:300] for line in done.stderr.strip().splitlines()[-15:])
        raise CardwarError(f"{Path(program).name} failed while building the site:\n{complaint}")
    return done.stdout


def pip(*arguments: str | Path) -> None:
    run(sys.executable, "-m", "pip", *arguments)


def require_node() -> None:
    need = f"building the site needs Node {OLDEST_NODE} or later, with npm (https://nodejs.org)"
    if not (shutil.which("node") and shutil.which("npm")):
        raise CardwarError(need)
    version = run("node", "--version").strip()
    if int(version.removeprefix("v").split(".")[0]) < OLDEST_NODE:
        raise CardwarError(f"{need}; this is {version}")
