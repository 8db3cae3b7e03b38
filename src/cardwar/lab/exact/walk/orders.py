"""What is known about which card beats which, and how many numberings agree with it. A kernel."""

from cardwar.lab.exact.walk.workspace import CARD, INDEX, MAX_STATES, ROW, SLOTS, Deck, Workspace

SCATTER = 0x9E3779B1  # multiplies a mask into a hash


def as_pair(deck: Deck, under: int, over: int) -> tuple[int, int]:
    """Which of two neighbouring cards is high and which is low, if a flip left them so."""
    return (under, over) if deck.loser_first else (over, under)


def beats(below: list[int], order: int, high: int, low: int) -> int:
    """1 if `high` is known to beat `low`, else 0."""
    return below[order * ROW + high] >> low & 1


def note(cards: int, space: Workspace, order: int, high: int, low: int) -> None:
    """Writes the next order on the stack: this one, with `high` beating `low`."""
    below, start = space.below, order * ROW
    gained = below[start + low] | 1 << low
    for card in range(cards):
        beaten = below[start + card]
        below[start + ROW + card] = (beaten | gained) if beaten >> high & 1 else beaten
    below[start + ROW + high] |= gained
    space.ways[order + 1] = 0


def numberings(cards: int, space: Workspace, order: int) -> int:
    """How many ways of numbering the cards agree with the order: its linear extensions."""
    if not space.ways[order]:
        space.ways[order] = _recall(cards, space, order * ROW)
    return space.ways[order]


def _recall(cards: int, space: Workspace, start: int) -> int:
    below, known = space.below, space.known_below
    digest = differences = 0
    for card in range(cards):
        digest += below[start + card] * (2 * card + 1)
    slot = _slot((digest & INDEX) ^ (digest >> 24))
    for card in range(cards):
        differences |= known[slot * cards + card] ^ below[start + card]
        known[slot * cards + card] = below[start + card]
    if differences or not space.known_ways[slot]:
        space.known_ways[slot] = _count(cards, space, start)
    return space.known_ways[slot]


def _count(cards: int, space: Workspace, start: int) -> int:
    """Hands out the numbers from the highest down.

    A state is the set of cards that beat something and have no number yet. A card that beats
    nothing is never part of one: as soon as all that beat it have their numbers, it may take any
    number that is left, which is one multiplication.
    """
    below, falling, at = space.below, space.falling, space.state_at
    lefts, covereds, ways = space.state_left, space.state_covered, space.state_ways
    left = covered = 0
    for card in range(cards):
        left |= (below[start + card] != 0) << card
        covered |= below[start + card]
    lefts[0], covereds[0] = left, covered
    ways[0] = falling[cards * ROW + (left | covered).bit_count()]
    state, states, total = 0, 1, 0
    while state < states:
        left, covered = lefts[state], covereds[state]
        if not left:
            total += ways[state]
        row = (((left | covered).bit_count() - 1) & CARD) * ROW
        highest = left & ~covered
        while highest:
            rest = left ^ (highest & -highest)
            highest &= highest - 1
            slot = _slot(rest)
            after = at[slot] & INDEX
            # A stale or shared slot only repeats a state, which costs time and changes no sum.
            if not (state < after < states and lefts[after] == rest):
                if states == MAX_STATES:
                    raise OverflowError("too many states")
                after = at[slot] = states
                lefts[after], covereds[after], ways[after] = rest, _covered(below, start, rest), 0
                states += 1
            ways[after] += ways[state] * falling[row + (rest | covereds[after]).bit_count()]
        state += 1
    return total


def _covered(below: list[int], start: int, left: int) -> int:
    """The cards that some card of `left` beats."""
    covered = 0
    while left:
        card = (left.bit_length() - 1) & CARD
        covered |= below[start + card]
        left &= ~(covered | 1 << card)
    return covered


def _slot(mask: int) -> int:
    return (mask * SCATTER >> 20) & (SLOTS - 1)
