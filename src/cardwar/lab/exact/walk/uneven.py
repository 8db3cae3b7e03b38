"""The walk back from a paired position to those whose piles start unequal. A kernel.

The long pile's top cards have never been played, so they need not form pairs, and nothing that
goes back on top of it matters again. What does matter is little: the high card of each pair in the
short pile, and the low card of each pair in the long one. A move takes back two flips, which uses
up two of those cards and makes them a pair on top of the short pile.
"""

from cardwar.lab.exact.walk.longest import keep_longest
from cardwar.lab.exact.walk.orders import as_pair, beats, note, numberings
from cardwar.lab.exact.walk.workspace import CARD, INDEX, MOVE, ROW, TAPE, Deck, Stretch, Workspace

BITS = 5

Queue = tuple[int, int]  # cards packed into an integer, the next in the lowest bits; how many


def walk_uneven(deck: Deck, space: Workspace, short: Stretch, long: Stretch, order: int) -> None:
    """Tallies every position behind this one, but not itself, in which `long` stays unpaired."""
    moves, waiting = space.uneven_moves, 0
    high_at, low_at = as_pair(deck, 0, 1)
    highs = _queue(space.tape, short, high_at)
    lows = _queue(space.tape, long, low_at)
    # A game's length is this, less the number of pairs that are left.
    horizon = ((short[0] + long[0] - TAPE) >> 1) + 2 * (highs[1] + lows[1])
    while True:
        if highs[1] == lows[1] == 1:
            # The last move: whichever card is higher, exactly one order of the two flips fits.
            space.ended_uneven[(horizon - 1) & INDEX] += space.ways[order]
            keep_longest(deck, space, short, long, order, horizon - 1)
        elif highs[1] + lows[1] > 1:
            waiting = _offer_moves(deck, space, waiting, highs, lows, order)
        if not waiting:
            return
        waiting = (waiting - MOVE) & INDEX
        highs = moves[waiting], moves[waiting + 1] & CARD
        lows = moves[waiting + 2], moves[waiting + 3] & CARD
        order = moves[waiting + 4] & INDEX
        high, low = moves[waiting + 5] & CARD, moves[waiting + 6] & CARD
        if not beats(space.below, order, high, low):
            note(deck.cards, space, order, high, low)
            order += 1
        highs = _add(highs, high)
        pairs = highs[1] + lows[1]
        length, weight = (horizon - pairs) & INDEX, space.choose[pairs * ROW + highs[1]]
        space.ended_uneven[length] += weight * numberings(deck.cards, space, order)
        keep_longest(deck, space, short, long, order, length)


def _offer_moves(
    deck: Deck, space: Workspace, waiting: int, highs: Queue, lows: Queue, order: int
) -> int:
    """Stacks a move for each way in which the last two flips can have been won."""
    mine, highs_after_one = _next(highs)
    my_second, highs_after_two = _next(highs_after_one)
    theirs, lows_after_one = _next(lows)
    their_second, lows_after_two = _next(lows_after_one)
    twice_mine, twice_theirs = as_pair(deck, mine, my_second), as_pair(deck, theirs, their_second)
    waiting = _offer(space, waiting, highs_after_two, lows, order, twice_mine)
    waiting = _offer(space, waiting, highs, lows_after_two, order, twice_theirs)
    waiting = _offer(space, waiting, highs_after_one, lows_after_one, order, (mine, theirs))
    return _offer(space, waiting, highs_after_one, lows_after_one, order, (theirs, mine))


def _offer(
    space: Workspace, waiting: int, highs: Queue, lows: Queue, order: int, pair: tuple[int, int]
) -> int:
    """Writes a move, and keeps it if there were cards enough and the pair may be as it says."""
    moves = space.uneven_moves
    high, low = pair
    moves[waiting], moves[waiting + 1] = highs
    moves[waiting + 2], moves[waiting + 3] = lows
    moves[waiting + 4], moves[waiting + 5], moves[waiting + 6] = order, high, low
    enough = (highs[1] >= 0) & (lows[1] >= 0)
    return waiting + MOVE * (enough & ~beats(space.below, order, low, high))


def _add(queue: Queue, card: int) -> Queue:
    return queue[0] | card << (BITS * queue[1]), queue[1] + 1


def _next(queue: Queue) -> tuple[int, Queue]:
    return queue[0] & CARD, (queue[0] >> BITS, queue[1] - 1)


def _queue(tape: list[int], pile: Stretch, offset: int) -> Queue:
    """One card from each of the pile's pairs, from the bottom up."""
    queue = 0, 0
    for pair in range((pile[1] - pile[0]) >> 1):
        queue = _add(queue, tape[pile[0] + 2 * pair + offset])
    return queue
