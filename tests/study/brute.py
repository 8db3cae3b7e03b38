"""The slow, sure way: play every game through the game's own flip rule."""

from collections import Counter
from functools import cache
from itertools import permutations

from cardwar import Game
from cardwar.lab.exact.study import read_pickup, study_rules


def game_of(piles, pickup):
    cards = len(piles[0]) + len(piles[1])
    return Game(rules=study_rules(cards, read_pickup(pickup)), piles=piles)


def piles_of(game):
    return tuple(tuple(card.rank for card in hand.draw) for hand in game.hands)


def length_of(piles, pickup):
    game = game_of(piles, pickup)
    assert game.play().reason == "all-cards"
    return game.flips


def is_deal(piles):
    return len(piles[0]) - len(piles[1]) in (0, 1)


@cache
def fates(cards, pickup):
    """For every position, the flips that it has left, or the set of positions that it loops in."""
    known = {}
    for deck in permutations(range(1, cards + 1)):
        for size in range(1, cards):
            _follow((deck[:size], deck[size:]), pickup, known)
    return known


def _follow(piles, pickup, known):
    if piles in known:
        return
    game, path = game_of(piles, pickup), []
    while all(piles) and piles not in known and piles not in path:
        path.append(piles)
        game.flip()
        piles = piles_of(game)
    fate = frozenset(path[path.index(piles) :]) if piles in path else known.get(piles, 0)
    for earlier in reversed(path):
        fate = known[earlier] = fate + 1 if isinstance(fate, int) else fate


def tally(cards, pickup, positions):
    """How many starts meet each fate."""
    return Counter(
        fate for piles, fate in fates(cards, pickup).items() if positions or is_deal(piles)
    )
