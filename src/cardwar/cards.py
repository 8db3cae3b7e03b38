"""What a card's number means: its rank, its suit and its name."""

from typing import NamedTuple

from cardwar.rules import MAX_CARDS, Rules
from cardwar.text import Message

ACE = 14
JOKER = MAX_CARDS + 1  # above every rank of the largest deck
SUITS = ("spades", "hearts", "diamonds", "clubs")
SYMBOLS = dict(zip(SUITS, "♠♥♦♣", strict=True))
FACES = {11: "Jack", 12: "Queen", 13: "King", ACE: "Ace"}


class Card(NamedTuple):
    number: int  # its place in the unshuffled deck
    rank: int  # at face value, with Jack to Ace as 11 to 14
    suit: str = ""  # empty for a joker, and for a card given by rank alone
    plain: bool = True  # from a number deck, so 11 is not a Jack

    @property
    def rank_name(self) -> str:
        if self.rank == JOKER:
            return "Joker"
        return str(self.rank) if self.plain else FACES.get(self.rank, str(self.rank))

    @property
    def short(self) -> str:
        """`Q♥`, or `12` in a number deck."""
        if self.plain or self.rank == JOKER:
            return self.rank_name
        return (self.rank_name[0] if self.rank in FACES else self.rank_name) + SYMBOLS.get(
            self.suit, ""
        )

    @property
    def rank_word(self) -> Message:
        """`rank_name`, for players."""
        if self.rank == JOKER or (self.rank in FACES and not self.plain):
            return Message(f"rank.{self.rank_name.lower()}")
        return numeral(self.rank)

    @property
    def letter(self) -> Message:
        """What stands in the card's corner: `Q` for a Queen, and otherwise its `rank_word`."""
        if self.rank in FACES and not self.plain:
            return Message(f"letter.{self.rank_name.lower()}")
        return self.rank_word

    @property
    def name(self) -> Message:
        """`str(card)`, for players."""
        if self.suit and not self.plain:
            return Message(f"card.{self.suit}", rank=self.rank_word)
        return self.rank_word

    def __str__(self) -> str:
        """`Queen of hearts`; suits mean nothing in a number deck, so there just `12`."""
        return (
            f"{self.rank_name} of {self.suit}" if self.suit and not self.plain else self.rank_name
        )


def numeral(number: int) -> Message:
    """A number as it stands on a card or in a sum, with no mark between thousands."""
    return Message("rank.negative" if number < 0 else "rank.number", number=str(abs(number)))


def deck(rules: Rules) -> list[Card]:
    """The unshuffled deck: suit by suit, an Ace first and the rest rising, jokers last."""
    if rules.numbers:
        ranks = list(range(rules.lowest, rules.lowest + rules.ranks))
    else:
        ranks = [ACE, *range(ACE - rules.ranks + 1, ACE)]
    faces = [(rank, SUITS[suit % len(SUITS)]) for suit in range(rules.suits) for rank in ranks]
    faces += [(JOKER, "")] * rules.jokers
    return [Card(number, rank, suit, rules.numbers) for number, (rank, suit) in enumerate(faces)]
