"""Trimming, levelling and MP3, alike for the voice and the effects."""

import subprocess
from pathlib import Path
from typing import Literal

import numpy as np
import pyloudnorm
from numpy.typing import NDArray
from scipy import ndimage, signal

Wave = NDArray[np.float64]

RATE = 24_000
FOLDER = Path(__file__).parents[2] / "web/sounds"


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def filtered(wave: Wave, kind: Literal["lowpass", "highpass"], hertz: float) -> Wave:
    return np.asarray(signal.sosfilt(signal.butter(2, hertz, kind, fs=RATE, output="sos"), wave))


def faded(wave: Wave, rise: float, fall: float) -> Wave:
    """The wave with both edges brought to zero, so that neither clicks."""
    time = np.arange(len(wave)) / RATE
    ramp = np.minimum(np.minimum(time / rise, time[::-1] / fall), 1)
    return np.asarray(wave * np.sin(ramp * np.pi / 2) ** 2)


def trimmed(wave: Wave, floor: float) -> Wave:
    """The wave without the ends that are `floor` decibels or more below its loudest moment."""
    power = ndimage.uniform_filter1d(wave**2, samples(0.01))
    first, last = np.flatnonzero(power > power.max() * gain(floor) ** 2)[[0, -1]]
    return wave[max(first - samples(0.005), 0) : last + samples(0.02)]


def loudness(wave: Wave) -> float:
    """In LUFS. The meter needs 0.4 s, so a shorter sound is measured with silence after it."""
    padded = np.pad(wave, (0, max(samples(0.5) - len(wave), 0)))
    return float(pyloudnorm.Meter(RATE).integrated_loudness(padded))


def levelled(wave: Wave, lufs: float, peak: float) -> Wave:
    """The wave at this loudness, eased down around any sample above `peak` decibels."""
    for _ in range(3):
        wave = wave * gain(lufs - loudness(wave))
        room = gain(peak) / np.maximum(np.abs(wave), gain(peak))
        span = samples(0.008)
        wave = wave * ndimage.uniform_filter1d(ndimage.minimum_filter1d(room, span + 1), span)
    return wave


def write(wave: Wave, path: Path, quality: float) -> None:
    """Save as MP3 at a variable bit rate: LAME's quality 0 is the best, and 9 the smallest."""
    source = f"-f f64le -ar {RATE} -ac 1 -i -"
    target = f"-q:a {quality} -cutoff 10000 -id3v2_version 0 -bitexact -f mp3 -y"
    command = ["ffmpeg", "-v", "error", *source.split(), *target.split(), str(path)]
    subprocess.run(command, input=wave.tobytes(), check=True)


def read(path: Path, rate: int = RATE) -> Wave:
    command = ["ffmpeg", "-v", "error", "-i", str(path), "-ar", str(rate), "-f", "f64le", "-"]
    return np.frombuffer(subprocess.check_output(command), dtype=np.float64)
