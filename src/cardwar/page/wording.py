"""Every sentence that the game shows or says, whole and in one place."""

from collections.abc import Sequence
from itertools import pairwise
from math import prod
from typing import NamedTuple

from cardwar.cards import Card
from cardwar.game import Flip, Lay
from cardwar.page.state.match import Match, Turn
from cardwar.page.state.stored import Record
from cardwar.rules import Compare

FLIP = "Flip"
PLAY_AGAIN = "Play again"
HELP_ME = "Help me"
READY = "Press Flip to turn your card."
READY_FOR_TWO = "Each press your Flip button."
WAR = "War!"
ANOTHER_WAR = "Another war!"
QUESTION = "Which is bigger?"
TRY_AGAIN = "Have another look. Which is bigger?"
RIGHT = "Yes!"
AUTO_ON = "Auto-play is on."
AUTO_OFF = "Auto-play is off."
NO_AUTO = "Auto-play is off while two people play, and in “Which is bigger?”."
VOICE_ON = "Hello, I'm Pip! I'll say each flip."
VOICE_OFF = "Pip's voice is off."
NO_VOICE = "This device has no English voice of its own, so Pip cannot speak."
COPIED = "Copied, with the link to this game."
RECORD_RESET = "The record is back to zero."
NO_SUCH_DEAL = "No such deal turned up under these rules, so this is an ordinary one."
NOTHING_YET = "No card has been flipped yet."
NOT_A_GROWN_UP = "Tick “I am a grown-up” first."


def count(number: int, thing: str) -> str:
    return f"{number:,} {thing}" if number == 1 else f"{number:,} {thing}s"


def listed(things: Sequence[str]) -> str:
    return things[0] if len(things) == 1 else f"{', '.join(things[:-1])} and {things[-1]}"


def the(card: Card) -> str:
    return str(card) if card.plain else f"the {card}"


def ignored(reasons: Sequence[str]) -> str:
    return f"Part of this link was ignored: {'; '.join(reasons)}."


def refused(reason: object) -> str:
    return f"Nothing was changed: {reason}."


def copy_by_hand(text: str) -> str:
    return f"The browser would not copy, so here it is to copy yourself: {text}"


def about_minutes(minutes: int) -> str:
    return f"about {minutes} min"


def progress_line(match: Match, length: str) -> str:
    flips = len(match.turns)
    played = f"Flips {flips}" if length == "whole" else f"Flips {flips} of {match.rules.limit}"
    return f"Game {match.seed} · {played} · Wars {match.wars}"


def record_line(record: Record) -> str:
    return f"Played {record.played:,} · Won {record.won:,} · Biggest pile {record.biggest_pile}"


class Player(NamedTuple):
    name: str
    is_you: bool = False

    def __str__(self) -> str:
        # Isolated, so that a right-to-left name does not reorder the sentence around it.
        return self.name if self.name.isascii() else f"\u2068{self.name}\u2069"

    def verb(self, yours: str, theirs: str = "") -> str:
        return yours if self.is_you else theirs or f"{yours}s"


YOU_AND_PIP = (Player("You", is_you=True), Player("Pip"))


def two_people(first: str = "", second: str = "") -> tuple[Player, Player]:
    return Player(first or "Player 1"), Player(second or "Player 2")


class Narrator(NamedTuple):
    """Tells one game, for these players."""

    players: tuple[Player, Player] = YOU_AND_PIP
    compare: Compare = Compare.HIGH
    brief: bool = False

    def total(self, lay: Lay) -> int:
        ranks = [card.rank for card in lay.up]
        return prod(ranks) if self.compare == Compare.PRODUCT else sum(ranks)

    def worth(self, lay: Lay) -> str:
        return lay.up[0].rank_name if len(lay.up) == 1 else str(self.total(lay))

    def working(self, lay: Lay, solved: bool) -> str:
        """A sum as it is written under the cards."""
        if len(lay.up) < 2:
            return ""
        sign = " + " if self.compare == Compare.SUM else " \N{MULTIPLICATION SIGN} "
        problem = sign.join(card.rank_name for card in lay.up)
        return f"{problem} = {self.total(lay) if solved else '?'}"

    def spoken(self, lay: Lay, solved: bool = True) -> str:
        if len(lay.up) == 1:
            return lay.up[0].rank_name if self.brief else the(lay.up[0])
        sign = " plus " if self.compare == Compare.SUM else " times "
        problem = sign.join(card.rank_name for card in lay.up)
        if not solved:
            return problem
        return (
            f"{problem} is {self.total(lay)}"
            if self.brief
            else f"{problem}, which makes {self.total(lay)}"
        )

    def flipped(self, player: int, lay: Lay, solved: bool = True) -> str:
        who, what = self.players[player], self.spoken(lay, solved)
        return f"{who}: {what}." if self.brief else f"{who} flipped {what}."

    def both_flipped(self, lays: tuple[Lay, Lay], solved: bool = True) -> str:
        return " ".join(self.flipped(player, lay, solved) for player, lay in enumerate(lays))

    def your_turn(self, player: int) -> str:
        return f"Now {self.players[player]} flips."

    def face_down(self, lays: tuple[Lay, Lay]) -> str:
        first, second = (len(lay.down) for lay in lays)
        if first == second:
            return (
                f"You each put {count(first, 'card')} face down."
                if first
                else "No cards go face down."
            )
        return " ".join(
            f"{who} {who.verb('put')} {count(len(lay.down), 'card')} face down."
            for who, lay in zip(self.players, lays, strict=True)
        )

    def comparison(self, lays: tuple[Lay, Lay]) -> str:
        """`9 is more than 3.`, after the working if there is any."""
        low, high = sorted(lays, key=self.total)
        brief = self._replace(brief=True)
        working = "".join(f"{brief.spoken(lay)}. " for lay in lays if len(lay.up) > 1)
        if self.total(low) == self.total(high):
            return f"{working}{self.worth(low)} is the same as {self.worth(high)}."
        return f"{working}{self.worth(high)} is more than {self.worth(low)}."

    def beats(self, flip: Flip) -> str:
        """Why the flip went as it did, in a few words."""
        if flip.winner is None:
            return "There are not enough cards for the war."
        if flip.wars == len(flip.rounds):
            loser = self.players[1 - flip.winner]
            cards = "too few cards" if flip.forfeited else "no card left"
            return f"{loser} {loser.verb('have', 'has')} {cards} for the war."
        lays = flip.rounds[-1]
        return f"{self.worth(lays[flip.winner])} beats {self.worth(lays[1 - flip.winner])}."

    def takes(self, flip: Flip) -> str:
        if flip.winner is None:
            return "You each take your own cards back."
        who, pot = self.players[flip.winner], len(flip.pot)
        if self.brief:
            return f"{who} {who.verb('take')} {pot}."
        what = "war" if flip.wars else "flip"
        return f"{who} {who.verb('win')} the {what} and {who.verb('take')} {count(pot, 'card')}."

    def result(self, flip: Flip) -> str:
        unfought = flip.wars == len(flip.rounds)
        return f"{self.beats(flip)} {self.takes(flip)}" if unfought else self.takes(flip)

    def tell(self, flip: Flip) -> str:
        """A whole flip in one message."""
        sentences = []
        for number, lays in enumerate(flip.rounds):
            if number and not self.brief:
                sentences.append(self.face_down(lays))
            sentences.append(self.both_flipped(lays))
            if number < flip.wars:
                sentences.append(ANOTHER_WAR if number else WAR)
        return " ".join([*sentences, self.result(flip)])

    def history_line(self, turn: Turn) -> str:
        hidden = [the(card) for lays in turn.flip.rounds for lay in lays for card in lay.down]
        spoils = f" Face down: {listed(hidden)}." if hidden and not self.brief else ""
        return f"{self.tell(turn.flip)}{spoils} {self.holdings([*map(sum, turn.after)])}"

    def holdings(self, counts: Sequence[int]) -> str:
        return " ".join(
            f"{who} {who.verb('have', 'has')} {count(cards, 'card')}."
            for who, cards in zip(self.players, counts, strict=True)
        )

    def score(self, match: Match) -> str:
        so_far = f"{count(len(match.turns), 'flip')} and {count(match.wars, 'war')} so far."
        return f"{self.holdings(match.counts)} {so_far}"

    def headline(self, winner: int | None) -> str:
        if winner is None:
            return "It's a tie!"
        who = self.players[winner]
        return f"{who} {who.verb('win')} the game!"

    def farewell(self, winner: int | None) -> str:
        if self.players != YOU_AND_PIP or winner is None:
            return "Well played, both of you!"
        return "Pip is cheering for you!" if winner == 0 else "Pip loved playing with you!"

    def ending(self, turn: Turn) -> str:
        winner = turn.outcome.winner if turn.outcome else None
        holdings = self.holdings([*map(sum, turn.after)])
        return f"{self.headline(winner)} {holdings} {self.farewell(winner)}"

    def new_game(self, match: Match) -> str:
        return f"Game {match.seed}. {self.holdings(match.counts)}"

    def who_led(self, leads: Sequence[int]) -> str:
        """The picture of the lead, in words."""
        ahead = [lead > 0 for lead in leads if lead]
        changes = sum(before != after for before, after in pairwise(ahead))
        first, second = self.players
        led = f"{first} led for {count(sum(ahead), 'flip')}, {second} for {ahead.count(False)}."
        times = {1: "once", 2: "twice"}.get(changes, f"{changes} times")
        return f"{led} The lead changed {times}." if changes else led

    def choice(self, player: int, lay: Lay) -> str:
        """The label of a card that can be picked as the bigger."""
        who = self.players[player]
        return f"{'Yours' if who.is_you else who}: {self.spoken(lay, solved=False)}"


def shared_result(match: Match, two: bool, link: str) -> str:
    """What Copy result copies. Names stay on the device."""
    first, second = ("Player 1", "Player 2") if two else ("I", "Pip")
    counts = match.counts
    played = f"{count(len(match.turns), 'flip')} and {count(match.wars, 'war')}"
    if match.outcome is None:
        result = f"so far {first} had {count(counts[0], 'card')} and {second} {counts[1]}"
    elif match.outcome.winner is None:
        result = f"it was a tie, {counts[0]} cards to {counts[1]}"
    else:
        result = (
            f"{(first, second)[match.outcome.winner]} won, {max(counts)} cards to {min(counts)}"
        )
    return f"Card War, game {match.seed}: {result}, after {played}. {link}"
