"""The walk back through paired positions, which stand for all deals. A kernel.

In a paired position each pile is, from the bottom, pairs as a flip leaves them; in an odd deck one
pile also has a loose card on top. Every deal is paired once its first lap is over. A move takes
back the flips between two paired positions: one in an odd deck, and two in an even deck.
docs/methods.md has the argument.
"""

from cardwar.lab.exact.walk.longest import keep_longest
from cardwar.lab.exact.walk.orders import as_pair, beats, note, numberings
from cardwar.lab.exact.walk.uneven import walk_uneven
from cardwar.lab.exact.walk.workspace import (
    CARD,
    INDEX,
    MAX_LENGTH,
    MOVE,
    NO_GATE,
    PAIRS,
    TAPE,
    Deck,
    Stretch,
    Workspace,
)

DEAD_END = -1

# A set of moves has two bits for each player, the one who won the last flip.
SAME, SWITCHED = 1, 2  # who won the flip before it; in an odd deck, always SAME
EVERY_MOVE = 0b1111


def walk(deck: Deck, space: Workspace, sizes: Stretch, allowed: int, first_owned: int) -> None:
    """Tallies the position at the start of the tape, under order 0, and all that lead to it.

    Only the `allowed` moves are taken from the start. Orders lower on the stack than `first_owned`
    are shared with other pieces, one of which tallies them.
    """
    deck = Deck(deck.cards & CARD, deck.loser_first, deck.positions)
    moves, waiting, order = space.moves, 0, 0
    one, other = (0, sizes[0] & CARD), (TAPE, TAPE + (sizes[1] & CARD))
    while True:
        if order > DEAD_END:
            if order >= first_owned:
                _tally(deck, space, one, other, order)
            waiting = _offer_moves(deck, space, waiting, one, other, order, allowed)
            waiting = _offer_moves(deck, space, waiting, other, one, order, allowed >> 2)
            allowed = EVERY_MOVE
        if not waiting:
            return
        waiting = (waiting - MOVE) & INDEX
        one, other = _pile(moves, waiting), _pile(moves, waiting + 2)
        order, kind = moves[waiting + 4] & INDEX, moves[waiting + 5]
        one, other = _take_back(deck, space.tape, one, other)
        if not deck.cards & 1:
            one, other = (one, other) if kind == SAME else (other, one)
            one, other = _take_back(deck, space.tape, one, other)
        order = _pair_up(deck, space, order, one)
        if order > DEAD_END:
            order = _pair_up(deck, space, order, other)


def _offer_moves(
    deck: Deck,
    space: Workspace,
    waiting: int,
    winner: Stretch,
    loser: Stretch,
    order: int,
    allowed: int,
) -> int:
    """Stacks the moves in which `winner` won the last flip, bar those known to be impossible.

    Which are possible is a toss-up, so a branch would be mispredicted half of the time. Instead
    each move is written regardless, and is written over unless `waiting` moves past it.
    """
    same = allowed & (winner[1] - winner[0] >= 2)
    if not deck.cards & 1:
        high, low = _pair_at(deck, space.tape, winner[0])
        next_high, next_low = _pair_at(deck, space.tape, winner[0] + 2)
        their_high, their_low = _pair_at(deck, space.tape, loser[0])
        switched = (allowed >> 1) & (winner[1] > winner[0]) & (loser[1] > loser[0])
        switched &= _may_pair(deck, space, order, high, their_low)
        switched &= _may_pair(deck, space, order, low, their_high)
        _write_move(space.moves, waiting, winner, loser, order, SWITCHED)
        waiting += MOVE * switched
        same &= winner[1] - winner[0] >= 4
        same &= _may_pair(deck, space, order, high, next_high)
        same &= _may_pair(deck, space, order, low, next_low)
    _write_move(space.moves, waiting, winner, loser, order, SAME)
    return waiting + MOVE * same


def _write_move(
    moves: list[int], at: int, winner: Stretch, loser: Stretch, order: int, kind: int
) -> None:
    moves[at], moves[at + 1] = winner
    moves[at + 2], moves[at + 3] = loser
    moves[at + 4], moves[at + 5] = order, kind


def _pile(moves: list[int], at: int) -> Stretch:
    return moves[at] & INDEX, moves[at + 1] & INDEX


def _pair_at(deck: Deck, tape: list[int], place: int) -> tuple[int, int]:
    """The high and the low card of the pair that starts at `place`."""
    return as_pair(deck, tape[place] & CARD, tape[place + 1] & CARD)


def _may_pair(deck: Deck, space: Workspace, order: int, under: int, over: int) -> int:
    high, low = as_pair(deck, under, over)
    return beats(space.below, order, low, high) ^ 1


def _take_back(
    deck: Deck, tape: list[int], winner: Stretch, loser: Stretch
) -> tuple[Stretch, Stretch]:
    tape[winner[1]], tape[loser[1]] = _pair_at(deck, tape, winner[0])
    return (winner[0] + 2, winner[1] + 1), (loser[0], loser[1] + 1)


def _pair_up(deck: Deck, space: Workspace, order: int, pile: Stretch) -> int:
    """The order in which the pile's top two cards are a pair, unless the top one is loose."""
    if pile[1] & 1:
        return order
    high, low = _pair_at(deck, space.tape, (pile[1] - 2) & INDEX)
    if beats(space.below, order, high, low):
        return order
    if beats(space.below, order, low, high) or not _admit(space, order + 1):
        return DEAD_END
    note(deck.cards, space, order, high, low)
    return order + 1


def _admit(space: Workspace, order: int) -> bool:
    """Whether a new order at this height of the stack belongs to this piece."""
    if space.gate[order] == NO_GATE:
        return True
    space.arrivals[order] += 1
    # Plain turn-taking would fall in step with the walk, and give one piece every first child.
    return (space.arrivals[order].bit_count() & 1) == space.gate[order]


def _tally(deck: Deck, space: Workspace, one: Stretch, other: Stretch, order: int) -> None:
    # Each flip taken back has used up two places, and the first lap is half the deck.
    length = ((one[0] + other[0] - TAPE + deck.cards) >> 1) & INDEX
    if length + deck.cards >= MAX_LENGTH:
        raise OverflowError("a game is too long")
    even = other if one[1] & 1 else one
    pairs = ((even[1] - even[0]) >> 1) & CARD
    space.ended[length * PAIRS + pairs] += numberings(deck.cards, space, order)
    keep_longest(deck, space, one, other, order, length)
    if deck.positions:
        for _ in range(2):
            if not one[1] & 1:
                walk_uneven(deck, space, one, other, order)
            one, other = other, one
