"""A ledger on disk: one JSON object with a version and a checksum, replaced atomically."""

import hashlib
import json
from collections.abc import Generator
from contextlib import ExitStack, closing
from pathlib import Path
from time import perf_counter
from typing import Any

from cardwar.lab.runner import files
from cardwar.lab.runner.job import CheckpointError, Progress, Tally
from cardwar.lab.runner.ledger import Ledger
from cardwar.lab.runner.notices import say

FORMAT = "cardwar checkpoint"
VERSION = 1
SAVE_SECONDS = 2.0

Steps = Generator[Progress, None, None]


def kept(steps: Steps, ledger: Ledger[Tally], name: str) -> Steps:
    """The same steps, begun from a checkpoint and saved to it."""
    with closing(steps), ExitStack() as stack:
        _resume(name, ledger)
        if ledger.done == ledger.pieces:  # so it may be read-only, or shared
            yield from steps
            return
        try:
            stack.enter_context(files.held(name, wait=False))
            _resume(name, ledger)  # Another run may have gone further before it let go.
            if not ledger.done:
                _write(name, _snapshot(ledger))
        except OSError as error:
            raise CheckpointError(f"cannot write checkpoint {name}: {error.strerror}") from None
        yield from _saving(steps, ledger, name)


def _saving(steps: Steps, ledger: Ledger[Tally], name: str) -> Steps:
    """Once work has begun, a save that fails is said and tried again, but stops nothing."""
    # Ctrl-C can land in the middle of a merge, so only snapshots taken between pieces are saved.
    latest = saved = _snapshot(ledger)
    due, failing = perf_counter() + SAVE_SECONDS, False

    def save() -> None:
        nonlocal saved, failing
        try:
            _write(name, latest)
        except OSError as error:
            if not failing:
                say(f"cannot write checkpoint {name}: {error.strerror}; it keeps its last save")
            failing = True
        else:
            if failing:
                say(f"checkpoint {name} is up to date again")
            saved, failing = latest, False

    try:
        for step in steps:
            latest = _snapshot(ledger)
            if latest != saved and perf_counter() >= due:
                due = perf_counter() + SAVE_SECONDS
                save()
            yield step
    finally:
        if latest != saved:
            save()


def _snapshot(ledger: Ledger[Tally]) -> str:
    """The ledger as it stands, as text that later changes to it cannot touch."""
    return json.dumps(
        {
            "question": ledger.job.question,
            "pieces": ledger.pieces,
            "started": ledger.started,
            "unfinished": sorted(ledger.unfinished),
            "total": ledger.total,
            "seconds": ledger.seconds,
            "cpu_seconds": ledger.cpu_seconds,
        }
    )


def _write(name: str, snapshot: str) -> None:
    run = json.loads(snapshot)
    text = json.dumps({"format": FORMAT, "version": VERSION, "sha256": _checksum(run), "run": run})
    files.replace(name, f"{text}\n".encode())


def _resume(name: str, ledger: Ledger[Tally]) -> None:
    """Fills the ledger from the file, if there is one."""
    if not Path(name).is_file():
        return
    run = _read(name)
    if run["question"] != ledger.job.question:
        raise CheckpointError(
            f"checkpoint {name} is for another job: {run['question']}, not {ledger.job.question}"
        )
    if run["pieces"] != ledger.pieces:
        raise CheckpointError(
            f"checkpoint {name} cuts the job differently: into {run['pieces']}, not {ledger.pieces}"
        )
    ledger.started, ledger.unfinished = run["started"], set(run["unfinished"])
    ledger.seconds, ledger.cpu_seconds = run["seconds"], run["cpu_seconds"]
    ledger.total = ledger.job.restore(run["total"]) if ledger.done else None


def _read(name: str) -> Any:
    try:
        stored = json.loads(Path(name).read_bytes())
        ours, version = stored["format"] == FORMAT, stored["version"]
        newer = ours and version > VERSION
        if ours and version == VERSION and stored["sha256"] == _checksum(stored["run"]):
            return stored["run"]
    except OSError as error:
        raise CheckpointError(f"cannot read checkpoint {name}: {error.strerror}") from None
    except (ValueError, KeyError, TypeError, RecursionError):
        newer = False
    if newer:
        raise CheckpointError(f"checkpoint {name} was written by a newer cardwar")
    raise CheckpointError(f"checkpoint {name} is damaged or is not a checkpoint; it is untouched")


def _checksum(run: object) -> str:
    return hashlib.sha256(json.dumps(run, sort_keys=True).encode()).hexdigest()
