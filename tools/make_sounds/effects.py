"""The effects, all in C major. Bells are the child's sound, and a whistle is Pip's."""

from collections.abc import Callable
from functools import partial

import numpy as np

from . import clips
from .clips import Wave
from .toys import Noise, Part, bell, drum, flick, hum, in_a_room, knock, marimba, mix, peep, swish

# In LUFS, all under the voice. What is heard on every flip is the softest.
SLIDES, CARDS, NOTES, TUNES = -32, -27, -24, -22
PEAK = -7
QUALITY = 6


def notes(
    instrument: Callable[[str], Wave], score: str, beat: float, start: float = 0, level: float = 1
) -> list[Part]:
    """One word of the score to a beat: a note, a chord such as C5+E5, or a dot for a rest."""
    return [
        (start + i * beat, level, instrument(note))
        for i, word in enumerate(score.split())
        if word != "."
        for note in word.split("+")
    ]


def snap(noise: Noise, pitch: float) -> Wave:
    return mix(
        (0, 0.35, flick(noise, 2400, 0.005)),
        (0.014, 0.8, flick(noise, 3 * pitch, 0.016)),
        (0.014, 0.9, knock(pitch, 0.018)),
    )


def thump(noise: Noise, pitch: float) -> Wave:
    return mix((0, 1, knock(pitch, 0.032)), (0, 0.35, flick(noise, 800, 0.022)))


def gather(noise: Noise, pitch: float) -> Wave:
    return mix(
        (0, 0.5, swish(noise, 0.3, 3 * pitch, 1.6 * pitch)),
        (0.07, 0.35, swish(noise, 0.24, 4 * pitch, 2 * pitch)),
        (0.26, 0.8, thump(noise, pitch)),
        (0.33, 0.4, thump(noise, 1.1 * pitch)),
    )


def riffle(noise: Noise) -> Wave:
    cards = [
        (0.48 * along**0.8, noise.uniform(0.5, 0.9), flick(noise, 1300 + 1100 * along, 0.005))
        for along in np.linspace(0, 1, 22)
    ]
    return mix(*cards, (0.42, 0.3, swish(noise, 0.17, 1800, 900)), (0.57, 0.8, thump(noise, 440)))


def dealing(noise: Noise) -> Wave:
    """One for you, one for me: the two piles sound a little different."""
    cards = [
        mix((0, 0.3, swish(noise, 0.07, 1200, 2000)), (0.04, 0.8, snap(noise, pitch)))
        for pitch in (440, 523) * 5
    ]
    return mix(*[(0.106 * i, noise.uniform(0.75, 1), card) for i, card in enumerate(cards)])


def roll(noise: Noise) -> Wave:
    strokes = [
        (1.1 * along, (0.3 + 0.7 * along**1.5) * noise.uniform(0.85, 1), drum(noise, ring=0.026))
        for along in np.linspace(0, 1, 24)
    ]
    return mix(*strokes)


def alarm(noise: Noise) -> Wave:
    """Ends on the dominant, so that it asks what comes next."""
    return mix(
        *notes(partial(drum, noise), "G4 G4 G4 . C5", 0.085),
        *notes(marimba, "G5 G5 G5 . G4+D5+G5", 0.085, level=0.55),
        *notes(partial(bell, ring=0.1), "B5 D6 B5 D6 G6", 0.05, 0.34, 0.4),
    )


def win(score: str) -> Wave:
    return mix(
        *notes(partial(bell, ring=0.09), score, 0.075),
        (0, 0.6, marimba(score[0] + "5", 0.08)),
    )


def give(first: str, second: str) -> Wave:
    return mix((0, 0.6, marimba("G4", 0.06)), (0, 0.8, peep(first)), (0.13, 1, peep(second, 0.15)))


def win_war(noise: Noise) -> Wave:
    return mix(
        (0, 0.8, drum(noise)),
        *notes(marimba, "C5 E5 G5 C6 . . C5+G5", 0.07, level=0.7),
        *notes(partial(bell, ring=0.16), ". . G5 C6 E6 G6 C6+E6+C7", 0.07, level=0.55),
    )


def give_war(noise: Noise) -> Wave:
    return mix(
        (0, 0.8, drum(noise)),
        *notes(marimba, "C5 . G4 . C5+E5", 0.12, level=0.6),
        *notes(peep, "C6 C6 A5 C6", 0.12, level=0.7),
        (0.48, 0.8, peep("E6", 0.34)),
    )


def tune_win(noise: Noise) -> Wave:
    """A fanfare that climbs to the top of the glockenspiel."""
    beat = 0.125
    return mix(
        *notes(partial(bell, ring=0.13), "G5 C6 E6 G6 . E6 G6 . A6 . B6 .", beat, level=0.8),
        *notes(marimba, "G4 C5 E5 C5+G5 . . E5+G5 . F5+A5 . D5+G5 . C5+E5+G5", beat, level=0.5),
        *notes(partial(drum, noise), ". . . G4 . . G4 . G4 . G4 G4 C5", beat, level=0.5),
        *notes(partial(bell, ring=0.27), "C6+E6+C7", beat, 12 * beat, 0.55),
        *notes(bell, "E6 G6 C7", 0.07, 14 * beat, 0.22),
    )


def tune_give() -> Wave:
    """Pip whistles a skipping dance, over an oom-pah."""
    beat = 0.105
    return mix(
        *notes(peep, "E6 . E6 C6 . C6 D6 . E6 D6 . G5 A5 . B5 C6 . .", beat, level=0.8),
        *notes(marimba, "C5 . . E5+G5 . . G4 . . D5+F5 . . G4 . . C5 . . C5+E5+G5", beat, 0, 0.5),
        (18 * beat, 0.8, peep("C6", 0.4)),
    )


def tune_tie() -> Wave:
    """The bells call, Pip answers with the same notes, and they end together."""
    beat = 0.15
    return mix(
        *notes(partial(bell, ring=0.14), "C6 D6 E6 . . . . . F6 D6 C6+G6", beat, level=0.7),
        *notes(peep, ". . . . C6 D6 E6 . A5 B5", beat, level=0.7),
        *notes(partial(marimba, ring=0.17), "C5 . G5 . A4 . E5 . F5 G5 C5+G5", beat, level=0.45),
        (10 * beat, 0.55, peep("E6", 0.55)),
    )


def effects() -> dict[int, dict[str, list[Wave]]]:
    """The takes of every effect, by loudness."""
    noise = np.random.default_rng(1)
    chirps = ("G6 G6 A6", "E6 A6", "E6 G6 E6 A6")
    springs = ("C5 G5 C6 C6", "G5 D5 A5 E6", "E5 C6 G5 D6")
    return {
        SLIDES: {"slide": [swish(noise, 0.19, pitch, 1.9 * pitch) for pitch in (850, 1000, 1150)]},
        CARDS: {
            "snap": [snap(noise, pitch) for pitch in (523, 587, 659)],
            "thump": [thump(noise, pitch) for pitch in (349, 392, 440)],
            "gather": [gather(noise, pitch) for pitch in (392, 440)],
            "riffle": [riffle(noise)],
            "dealing": [dealing(noise)],
            "pop": [hum(slide, 0.07) for slide in ("G4 G5 C6", "A4 A5 D6")],
            "step": [marimba("C5", 0.08)],
        },
        NOTES: {
            "win": [win(score) for score in ("C6 E6 G6", "G5 C6 E6", "E6 G6 C7")],
            "give": [give(*pair) for pair in (("C6", "C6"), ("A5", "C6"), ("D6", "D6"))],
            "chirp": [mix(*notes(partial(peep, seconds=0.065), s, 0.085)) for s in chirps],
            "giggle": [hum(slide, 0.38, wobble=0.13) for slide in springs],
            "yes": [mix(*notes(marimba, "G5 C6+E6", 0.12), (0.12, 0.4, bell("C7", 0.1)))],
            "hmm": [mix((0, 0.8, hum("D5 C5", 0.15)), (0.17, 1, hum("C5 C5 D5 G5 G5", 0.32)))],
            "sparkle": [mix(*notes(partial(bell, ring=0.12), "C6 G6 E6 A6 G6 D7 C7 E7", 0.055))],
            "roll": [roll(noise)],
        },
        TUNES: {
            "alarm": [alarm(noise)],
            "win-war": [win_war(noise)],
            "give-war": [give_war(noise)],
            "tune-win": [tune_win(noise)],
            "tune-give": [tune_give()],
            "tune-tie": [tune_tie()],
        },
    }


def make() -> None:
    for lufs, group in effects().items():
        for name, takes in group.items():
            for i, take in enumerate(takes):
                wave = take if lufs <= CARDS else in_a_room(take)
                wave = clips.trimmed(clips.filtered(wave, "highpass", 200), -42)
                wave = clips.levelled(clips.faded(wave, 0.001, 0.03), lufs, PEAK)
                clips.write(wave, clips.FOLDER / f"{name}-{i}.mp3", QUALITY)
