from collections import Counter
from itertools import permutations

import twin
from hypothesis import given
from hypothesis import strategies as st

from cardwar import Game
from cardwar.engine.generator import below, new_generator, shuffle


def chi_square(counts, cells):
    expected = sum(counts.values()) / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


def test_the_generators_first_words():
    generator = new_generator(1)
    assert [below(generator, 2**32) for _ in range(3)] == [2693262067, 11749833, 2265367787]


@given(twin.seeds, st.integers(1, 10_000))
def test_below_scales_one_word(seed, bound):
    generator, naive = new_generator(seed), twin.Mulberry(seed)
    for _ in range(150):  # more than two batches
        assert below(generator, bound) == naive.next() * bound // 2**32 < bound


@given(twin.seeds, st.integers(0, 9), st.integers(0, 20))
def test_a_shuffle_keeps_to_its_stretch(seed, start, size):
    cards, stop = list(range(30)), start + size
    generator, naive = new_generator(seed), twin.Mulberry(seed)
    shuffle(generator, cards, start, stop)
    assert cards == [*range(start), *naive.shuffled(range(start, stop)), *range(stop, 30)]
    assert below(generator, 2**32) == naive.next()


def test_every_order_of_four_cards_is_equally_likely():
    counts = Counter()
    for seed in range(24_000):
        cards = [0, 1, 2, 3]
        shuffle(new_generator(seed), cards, 0, 4)
        counts[tuple(cards)] += 1
    # The 0.1% and 99.9% points for 23 degrees of freedom.
    assert 7.5 < chi_square(counts, list(permutations(range(4)))) < 49.7


def test_every_card_is_equally_likely_in_every_place():
    counts = Counter()
    for seed in range(1, 2601):
        first, second = Game(seed).hands
        counts.update(enumerate(card.number for card in first.draw + second.draw))
    cells = [(place, card) for place in range(52) for card in range(52)]
    # Each deal fills every row and column once, so 51/52 of the sum has 51 x 51 degrees of freedom.
    assert 2384 < chi_square(counts, cells) * 51 / 52 < 2830
