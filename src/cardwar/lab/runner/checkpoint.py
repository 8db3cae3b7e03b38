"""A ledger on disk: one JSON object with a version and a checksum, replaced atomically."""

import hashlib
import json
from pathlib import Path
from typing import Any

from cardwar.lab.runner.files import replace_text
from cardwar.lab.runner.job import CheckpointError, Tally
from cardwar.lab.runner.ledger import Ledger

FORMAT = "cardwar checkpoint"
VERSION = 1


def snapshot(ledger: Ledger[Tally]) -> str:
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


def save(name: str, state: str) -> None:
    run = json.loads(state)
    text = json.dumps({"format": FORMAT, "version": VERSION, "sha256": _checksum(run), "run": run})
    try:
        replace_text(name, text + "\n")
    except OSError as error:
        raise CheckpointError(f"cannot write checkpoint {name}: {error.strerror}") from None


def resume(name: str, ledger: Ledger[Tally]) -> None:
    """Fills a new ledger from the file, if there is one."""
    if not Path(name).exists():
        return
    run = _read(name)
    if run["question"] != ledger.job.question:
        raise CheckpointError(
            f"checkpoint {name} is for another job: {run['question']}, not {ledger.job.question}"
        )
    if run["pieces"] != ledger.pieces:
        raise CheckpointError(
            f"checkpoint {name} cuts the job into {run['pieces']} pieces, not {ledger.pieces}"
        )
    ledger.started, ledger.unfinished = run["started"], set(run["unfinished"])
    ledger.seconds, ledger.cpu_seconds = run["seconds"], run["cpu_seconds"]
    if ledger.done:
        ledger.total = ledger.job.restore(run["total"])


def _read(name: str) -> Any:
    try:
        stored = json.loads(Path(name).read_bytes())
        ours, version = stored["format"] == FORMAT, stored["version"]
        newer = ours and version > VERSION
        if ours and version == VERSION and stored["sha256"] == _checksum(stored["run"]):
            return stored["run"]
    except OSError as error:
        raise CheckpointError(f"cannot read checkpoint {name}: {error.strerror}") from None
    except (ValueError, KeyError, TypeError):
        newer = False
    if newer:
        raise CheckpointError(f"checkpoint {name} was written by a newer cardwar")
    raise CheckpointError(f"checkpoint {name} is damaged or is not a checkpoint; it is untouched")


def _checksum(run: object) -> str:
    return hashlib.sha256(json.dumps(run, sort_keys=True).encode()).hexdigest()
