"""Options that make no sense together, each with the line that says so."""

from collections.abc import Iterator

from cardwar.rules.choices import MAX_CARDS, RANKS, Wins
from cardwar.rules.presets import Rules, deck_size, pickups
from cardwar.rules.variants import VARIANTS, cards_up
from cardwar.text import Message


def conflicts(rules: Rules) -> Iterator[Message]:
    yield from _in_the_deck(rules)
    yield from _in_scoring(rules)
    if (orders := len(pickups(rules))) != rules.seats:
        yield Message("refused.pickups", orders=orders, seats=rules.seats)


def _in_the_deck(rules: Rules) -> Iterator[Message]:
    cards = deck_size(rules)
    if not 2 <= cards <= MAX_CARDS:
        yield Message("refused.deck-size", most=MAX_CARDS, cards=cards)
    if cards < rules.seats:
        yield Message("refused.seats", cards=cards, seats=rules.seats)
    if rules.ranks > 13 and not rules.numbers:
        yield Message("refused.many-ranks")
    if rules.lowest != 1 and not rules.numbers:
        yield Message("refused.lowest")
    if (last := rules.lowest + rules.ranks - 1) not in RANKS:
        yield Message("refused.last-number", most=RANKS[-1], last=last)


def _in_scoring(rules: Rules) -> Iterator[Message]:
    compare, variant = rules.compare, VARIANTS[rules.compare]
    if (up := cards_up(rules)) not in variant.cards_up:
        least, most = min(variant.cards_up), max(variant.cards_up)
        key = "refused.up" if least == most else "refused.up-either"
        yield Message(key, compare=compare, least=least, count=most, up=up)
    if rules.wins == Wins.LOW and rules.jokers:
        yield Message("refused.low-jokers")
    if rules.wins == Wins.LOW and rules.low_beats_top:
        yield Message("refused.low-twice")
    if variant.ranks is None:
        return
    if not rules.numbers:
        yield Message("refused.needs-numbers", compare=compare)
    if rules.jokers:
        yield Message("refused.jokers", compare=compare)
    if rules.low_beats_top:
        yield Message("refused.low-beats-top", compare=compare)
    for rank in (rules.lowest, rules.lowest + rules.ranks - 1):
        yield from cannot_score(rules, rank)


def cannot_score(rules: Rules, rank: int) -> Iterator[Message]:
    ranks = VARIANTS[rules.compare].ranks
    if ranks is not None and rank not in ranks:
        key, bound = (
            ("refused.below", ranks[0]) if rank < ranks[0] else ("refused.above", ranks[-1])
        )
        yield Message(key, compare=rules.compare, bound=bound, rank=rank)
