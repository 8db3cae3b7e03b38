"""Cards as people write them: `A K 10 T j`, `AS`, `10♥`, `14`, `queen of hearts`.

Numbers stand at face value, and Jack to Ace are 11 to 14. Piles are written top card first.
`layouts` finds the two piles in one text.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from cardwar.cards import FACES, JOKER, SUITS, SYMBOLS, Card
from cardwar.errors import CardwarError
from cardwar.game import Cards
from cardwar.notation import layouts
from cardwar.notation.rules import fit_rules as fit_rules
from cardwar.notation.rules import named_rules as named_rules
from cardwar.rules import MAX_CARDS
from cardwar.rules.options import quoted

MAX_TEXT = 1_000_000  # characters

NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
RANK_WORDS = {word: rank for rank, word in enumerate(NUMBER_WORDS, 1)}
COURT_WORDS = {name.lower(): rank for rank, name in FACES.items()} | {"joker": JOKER}
COURT_WORDS |= {name[0].lower(): rank for rank, name in FACES.items()} | {"t": 10}
SUIT_WORDS = {
    word: suit
    for suit, outline in zip(SUITS, "♤♡♢♧", strict=True)
    for word in (suit, suit[:-1], suit[0], SYMBOLS[suit], outline)
}

RANK = "|".join([r"\d{1,20}(?:\.0+)?", *sorted(RANK_WORDS | COURT_WORDS, key=len, reverse=True)])
SUIT = "|".join(sorted(SUIT_WORDS, key=len, reverse=True))
CARD = re.compile(rf"(?P<rank>{RANK})(?P<suit>{SUIT})?|(?P<before>{SUIT})(?P<after>{RANK})")
SUITED = re.compile(r"(?:10|[2-9tjqka])[shdc♠♥♦♣♤♡♢♧]", re.I)
SUIT_APART = re.compile(rf"(?<=\w)(?: of | )({SUIT})(?![\w♠♥♦♣♤♡♢♧])", re.I)

# From `#`, unless that starts a spreadsheet's error such as `#N/A`; or a Markdown fence.
COMMENT = re.compile(r"(?:^|\s)\s{0,80}#(?!N/A|[A-Z/0]+[!?])|^```\w*$")


def read_piles(text: str) -> tuple[Cards, Cards]:
    """Two piles from one text: on two lines, in two brackets, under two names, and so on."""
    first, second = layouts.two_piles(_plain(text), _is_card)
    return read_pair(first, second)


def read_pair(first: str, second: str) -> tuple[Cards, Cards]:
    """Two piles, each from its own text."""
    pile = _read(first, "player 1's pile")
    cards = _as_one_deck(pile + _read(second, "player 2's pile"))
    return cards[: len(pile)], cards[len(pile) :]


def read_cards(text: str, name: str = "the pile") -> Cards:
    """One pile. Errors call it by `name`."""
    return _as_one_deck(_read(text, name))


def read_deck(text: str) -> tuple[Cards, Cards]:
    """One pile, dealt alternately, player 1 first."""
    cards = read_cards(text, "the deck")
    return cards[::2], cards[1::2]


def _plain(text: str) -> str:
    """The text without its comments, in one spelling of each character and of a line's end."""
    if len(text) > MAX_TEXT:
        raise CardwarError(f"the cards take more than {MAX_TEXT:,} characters")
    # Emoji selectors, byte-order marks and zero-width spaces come unseen with pasted text.
    text = re.sub("[\ufe0e\ufe0f\ufeff\u200b-\u200f]", "", unicodedata.normalize("NFKC", text))
    lines = (line for line in text.splitlines() if not COMMENT.match(line))
    return "\n".join(COMMENT.split(line)[0] for line in lines)


def _read(text: str, name: str) -> list[Card]:
    words = layouts.words(SUIT_APART.sub(r"\1", layouts.one_pile(_plain(text), _is_card)))
    if not words:
        raise CardwarError(f"{name} is empty")
    cards: list[Card] = []
    for word in words:
        found = _cards(word)
        if not found:
            raise CardwarError(f"unknown card {quoted(word)} in {name}")
        cards += found
        if len(cards) > MAX_CARDS:
            raise CardwarError(f"{name} has more than {MAX_CARDS:,} cards")
    return cards


def _is_card(word: str) -> bool:
    return bool(_cards(word))


def _cards(word: str) -> Sequence[Card]:
    """The card that a word names, or several if each has its suit, as in `AsKh`. Else none."""
    parts: Iterable[str] = [word]
    if len(word) == 1 and unicodedata.name(word, "").startswith("PLAYING CARD"):
        parts = [_pictured(word)]
    elif "".join(suited := SUITED.findall(word)) == word:
        parts = suited
    return [card for part in parts if (card := _card(part))]


def _pictured(character: str) -> str:
    """The word for a character such as 🂡, from its Unicode name."""
    name = unicodedata.name(character).removeprefix("PLAYING CARD ")
    return "joker" if name.endswith("JOKER") else name.replace(" OF ", "")


def _card(word: str) -> Card | None:
    match = CARD.fullmatch(word.casefold())
    if match is None:
        return None
    name, suit = match["rank"] or match["after"], match["suit"] or match["before"]
    if name in COURT_WORDS:
        rank = COURT_WORDS[name]
        return Card(0, rank, "" if rank == JOKER else SUIT_WORDS.get(suit, ""), rank == JOKER)
    rank = RANK_WORDS.get(name) or int(name.partition(".")[0])
    if not 1 <= rank <= (max(FACES) if suit else MAX_CARDS):
        return None
    return Card(0, rank, SUIT_WORDS.get(suit, ""), plain=not suit)


def _as_one_deck(cards: Sequence[Card]) -> Cards:
    """Numbered, and shown as plain numbers only if all were written so."""
    plain = all(card.plain for card in cards)
    return tuple(card._replace(number=number, plain=plain) for number, card in enumerate(cards))
