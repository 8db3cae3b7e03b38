"""Words of winners, such as AABB: player 1 wins two flips, then player 2 wins two."""

from collections.abc import Iterator
from itertools import combinations
from typing import Literal

Kind = Literal["spivey", "new"]
KINDS: dict[str, Kind] = {"spivey": "spivey", "new": "new"}
OF_KIND = {None: "", "spivey": " of Spivey's kind", "new": " of a new kind"}

_SWAP = str.maketrans("AB", "BA")


def mirrored(word: str) -> str:
    return word.translate(_SWAP)


def rotations(word: str) -> list[str]:
    return [word[start:] + word[:start] for start in range(len(word))]


def shortest(word: str) -> str:
    """The shortest word that repeats to make this one."""
    return word[: (word + word).index(word, 1)]


def standard(word: str) -> str:
    """The one name for a word, wherever it is begun and whichever player is A."""
    return min(rotations(word) + rotations(mirrored(word)))


def spivey_word(cards: int) -> str:
    """Alternate runs, as long as the largest power of 2 that divides the deck."""
    run = cards & -cards
    return "A" * run + "B" * run


def new_word(cards: int) -> str:
    """The simplest word known to give loops of another kind."""
    run = cards & -cards
    return standard(shortest("A" * run + "BA" * run + "B" * run))


def kind_of(word: str, cards: int) -> Kind:
    return "spivey" if word == spivey_word(cards) else "new"


def every_word(max_letters: int) -> Iterator[str]:
    """Each standard word that is no repeat of a shorter one and gives both players as many wins."""
    for letters in range(2, max_letters + 1, 2):
        # A standard word starts with A and ends with B.
        for places in combinations(range(1, letters - 1), letters // 2 - 1):
            spelling = ["A", *"B" * (letters - 1)]
            for place in places:
                spelling[place] = "A"
            word = "".join(spelling)
            if _starts_its_longest_run(word) and word == shortest(word) == standard(word):
                yield word


def _starts_its_longest_run(word: str) -> bool:
    """A quick test that most words fail."""
    longer = word.index("B") + 1
    return "A" * longer not in word and "B" * longer not in word
