"""Mulberry32 and its shuffle. Frozen: every shared link depends on each draw.

A word depends only on the seed and on how many came before it, so a generator makes a batch at a
time, which a compiler can do with vector instructions.
"""

from collections.abc import MutableSequence

Buffer = MutableSequence[int]

BATCH = 64

# Places in a generator. The batch comes first.
STATE, DRAWN = BATCH, BATCH + 1


def new_generator(seed: int = 0) -> Buffer:
    generator = [0] * (BATCH + 2)
    restart(generator, seed)
    return generator


def restart(generator: Buffer, seed: int) -> None:
    generator[STATE] = seed
    generator[DRAWN] = 0


def make_batch(generator: Buffer) -> None:
    state = generator[STATE]
    for place in range(BATCH):
        state += 0x6D2B79F5
        low = state & 0xFFFFFFFF
        mixed = ((low ^ low >> 15) * (low | 1)) & 0xFFFFFFFF
        mixed ^= (mixed + (mixed ^ mixed >> 7) * (mixed | 61)) & 0xFFFFFFFF
        generator[place] = mixed ^ mixed >> 14
    generator[STATE] = state & 0xFFFFFFFF


def below(generator: Buffer, bound: int) -> int:
    """A random number from 0 to `bound - 1`, from the next 32 random bits."""
    drawn = generator[DRAWN]
    generator[DRAWN] = drawn + 1
    place = drawn & (BATCH - 1)
    if not place:
        make_batch(generator)
    return generator[place] * bound >> 32


def shuffle(generator: Buffer, cards: Buffer, start: int, stop: int) -> None:
    """Shuffle `cards[start:stop]` in place."""
    last = stop - 1
    while last > start:
        other = start + below(generator, last - start + 1)
        cards[last], cards[other] = cards[other], cards[last]
        last -= 1
