"""A naive player of War, written from docs/house-rules.md to check the engine against.

It shares no code with the package: shared code cannot check itself. Rules are a dict of the
documented words, a card is a (rank, number) pair, and a draw pile is a deque with its top first.
"""

from collections import deque

from hypothesis import strategies as st

JOKER = 10_001

PIP = {
    "ranks": 13,
    "suits": 4,
    "numbers": False,
    "compare": "high",
    "jokers": 0,
    "low_beats_top": False,
    "down": 3,
    "short": "last-card",
    "pickup": "shuffled",
    "collect": "won-pile",
    "limit": 600,
}
UNDER = PIP | {"collect": "under", "limit": None}
PRESETS = {
    "pip": PIP,
    "classic": UNDER | {"down": 1, "short": "lose"},
    "bataille": UNDER | {"down": 0, "short": "lose", "pickup": "winner-first"},
    "pyanitsa": UNDER | {"ranks": 9, "low_beats_top": True, "down": 1},
}
PRESETS["study"] = PRESETS["bataille"] | {"suits": 1, "numbers": True}


class Mulberry:
    def __init__(self, seed):
        self.state = seed

    def next(self):
        s = self.state = (self.state + 0x6D2B79F5) % 2**32
        t = (s ^ (s >> 15)) * (s | 1) % 2**32
        t = (t ^ (t + (t ^ (t >> 7)) * (t | 61))) % 2**32
        return t ^ (t >> 14)

    def shuffled(self, items):
        items = list(items)
        for i in reversed(range(1, len(items))):
            j = self.next() * (i + 1) // 2**32
            items[i], items[j] = items[j], items[i]
        return items


def deck_ranks(rules):
    if rules["numbers"]:
        suit = list(range(1, rules["ranks"] + 1))
    else:
        suit = [14, *sorted([13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2][: rules["ranks"] - 1])]
    return suit * rules["suits"] + [JOKER] * rules["jokers"]


def numbered(ranks):
    return [(rank, number) for number, rank in enumerate(ranks)]


class Twin:
    def __init__(self, rules, seed=1, piles=None, hand=None):
        self.rules = rules
        self.random = Mulberry(seed)
        if piles:
            cards = numbered([*piles[0], *piles[1]])
            first, second = cards[: len(piles[0])], cards[len(piles[0]) :]
        elif hand:
            rest = deck_ranks(rules)
            for rank in hand:
                rest.remove(rank)
            cards = numbered([*hand, *rest])
            first, second = cards[: len(hand)], self.random.shuffled(cards[len(hand) :])[::-1]
        else:
            cards = self.random.shuffled(numbered(deck_ranks(rules)))
            half = len(cards) - len(cards) // 2
            first, second = cards[:half][::-1], cards[half:][::-1]
        self.draw = [deque(first), deque(second)]
        self.won = [[], []]
        ranks = sorted({rank for rank, _ in cards} - {JOKER})
        self.upset = (ranks[0], ranks[-1]) if rules["low_beats_top"] and ranks else None
        self.up = 1 if rules["compare"] == "high" else 2
        self.flips = self.wars = 0
        self.result = None
        self.rounds = []  # of the last flip: what each player laid

    def holds(self, player):
        return len(self.draw[player]) + len(self.won[player])

    def ahead(self):
        if self.holds(0) == self.holds(1):
            return None
        return 0 if self.holds(0) > self.holds(1) else 1

    def lay(self, player, count):
        cards = []
        while len(cards) < count and self.holds(player):
            if not self.draw[player]:
                self.draw[player] = deque(reversed(self.random.shuffled(self.won[player])))
                self.won[player] = []
            cards.append(self.draw[player].popleft())
        return cards

    def score(self, cards):
        ranks = [rank for rank, _ in cards[-self.up :]]
        if self.rules["compare"] == "product" and len(ranks) == 2:
            return ranks[0] * ranks[1]
        return sum(ranks)

    def fight(self, count):
        self.rounds.append((self.lay(0, count), self.lay(1, count)))
        first, second = map(self.score, self.rounds[-1])
        if first == second:
            return None
        if (first, second) == self.upset:
            return 0
        if (second, first) == self.upset:
            return 1
        return 0 if first > second else 1

    def decide(self):
        """The flip's winner, or None for a drawn game."""
        winner = self.fight(self.up)
        while winner is None:
            self.wars += 1
            full, short = self.rules["down"] + self.up, self.rules["short"]
            fewest = min(self.holds(0), self.holds(1))
            if fewest >= full:
                winner = self.fight(full)
            elif short == "draw":
                return None
            elif short == "lose" or fewest == 0:
                return self.give_up()
            else:
                winner = self.fight(full if short == "last-card" else fewest)
        return winner

    def give_up(self):
        winner = self.ahead()
        if winner is not None:
            rest = self.lay(1 - winner, self.holds(1 - winner))
            self.rounds.append(([], rest) if winner == 0 else (rest, []))
        return winner

    def laid_by(self, player):
        return [card for lays in self.rounds for card in lays[player]]

    def as_laid(self):
        return [card for first, second in self.rounds for card in first + second]

    def pot(self, winner):
        pickup = self.rules["pickup"]
        if pickup == "shuffled":
            return self.random.shuffled(self.as_laid())
        if pickup == "high-first":
            return sorted(self.as_laid(), key=lambda card: (-card[0], card[1]))
        if pickup == "player-order":
            return self.laid_by(0) + self.laid_by(1)
        first = winner if pickup == "winner-first" else 1 - winner
        return [card for lays in reversed(self.rounds) for card in lays[first] + lays[1 - first]]

    def take(self, player, cards):
        (self.draw if self.rules["collect"] == "under" else self.won)[player].extend(cards)

    def flip(self):
        self.rounds = []
        self.flips += 1
        winner = self.decide()
        if winner is None:
            self.take(0, self.laid_by(0))
            self.take(1, self.laid_by(1))
            self.result = "draw"
            return None
        self.take(winner, self.pot(winner))
        if not self.holds(1 - winner) or self.flips == self.rules["limit"]:
            self.result = {0: "p1", 1: "p2", None: "draw"}[self.ahead()]
        return winner

    def position(self):
        return tuple(tuple(rank for rank, _ in pile) for pile in self.draw)


def play(rules, seed=1, piles=None, hand=None, max_flips=1_000_000):
    """(result, flips, wars, lead_in, period), found by remembering every position."""
    game = Twin(rules, seed, piles, hand)
    can_loop = rules["pickup"] != "shuffled" and rules["collect"] == "under" and not rules["limit"]
    seen = {}
    while game.result is None:
        if can_loop:
            lead_in = seen.setdefault(game.position(), game.flips)
            if lead_in < game.flips:
                return "loop", game.flips, game.wars, lead_in, game.flips - lead_in
        if game.flips == max_flips:
            return "cut-off", game.flips, game.wars, None, None
        game.flip()
    return game.result, game.flips, game.wars, None, None


SHORTS = ["last-card", "both-fewer", "lose", "draw"]
PICKUPS = ["shuffled", "winner-first", "loser-first", "player-order", "high-first"]

seeds = st.integers(0, 2**32 - 1)
piles = st.tuples(*[st.lists(st.integers(1, 5), min_size=1, max_size=9)] * 2)


@st.composite
def rule_sets(draw):
    """Any options that go together, on decks small enough for wars and loops to be common."""
    compare = draw(st.sampled_from(["high", "high", "sum", "product"]))
    high = compare == "high"
    ranks = draw(st.integers(1, 7))
    return {
        "ranks": ranks,
        "suits": draw(st.integers(1 if ranks > 1 else 2, 4)),
        "numbers": draw(st.booleans()) or not high,
        "compare": compare,
        "jokers": draw(st.sampled_from([0, 2])) if high else 0,
        "low_beats_top": high and draw(st.booleans()),
        "down": draw(st.integers(0, 4)),
        "short": draw(st.sampled_from(SHORTS)),
        "pickup": draw(st.sampled_from(PICKUPS)),
        "collect": draw(st.sampled_from(["under", "under", "won-pile"])),
        "limit": draw(st.sampled_from([None, None, None, 1, 7, 40])),
    }


def every_way_to_play():
    """Each combination of the options that are not numbers, with no, one and three cards down."""
    scorings = [{"compare": "sum"}, {"compare": "product"}]
    scorings += [{"jokers": j, "low_beats_top": low} for j in (0, 2) for low in (False, True)]
    small = UNDER | {"ranks": 4, "suits": 3, "numbers": True}
    return [
        small | scoring | {"short": short, "pickup": pickup, "collect": collect, **rest}
        for scoring in scorings
        for short in SHORTS
        for pickup in PICKUPS
        for collect in ("under", "won-pile")
        for rest in ({"down": 0}, {"down": 1}, {"down": 3}, {"down": 1, "limit": 9})
    ]
