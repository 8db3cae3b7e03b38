# ruff: noqa: RUF001
"""Cards as people write them: `A`, `14`, `-3`, `10♥`, `H10`, `queen of hearts`, `R`, `Д`."""

import re
import unicodedata
from functools import lru_cache

from cardwar.cards import ACE, JOKER, SUITS, SYMBOLS, Card
from cardwar.errors import CardwarError
from cardwar.rules import MAX_CARDS
from cardwar.rules.words import quoted

NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
COURTS = ("j q k a", "jack queen king ace", "V D R", "valet dame roi", "в д к т")
RANKS = {word: rank for row in COURTS for rank, word in enumerate(row.split(), 11)}
RANKS |= {word: rank for rank, word in enumerate(NUMBERS, 1)} | {"t": 10, "joker": JOKER}
SUIT_BY_SIGN = {
    sign: suit
    for suit, outline in zip(SUITS, "♤♡♢♧", strict=True)
    for sign in (suit[0], SYMBOLS[suit], outline)
}

SUIT = r"spades?|hearts?|diamonds?|clubs?|[♠-♧]"
RANK = rf"\d{{1,5}}|(?-i:[VDR])|{'|'.join(filter(str.islower, RANKS))}"
# A suit's letter joins only a short English rank, so that `Done` and `RD` are not cards.
CARD = re.compile(rf"(-?\d{{1,5}})(?:\.0+)?()|({RANK})({SUIT}|)|(\d\d?|[tjqka])([shdc])", re.I)
SUIT_FIRST = re.compile(rf"^({SUIT}|[shdc](?=\d|.$))(.+)", re.I)
RUN = re.compile(r"(?:10|[2-9tjqka])[shdc♠-♧]", re.I)
# A dash parts cards unless it starts a number. A year keeps its dash or slash, so is no card.
DASH = r"(?<!\d{4})(?:/|(?<=[\w♠-♧])-(?!-)|-(?!\S))(?!\d{4})"
GAP = re.compile(rf"""(?:[\s,;|\[\](){{}}"'`“”‘’„、]+|{DASH})+""")

# A word, the company in which it has two meanings, and what they are.
DOUBTS = (
    ("[SHCshcd]", r"\A", "a suit or a card: join a suit to its rank, as in 7H"),
    ("D", r"\A(?!.*\b[VR]\b)", "diamonds or a Dame: write 7D for the suit, or Q for the card"),
    (r"[Tt]\W?", r"(?i)\b[вдкт]\b", "a ten or a Russian Ace: write 10 or A"),
    (r"[Тт]\W?", r"(?i)\b[jqk]\b", "a ten or a Russian Ace: write 10 or A"),
    (r"1\W?", r"\b[VDR]\b", "below a 2 or a French Ace: write A for an Ace"),
    (r"0+|-\d+", r"(?i)\b[jqkavdrвдк]\b|[♠-♧]|\d[shdc]\b", "a slip: it needs plain numbers"),
)


def words(text: str) -> list[str]:
    return [word for word in GAP.split(text) if word]


@lru_cache(maxsize=1024)
def cards_in(word: str) -> tuple[Card, ...]:
    """The card that a word names, or several if each has its suit, as in `AsKh`. Else none."""
    if len(word) == 1 and (name := unicodedata.name(word, "")).startswith("PLAYING CARD"):
        word = "joker" if name.endswith("JOKER") else name[13:].replace(" OF ", "")
    parts = run if "".join(run := RUN.findall(word)) == word else [word]
    return tuple(card for part in parts if (card := _card(part)))


def _card(word: str) -> Card | None:
    match = CARD.fullmatch(word) or CARD.fullmatch(SUIT_FIRST.sub(r"\2\1", word))
    if match is None:
        return None
    name, sign = (group for group in match.groups() if group is not None)
    suit = SUIT_BY_SIGN.get(sign[:1].lower(), "")
    if name[-1].isdecimal():
        fits = 1 <= int(name) <= ACE if suit else abs(int(name)) <= MAX_CARDS
        return Card(0, int(name), suit, plain=not suit) if fits else None
    rank = RANKS.get(name) or RANKS.get(name.lower())
    if rank == JOKER:
        return Card(0, JOKER)
    return Card(0, rank, suit, plain=name.lower() in NUMBERS and not suit) if rank else None


def refuse_doubtful_words(text: str) -> None:
    """Refuse a word that means one thing at some tables and another at others."""
    found = dict.fromkeys(words(text))
    for pattern, company, meanings in DOUBTS:
        word = next(filter(re.compile(pattern).fullmatch, found), None)
        if word and re.search(company, " ".join(found)):
            raise CardwarError(f"{quoted(word)} could be {meanings}")
