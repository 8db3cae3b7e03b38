"""A naive player of War, written from docs/house-rules.md to check the engine against.

It shares no code with the package: shared code cannot check itself. Rules are a dict of the
documented words, a card is a (rank, number) pair, and a draw pile is a deque with its top first.
"""

from collections import deque
from fractions import Fraction
from itertools import permutations
from math import prod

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
    "seats": 2,
    "war": "everyone",
    "lowest": 1,
    "wins": "high",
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
        suit = [rules["lowest"] + index for index in range(rules["ranks"])]
    else:
        suit = [14, *sorted([13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2][: rules["ranks"] - 1])]
    return suit * rules["suits"] + [JOKER] * rules["jokers"]


def numbered(ranks):
    return [(rank, number) for number, rank in enumerate(ranks)]


def shares(cards, players):
    """Shuffled cards cut into runs, longer runs first, and each turned top first."""
    runs = []
    for left in range(players, 0, -1):
        size = -(-len(cards) // left)
        runs.append(cards[:size][::-1])
        cards = cards[size:]
    return runs


def spelt(digits):
    return int("".join(map(str, digits)))


def score(rules, ranks):
    if len(ranks) == 1:
        return ranks[0]
    best = min if rules["wins"] == "low" else max
    ways = {
        "sum": lambda: sum(ranks),
        "product": lambda: prod(ranks),
        "difference": lambda: max(ranks) - min(ranks),
        "fraction": lambda: Fraction(min(ranks), max(ranks)),
        "place": lambda: spelt(ranks),
        "best-place": lambda: best(map(spelt, permutations(ranks))),
    }
    return ways[rules["compare"]]()


def pickups(rules, seats):
    orders = rules["pickup"].split(",")
    return orders if len(orders) > 1 else orders * seats


class Twin:
    def __init__(self, rules, seed=1, piles=None, hand=None):
        self.rules = rules
        self.random = Mulberry(seed)
        if piles:
            cards = numbered([rank for pile in piles for rank in pile])
            left = iter(cards)
            hands = [[next(left) for _ in pile] for pile in piles]
        elif hand:
            rest = deck_ranks(rules)
            for rank in hand:
                rest.remove(rank)
            cards = numbered([*hand, *rest])
            others = shares(self.random.shuffled(cards[len(hand) :]), rules["seats"] - 1)
            hands = [cards[: len(hand)], *others]
        else:
            cards = self.random.shuffled(numbered(deck_ranks(rules)))
            hands = shares(cards, rules["seats"])
        self.seats = range(len(hands))
        self.draw = list(map(deque, hands))
        self.won = [[] for _ in hands]
        ranks = sorted({rank for rank, _ in cards} - {JOKER})
        if not rules["numbers"] and all(2 <= rank <= 14 for rank in ranks):
            ranks = sorted({*ranks, *deck_ranks(rules)} - {JOKER})
        self.upset = (ranks[0], ranks[-1]) if rules["low_beats_top"] and ranks else None
        self.up = rules.get("up", 1 if rules["compare"] == "high" else 2)
        self.flips = self.wars = 0
        self.result = None
        self.at_limit = False

    def holds(self, player):
        return len(self.draw[player]) + len(self.won[player])

    def sizes(self, player):
        return len(self.draw[player]), len(self.won[player])

    def ahead(self, players):
        """A list of the one who holds more than each of the others, if there is one."""
        most = [p for p in players if self.holds(p) == max(map(self.holds, players))]
        return most if len(most) == 1 else []

    def lay(self, player, count):
        cards = []
        while len(cards) < count and self.holds(player):
            if not self.draw[player]:
                self.draw[player] = deque(reversed(self.random.shuffled(self.won[player])))
                self.won[player] = []
            cards.append(self.draw[player].popleft())
            self.sizes_by_card.append(self.sizes(player))
        return cards

    def lay_round(self, players, count):
        self.rounds.append([self.lay(p, count) if p in players else [] for p in self.seats])
        return self.rounds[-1]

    def fight(self, players, count):
        """Who had the best score."""
        lays = self.lay_round(players, count)
        scores = {p: score(self.rules, [rank for rank, _ in lays[p][-self.up :]]) for p in players}
        if self.rules["wins"] == "low":
            top, verdict = min(scores.values()), "lower"
        else:
            top, verdict = max(scores.values()), "higher"
        if self.upset and top == self.upset[1] and self.upset[0] in scores.values():
            top, verdict = self.upset[0], "upset"
        best = [p for p in players if scores[p] == top]
        self.verdicts.append((scores, best, verdict if len(best) == 1 else "tie"))
        return best

    def decide(self):
        """The flip's winner, or None for a drawn game."""
        full, short = self.rules["down"] + self.up, self.rules["short"]
        enough = full if short in ("lose", "draw") else 1

        def staying(called):
            return [p for p in called if self.holds(p) >= enough] or self.ahead(called)

        in_flip, dropped = [p for p in self.seats if self.holds(p)], []
        best = self.fight(in_flip, self.up)
        while len(best) > 1:
            self.wars += 1
            called = best if self.rules["war"] == "tied" else in_flip
            if not staying(called):
                called = in_flip
            stay = staying(called)
            dropped += [p for p in called if p not in stay]
            in_flip = [p for p in in_flip if p not in dropped]
            if len(stay) > 1:
                fewest = min(full, *map(self.holds, stay))
                best = self.fight(stay, fewest if short == "both-fewer" else full)
                continue
            self.short = [p for p in called if self.holds(p) < enough]
            others = sum(self.holds(p) for p in in_flip if p not in stay)
            if not stay or (short == "draw" and not others):
                return None
            best = stay
        self.lay_round(dropped, sum(map(self.holds, dropped)))
        return best[0]

    def laid_by(self, player):
        return [card for lays in self.rounds for card in lays[player]]

    def as_laid(self):
        return [card for lays in self.rounds for cards in lays for card in cards]

    def pot(self, winner):
        pickup = pickups(self.rules, len(self.seats))[winner]
        if pickup == "shuffled":
            return self.random.shuffled(self.as_laid())
        if pickup == "high-first":
            return sorted(self.as_laid(), key=lambda card: (-card[0], card[1]))
        if pickup == "low-first":
            return sorted(self.as_laid())
        if pickup == "player-order":
            return [card for player in self.seats for card in self.laid_by(player)]
        losers = [*self.seats[winner + 1 :], *self.seats[:winner]]
        order = [winner, *losers] if pickup == "winner-first" else [*losers, winner]
        return [card for lays in reversed(self.rounds) for p in order for card in lays[p]]

    def take(self, player, cards):
        (self.draw if self.rules["collect"] == "under" else self.won)[player].extend(cards)

    def flip(self):
        self.rounds = []  # what each player laid
        self.verdicts = []  # for each round that was fought
        self.sizes_by_card = []  # the piles of whoever laid each card, just afterwards
        self.short = []
        self.flips += 1
        winner = self.decide()
        if winner is None:
            for player in self.seats:
                self.take(player, self.laid_by(player))
            self.result = "draw"
            return None
        self.take(winner, self.pot(winner))
        rivals = any(self.holds(p) for p in self.seats if p != winner)
        if not rivals or self.flips == self.rules["limit"]:
            self.result = next((f"p{p + 1}" for p in self.ahead(self.seats)), "draw")
            self.at_limit = rivals
        return winner

    def position(self):
        """With the generator's state, which changes with any shuffle."""
        return self.random.state, *(tuple(rank for rank, _ in pile) for pile in self.draw)


def play(rules, seed=1, piles=None, hand=None, max_flips=1_000_000):
    """(result, flips, wars, lead_in, period), found by remembering every position."""
    game = Twin(rules, seed, piles, hand)
    can_loop = rules["collect"] == "under" and not rules["limit"]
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


def results(rules):
    return [*(f"p{seat + 1}" for seat in range(rules["seats"])), "draw", "loop", "cut-off"]


SHORTS = ["last-card", "both-fewer", "lose", "draw"]
PICKUPS = ["shuffled", "winner-first", "loser-first", "player-order", "high-first", "low-first"]
# For each way to compare: the cards up, and some first numbers of a deck of up to seven ranks.
COMPARES = {
    "high": ([1], [1, 0, -3]),
    "sum": ([2, 3], [1, 0, -3]),
    "product": ([2, 3], [1, 0, -3, 9994, -10_000]),
    "difference": ([2], [1, 0, -3]),
    "fraction": ([2], [1, 2, 9994]),
    "place": ([2, 3], [1, 0, 3]),
    "best-place": ([2, 3], [1, 0, 3]),
}

seeds = st.integers(0, 2**32 - 1)


def piles(rules):
    """A pile for each seat."""
    lowest = rules["lowest"] if rules["numbers"] else 10
    ranks = st.integers(lowest, lowest + 4)
    return st.tuples(*[st.lists(ranks, min_size=1, max_size=9)] * rules["seats"])


@st.composite
def rule_sets(draw, seats=(2, 2, 2, 3, 3, 4, 5, 8), orders=tuple(PICKUPS)):
    """Any options that go together, on decks small enough for wars and loops to be common."""

    def one_of(values):
        return draw(st.sampled_from(values))

    compare, seats = one_of(["high", "high", "high", *COMPARES]), one_of(seats)
    ups, lowests = COMPARES[compare]
    numbers = draw(st.booleans()) or compare != "high"
    wins, ranks = one_of(["high", "high", "low"]), draw(st.integers(1, 7))
    plain = compare == "high" and wins == "high"
    least_suits = -(-seats // ranks)
    return {
        "ranks": ranks,
        "suits": draw(st.integers(least_suits, least_suits + 3)),
        "numbers": numbers,
        "compare": compare,
        "jokers": one_of([0, 2]) if plain else 0,
        "low_beats_top": plain and draw(st.booleans()),
        "down": draw(st.integers(0, 4)),
        "short": one_of(SHORTS),
        "pickup": ",".join(one_of(orders) for _ in range(one_of([1, 1, seats]))),
        "collect": one_of(["under", "under", "won-pile"]),
        "limit": one_of([None, None, None, 1, 7, 40]),
        "seats": seats,
        "war": one_of(["everyone", "tied"]),
        "up": one_of(ups),
        "lowest": one_of(lowests) if numbers else 1,
        "wins": wins,
    }


def every_way_to_play():
    """Each scoring, seating and short rule together, with the other options taking turns."""
    scorings = [
        {"compare": compare, "up": up, "wins": wins, "lowest": lowests[-1]}
        for compare, (ups, lowests) in COMPARES.items()
        for up in ups
        for wins in ("high", "low")
    ]
    scorings += [{"jokers": j, "low_beats_top": low} for j in (0, 2) for low in (False, True)]
    seatings = [
        {"seats": 2},
        *({"seats": n, "war": w} for n in (3, 5) for w in ("everyone", "tied")),
    ]
    small, turn = UNDER | {"ranks": 4, "suits": 4, "numbers": True}, Mulberry(1)

    def any_of(values):
        return turn.shuffled(values)[0]

    return [
        small
        | scoring
        | seating
        | {"short": short, "collect": collect, "down": any_of([0, 1, 3])}
        | {"limit": any_of([None, None, None, 9])}
        | {"pickup": ",".join(any_of(PICKUPS) for _ in range(any_of([1, 1, seating["seats"]])))}
        for scoring in scorings
        for seating in seatings
        for short in SHORTS
        for collect in ("under", "won-pile")
    ]
