"""Mulberry32 and its shuffle. Frozen: every shared link depends on each draw."""

from collections.abc import MutableSequence

Buffer = MutableSequence[int]

MAX_SEED = 0xFFFFFFFF


def next_word(generator: Buffer) -> int:
    """Advance the state, `generator[0]`, and give 32 random bits."""
    state = (generator[0] + 0x6D2B79F5) & 0xFFFFFFFF
    generator[0] = state
    mixed = ((state ^ state >> 15) * (state | 1)) & 0xFFFFFFFF
    mixed ^= (mixed + (mixed ^ mixed >> 7) * (mixed | 61)) & 0xFFFFFFFF
    return mixed ^ mixed >> 14


def below(generator: Buffer, bound: int) -> int:
    """A random number from 0 to `bound - 1`."""
    return next_word(generator) * bound >> 32


def shuffle(generator: Buffer, cards: Buffer, start: int, stop: int) -> None:
    """Shuffle `cards[start:stop]` in place."""
    for last in range(stop - 1, start, -1):
        other = start + below(generator, last - start + 1)
        cards[last], cards[other] = cards[other], cards[last]
