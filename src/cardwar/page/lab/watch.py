"""Watch a deal: one game, flip by flip, with its loop if it has one."""

from collections import Counter
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from cardwar.cards import JOKER, SUITS, Card
from cardwar.errors import CardwarError
from cardwar.game import Cards, Flip, Game, Hand
from cardwar.lab.exact.study import PICKUPS
from cardwar.lab.loops import Loop, loop_of
from cardwar.lab.reading import read_piles
from cardwar.lab.trace import Trace, describe, steps, trace, written
from cardwar.page.lab import forms, output
from cardwar.page.lab.examples import five_card_loop
from cardwar.page.lab.forms import Field, Words, blame
from cardwar.page.lab.output import Emit, Frame
from cardwar.page.show import art
from cardwar.page.show.views import View, shown
from cardwar.rules import Collect, Compare, Rules, deck_size
from cardwar.rules.options import read_number, read_seed, rules_in_full

MOST_CARDS = 120
MOST_FLIPS = 20_000  # are kept to be shown; the verdict looks as far as `trace` does
PAGE = 48  # flips in the strip, and in the table, at one time

FIELDS = {
    "deal": [
        Field("piles", "Two piles, a line each, top card first", lines=3),
        forms.preset_field("study"),
        Field("seed", "Seed <small>deals when there are no piles</small>", "1"),
    ],
    "options": forms.option_fields(),
}
HEAD = ("Flip", "Cards", "Winner", "Player 1 holds", "Player 2 holds")


class Replay(NamedTuple):
    rules: Rules
    dealt: bool  # from a seed, not from given piles
    found: Trace
    flips: list[Flip]
    hands: list[tuple[Hand, Hand]]  # before the first flip, and after each
    loop: Loop | None  # only the study's games have rhythms and categories
    suits: dict[int, str]  # by card number

    @property
    def period(self) -> int | None:
        """The loop's length, if a whole lap is here to be shown."""
        return self.found.period if self.found.flips == len(self.flips) else None

    def sizes(self, flip: int) -> list[int]:
        return [len(hand.draw) + len(hand.won) for hand in self.hands[flip]]

    def row(self, flip: Flip) -> tuple[object, ...]:
        winner = "nobody" if flip.winner is None else f"player {flip.winner + 1}"
        return (flip.number, describe(flip), winner, *self.sizes(flip.number))

    def face(self, card: Card) -> str:
        return art.face(card._replace(suit=self.suits[card.number]))


@lru_cache(maxsize=1)
def _replay(text: str, rules: Rules, seed: int) -> Replay:
    piles = read_piles(text) if text else None
    cards = deck_size(rules) if piles is None else sum(map(len, piles))
    if cards > MOST_CARDS:
        raise CardwarError(f"Watch shows {MOST_CARDS} cards, not {cards:,}; try cardwar trace")
    found = trace(piles, rules, seed=seed)
    game = Game(seed, rules, piles=piles)
    flips, hands = [], [game.hands]
    for flip in islice(steps(game, found), MOST_FLIPS):
        flips.append(flip)
        hands.append(game.hands)
    start = [hand.draw for hand in hands[0]]
    loop = _study_loop(start, rules) if found.period and found.flips <= MOST_FLIPS else None
    return Replay(rules, piles is None, found, flips, hands, loop, _suits(start[0] + start[1]))


def _study_loop(piles: list[Cards], rules: Rules) -> Loop | None:
    ranks = [[card.rank for card in pile] for pile in piles]
    cards = ranks[0] + ranks[1]
    no_ties = len(set(cards)) == len(cards) and JOKER not in cards
    plain = rules.compare == Compare.HIGH and not rules.low_beats_top
    if no_ties and plain and rules.pickup in PICKUPS.values() and rules.collect == Collect.UNDER:
        return loop_of(ranks, rules.pickup)
    return None


def _suits(cards: Cards) -> dict[int, str]:
    """A suit to draw each card in: its own, or else the next one for its rank."""
    seen: Counter[int] = Counter()
    suits = {}
    for card in cards:
        suits[card.number] = "" if card.rank == JOKER else card.suit or SUITS[seen[card.rank] % 4]
        seen[card.rank] += 1
    return suits


def _read(words: Words) -> Replay:
    rules = forms.read_rules(words)
    with blame("seed"):
        seed = read_seed(words["seed"])
    with blame("piles"):
        return _replay(words["piles"], rules, seed)


def usual() -> Words:
    return five_card_loop()


def show(words: Words, emit: Emit) -> str:
    """The whole game; then the flip that the address names."""
    replay = _read(words)
    found, numbers = replay.found, range(len(replay.hands))
    first, second = zip(*map(replay.sizes, numbers), strict=True)
    shade = {"shade": found.lead_in} if found.period else {}
    cut = f" The first {MOST_FLIPS:,} flips are shown." if found.flips > MOST_FLIPS else ""
    view: View = {
        "watch-verdict": {"text": f"{found}{cut}"},
        "watch-in-full": {"text": f"Rules: {rules_in_full(replay.rules, replay.dealt)}."},
        "watch-scrub": {"max": len(replay.flips)},
        "watch-chart": output.chart(
            ("Flips", "Cards held"), list(numbers), {"Player 1": first, "Player 2": second}, **shade
        ),
        "watch-chart-words": {
            "text": f"Player 1 holds from {min(first)} to {max(first)} cards, and player 2 from "
            f"{min(second)} to {max(second)}.{' The shaded part is the loop.' if shade else ''}"
        },
        "watch-rhythm": shown(replay.loop),
    }
    if replay.loop:
        view |= _rhythm(replay.loop)
    rows = map(replay.row, replay.flips)
    emit({"view": view, "csv": output.download("deal", HEAD, rows)})
    try:
        flip = read_number("flip", words.get("flip", "0"), numbers)
    except CardwarError:
        flip = 0
    emit({"view": _moment(replay, flip)})
    return str(found)


def seek(words: Words, how: str, place: int) -> tuple[int, Frame]:
    """Go `to`, `step` to or `play` a flip. After a loop's last flip comes its first again."""
    replay = _read(words)
    last, period = len(replay.flips), replay.period
    if place > last and period:
        place -= period
    flip = max(0, min(place, last))
    frame: Frame = {"view": _moment(replay, flip), "ended": flip == last and not period}
    if how == "step":
        frame["announce"] = _caption(replay, flip)
    return flip, frame


def _rhythm(loop: Loop) -> View:
    members: dict[int, list[str]] = {}
    for card, category in sorted(loop.categories.items(), reverse=True):
        members.setdefault(category, []).append(str(card))
    kind = "Spivey's kind" if loop.kind == "spivey" else "a new kind"
    rows = [(category, " ".join(cards)) for category, cards in sorted(members.items())]
    return {
        "watch-word": {"text": f"The loop's winners repeat as {loop.word}: it is of {kind}."},
        "watch-categories": output.table(("Category", "Cards"), rows),
    }


def _caption(replay: Replay, number: int) -> str:
    found = replay.found
    sizes = "Player 1 holds {}, player 2 holds {}.".format(*replay.sizes(number))
    if number == 0:
        return f"The deal. {sizes}"
    flip = replay.flips[number - 1]
    part = ""
    if found.lead_in is not None:
        part = ", in the loop" if number > found.lead_in else ", in the lead-in"
    winner = "Nobody wins" if flip.winner is None else f"Player {flip.winner + 1} wins"
    again = ""
    if number == found.flips and found.period:
        again = f" The piles are as they were {found.period:,} flips ago."
    return f"Flip {number:,} of {found.flips:,}{part}: {describe(flip)}. {winner}. {sizes}{again}"


def _moment(replay: Replay, number: int) -> View:
    flip = replay.flips[number - 1] if number else None
    start = max(0, number - 1) // PAGE * PAGE
    page = replay.flips[start : start + PAGE]
    view: View = {
        "watch-caption": {"text": _caption(replay, number)},
        "watch-scrub": {"value": number},
        "watch-chart": {"marker": number},
        "watch-strip": {
            "html": "".join(_strip_cell(replay, each, number) for each in page),
            "aria-label": f"Winners from flip {start + 1}: "
            + " ".join("nobody" if f.winner is None else str(f.winner + 1) for f in page),
        },
        "watch-table": output.table(HEAD, map(replay.row, page)),
    }
    for player, hand in enumerate(replay.hands[number]):
        pile = hand.draw + hand.won
        taken = len(flip.pot) if flip and flip.winner == player else 0
        cards = (
            _pile_card(replay, card, place >= len(pile) - taken, place >= len(hand.draw))
            for place, card in enumerate(pile)
        )
        view[f"watch-pile-{player}"] = {
            "html": "".join(cards),
            "aria-label": written(pile) or "empty",
        }
        view[f"watch-up-{player}"] = {
            "html": "".join(map(replay.face, flip.rounds[-1][player].up)) if flip else "",
            "data-won": "" if taken else None,
        }
    return view


def _pile_card(replay: Replay, card: Card, just_won: bool, in_won_pile: bool) -> str:
    category = f"<b>{replay.loop.categories[card.rank]}</b>" if replay.loop else ""
    kinds = " lab-taken" * just_won + " lab-aside" * in_won_pile
    return f'<span class="lab-held{kinds}">{replay.face(card)}{category}</span>'


def _strip_cell(replay: Replay, flip: Flip, current: int) -> str:
    winner = "=" if flip.winner is None else flip.winner + 1
    kinds = " lab-now" * (flip.number == current)
    kinds += " lab-lead-in" * (flip.number <= (replay.found.lead_in or 0))
    return f'<span class="lab-by-{winner}{kinds}">{winner}</span>'
