"""Pip's lines: each is taken again until Whisper hears it right. A good clip is kept."""

import re
import runpy
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import parselmouth
from scipy import signal

from . import clips, heard, models
from .clips import Wave

SCRIPT = Path(__file__).parents[2] / "src/cardwar/text/en/voice.py"

LIFT = 1.16  # two and a half semitones
LENGTH = 1.08  # unhurried, for a small child
PITCH = 280  # hertz: takes near it are preferred, so that Pip stays one character
LOUDNESS, PEAK = -18, -3
QUALITY = 7.5
ROUNDS, TAKES = 3, 6
LONGEST_COUNT = 0.49  # seconds: the next card is about to land


def make() -> None:
    lines = {
        f"{occasion}-{i}": line
        for occasion, choices in runpy.run_path(str(SCRIPT))["LINES"].items()
        for i, line in enumerate(choices)
    }
    record = heard.load()
    for clip in record.keys() - lines.keys():
        (clips.FOLDER / f"{clip}.mp3").unlink(missing_ok=True)
        del record[clip]
    heard.save(record)
    misheard = []
    for clip, line in lines.items():
        path = clips.FOLDER / f"{clip}.mp3"
        if heard.is_right(path, line, record):
            continue
        if hearing := _record(line, path):
            record[clip] = hearing
            heard.save(record)
        else:
            misheard.append(f"{clip}: {line}")
    if misheard:
        sys.exit("\n".join(["Never heard right, so run again or reword:", *misheard]))


def _record(line: str, path: Path) -> heard.Hearing | None:
    """Save the first take that every listener hears right, if there is one."""
    longest = LONGEST_COUNT if path.stem.startswith("count-") else np.inf
    with TemporaryDirectory() as folder:
        trial = Path(folder, path.name)
        for take in _takes(line, longest):
            clips.write(take, trial, QUALITY)
            hearings = []
            for listener in heard.LISTENERS:
                hearings.append(models.listen(trial, listener))
                print(f"{path.stem}, {listener}: {hearings[-1]}", flush=True)
                if not heard.sounds_like(hearings[-1], line):
                    break
            else:
                shutil.copyfile(trial, path)
                return {"heard": hearings, "sha256": heard.digest(path)}
    return None


def _takes(line: str, longest: float) -> Iterator[Wave]:
    """The liveliest few of each round, hurried until they last at most `longest` seconds.

    After the first round, a comma parts words that run together at an s.
    """
    length = LENGTH
    line = re.sub(r"[!?] ", "; ", line)  # this voice runs on past any other stop
    for _ in range(ROUNDS):
        takes: list[Wave] = []
        while len(takes) < TAKES:
            take = _finished(models.speak(line, LIFT, length))
            if len(take) / clips.RATE <= longest:
                takes.append(take)
            else:
                length *= 0.97
        yield from sorted(takes, key=_liveliness, reverse=True)[: TAKES // 2]
        line = line.replace("Ace beats", "Ace, beats").replace("beats six", "beats, six")


def _finished(take: Wave) -> Wave:
    dull = signal.filtfilt(*signal.butter(2, 5000, fs=clips.RATE), take)
    take = clips.filtered((take + dull) / 2, "highpass", 120)  # a softer s, and no rumble
    return clips.levelled(clips.faded(clips.trimmed(take, -36), 0.004, 0.025), LOUDNESS, PEAK)


def _liveliness(take: Wave) -> float:
    """The range of the melody in semitones, up to ten, less its distance from Pip's pitch."""
    track = parselmouth.Sound(take, clips.RATE).to_pitch(pitch_floor=150, pitch_ceiling=600)
    hertz = track.selected_array["frequency"]
    if not hertz.any():
        return -np.inf
    low, middle, high = np.percentile(12 * np.log2(hertz[hertz > 0] / PITCH), [10, 50, 90])
    return float(min(high - low, 10) - 1.5 * abs(middle))
