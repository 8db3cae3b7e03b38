"""How many games make a piece of a job. Stored checkpoints depend on these numbers."""

from cardwar.rules import NO_LIMIT, Rules, deck_size, shuffles

PIECE_FLIPS = 20_000_000
LEAST_PIECES = 16


def most_flips(rules: Rules, max_flips: int) -> int:
    return max_flips if rules.limit == NO_LIMIT else min(max_flips, rules.limit)


def usual_flips(rules: Rules, max_flips: int) -> int:
    """A guess at the work in one game, in flips."""
    cards, most = deck_size(rules), most_flips(rules, max_flips)
    if not shuffles(rules) and rules.limit != NO_LIMIT:
        return cards + most  # a game that would loop goes all the way
    return cards + min(most, cards * cards // 7)


def piece_size(games: int, flips_each: int) -> int:
    return max(1, min(PIECE_FLIPS // flips_each, games // LEAST_PIECES))
