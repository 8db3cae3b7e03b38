"""The instruments: a toy box of sines and filtered noise. Notes are named as "C5"."""

from collections.abc import Sequence

import numpy as np
from scipy import signal

from .clips import RATE, Wave, faded, filtered, samples

Noise = np.random.Generator
Part = tuple[float, float, Wave]  # when it starts, how strong it is, and the sound


def hertz(note: str) -> float:
    semitones = "C.D.EF.G.A.B".index(note[0]) + 12 * int(note[1]) - 57
    return float(440 * 2 ** (semitones / 12))


def mix(*parts: Part) -> Wave:
    whole = np.zeros(max(samples(start) + len(wave) for start, _, wave in parts))
    for start, strength, wave in parts:
        whole[samples(start) :][: len(wave)] += strength * wave
    return whole


def _clock(seconds: float) -> Wave:
    return np.arange(samples(seconds)) / RATE


def _glide(pitches: Sequence[float], seconds: float) -> Wave:
    """A pitch for every sample, passing evenly through these."""
    places = np.linspace(0, seconds, len(pitches))
    return np.exp(np.interp(_clock(seconds), places, np.log(pitches)))


def _phase(pitch: Wave) -> Wave:
    return 2 * np.pi * np.cumsum(pitch) / RATE


def _struck(pitch: float, ring: float, modes: Sequence[tuple[float, float, float]]) -> Wave:
    """Each mode has a pitch, a strength and a life, as multiples of the lowest's."""
    time = _clock(6 * ring)
    wave = np.zeros_like(time)
    for ratio, strength, life in modes:
        if pitch * ratio < 7000:
            wave += (
                strength * np.sin(2 * np.pi * pitch * ratio * time) * np.exp(-time / ring / life)
            )
    return faded(wave, 0.003, ring)


def marimba(note: str, ring: float = 0.11) -> Wave:
    return _struck(hertz(note), ring, [(1, 1, 1), (2, 0.2, 0.6), (4, 0.3, 0.3), (9.9, 0.06, 0.1)])


def bell(note: str, ring: float = 0.2) -> Wave:
    """A glockenspiel, with a soft beater."""
    return _struck(hertz(note), ring, [(1, 1, 1), (2.76, 0.14, 0.3), (5.4, 0.05, 0.12)])


def knock(pitch: float, ring: float) -> Wave:
    """Something light landing on a table."""
    return _struck(pitch, ring, [(1, 1, 1), (1.6, 0.7, 0.7), (2.3, 0.45, 0.5), (3.6, 0.2, 0.3)])


def _hiss(noise: Noise, seconds: float, centre: float) -> Wave:
    wave = filtered(noise.standard_normal(samples(seconds)), "highpass", centre * 0.6)
    wave = filtered(filtered(wave, "lowpass", centre * 1.5), "lowpass", 4500)
    return np.asarray(wave / wave.std())


def flick(noise: Noise, centre: float, ring: float) -> Wave:
    """The edge of a card."""
    wave = _hiss(noise, 6 * ring, centre) * np.exp(-_clock(6 * ring) / ring)
    return faded(wave, 0.0015, ring)


def swish(noise: Noise, seconds: float, start: float, end: float) -> Wave:
    """Card over felt: a grainy hiss whose centre moves from one pitch to another."""
    along = _clock(seconds) / seconds
    wave = _hiss(noise, seconds, start) * (1 - along) + _hiss(noise, seconds, end) * along
    grain = np.interp(along, np.linspace(0, 1, 24), noise.uniform(0.7, 1, 24))
    return np.asarray(wave * grain * np.sin(np.pi * along**0.6) ** 2)


def drum(noise: Noise, note: str = "G4", ring: float = 0.04) -> Wave:
    """A small drum with a loose snare, tuned high enough for a phone."""
    time = _clock(6 * ring)
    phase = _phase(hertz(note) * (1 + 0.25 * np.exp(-time / 0.012)))
    skin = np.sin(phase) + 0.5 * np.sin(1.59 * phase) * np.exp(-time / ring)
    head = faded(skin * np.exp(-time / ring), 0.002, ring)
    return mix((0, 1, head), (0, 0.45, flick(noise, 1700, 0.8 * ring)))


def peep(note: str, seconds: float = 0.09) -> Wave:
    """Pip's whistle, which scoops up to its note and warbles if held."""
    time = _clock(seconds)
    warble = 0.02 * np.sin(2 * np.pi * 13 * time) * np.clip(time / 0.1 - 0.8, 0, 1)
    phase = _phase(hertz(note) * (1 - 0.28 * np.exp(-time / 0.018) + warble))
    return faded(np.sin(phase) + 0.12 * np.sin(2 * phase), 0.012, seconds * 0.55)


def hum(notes: str, seconds: float, wobble: float = 0) -> Wave:
    """A round tone sliding through some notes. With a wobble it is a spring."""
    time = _clock(seconds)
    spring = 1 + wobble * np.sin(2 * np.pi * 17 * time) * np.exp(-1.5 * time / seconds)
    phase = _phase(_glide([hertz(note) for note in notes.split()], seconds) * spring)
    wave = np.sin(phase) + 0.35 * np.sin(2 * phase) + 0.12 * np.sin(3 * phase)
    return faded(wave, min(0.015, seconds / 12), seconds * 0.6)


def in_a_room(wave: Wave) -> Wave:
    """With a little echo, so that notes bloom instead of beeping."""
    time = _clock(0.4)
    echo = _hiss(np.random.default_rng(0), 0.4, 1200) * np.exp(-time / 0.07) * (time > 0.012)
    return mix((0, 1, wave), (0, 0.12, signal.fftconvolve(wave, echo / np.linalg.norm(echo))))
