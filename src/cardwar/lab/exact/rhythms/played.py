"""The loop that one game falls into, found by playing it."""

from collections.abc import Container, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from cardwar.engine.deals import Pile
from cardwar.errors import CardwarError
from cardwar.game import Game
from cardwar.lab import jit
from cardwar.lab.exact.rhythms.pattern import layers
from cardwar.lab.exact.rhythms.words import Kind, kind_of, shortest, standard
from cardwar.lab.exact.study import study_rules
from cardwar.lab.trace import trace
from cardwar.rules import MAX_FLIPS, Pickup


class Loop(NamedTuple):
    lead_in: int  # flips before the first position that recurs
    length: int
    word: str  # in its standard form, so A may be either player
    kind: Kind
    categories: dict[int, int]  # by card


def follow(piles: Sequence[Pile], pickup: Pickup, max_flips: int) -> Loop | None:
    """The loop, or None if the game ends."""
    if isinstance(piles, str):
        raise CardwarError("piles are lists of ranks or cards; cardwar.lab.reading reads text")
    if len(piles) != 2:
        raise CardwarError(f"rhythms and categories need two piles, not {len(piles)}")
    rules = study_rules(2, pickup)  # The piles take the place of its deck.
    game = Game(rules=rules, piles=piles, max_flips=MAX_FLIPS)
    cards = sorted((card for hand in game.hands for card in hand.draw), key=lambda card: card.rank)
    for card, following in pairwise(cards):
        if card.rank == following.rank:
            raise CardwarError(
                f"rhythms and categories need cards with no ties, but {card.rank_name} repeats"
            )
    found = trace(piles, rules, max_flips=max_flips)
    if found.result == "cut-off":
        raise CardwarError(f"the game neither ends nor repeats within {found.flips:,} flips")
    if found.period is None:
        return None
    for _ in range(found.flips - found.period):
        game.flip()
    return _describe(game, found.period, [card.rank for card in cards])


def stray_word(
    cards: int, pickup: Pickup, lengths: Container[int], seeds: Iterable[int]
) -> str | None:
    """The word of the first shuffled deal to fall into a loop that has none of these lengths."""
    rules = study_rules(cards, pickup)
    gear = jit.choose(0)  # A stray loop usually turns up at once.
    for seed in seeds:
        found = trace(None, rules, seed=seed, gear=gear)
        if found.period is not None and found.period not in lengths:
            piles = [hand.draw for hand in Game(seed, rules).hands]
            if loop := follow(piles, pickup, found.flips):
                return loop.word
    return None


def _describe(game: Game, length: int, cards: list[int]) -> Loop:
    lead_in, winners, wins = game.flips, [], set()
    place = {card: index for index, card in enumerate(cards)}
    for _ in range(length):
        flip = game.flip()
        first, second = (place[card.rank] for card in flip.pot)
        wins.add((second, first) if flip.winner else (first, second))
        winners.append("B" if flip.winner else "A")
    word = standard(shortest("".join(winners)))
    categories = dict(zip(cards, layers(len(cards), wins) or (), strict=True))
    return Loop(lead_in, length, word, kind_of(word, len(cards)), categories)
