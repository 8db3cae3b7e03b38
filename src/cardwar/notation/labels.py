"""What stands before a pile and is no card: whose it is, or how many cards it holds."""

import re
from difflib import get_close_matches

from cardwar.notation.cards import GAP, RANKS, cards_in, words
from cardwar.notation.text import SEAT, TOPIC, count_up

LABEL = re.compile(
    rf"""[\s"'|({{]{{0,20}}(?:(?P<seat>{SEAT})["']? *[:=]?"""
    r"|(?P<number>\d)(?:[.:](?= )|\)(?= *[-\w♠-♧]))"
    r"|(?P<name>[^\W\d][^\n:=,;\[({]{0,40})[:=]"
    r"""|(?P<word>[^\W\d_]{2,20}(?: [A-Z][a-z]{2,20}(?="?[,;\t]))?)(?![^\s,;|"']))"""
)
CARDLIKE = re.compile(r"(?i)[akqjtx]+|[akqjt].|(?-i:[VDR].)|nan?|null|none")
NO_NAME = re.compile(rf"(?i)deal|game|^(?!first|second){TOPIC.pattern}")


def label_of(text: str) -> re.Match[str] | None:
    """What a pile starts with to say whose it is: `Player 1`, `1)`, `Ann:` or `Ann`."""
    label = LABEL.match(text)
    word, name = label.group("word", "name") if label else ("", "")
    if word and (CARDLIKE.fullmatch(word) or any(map(cards_in, word.split()))):
        return None
    slip = name and words(name)[1:] and all(map(cards_in, words(name)))  # as in `K 4 3: 6`
    return None if slip else label


def one_pile(text: str) -> str:
    """A pile without its heading, or a label as in `Deck: 2 5 4`."""
    heading, _, rest = text.strip().partition("\n")
    topic = TOPIC.search(heading) or re.fullmatch(rf"(?i)\W*(?:{SEAT}|piles?|hands?)\W*", heading)
    if topic and words(rest) and not any(map(cards_in, words(heading))):
        text = rest
    label = label_of(text)
    return text[label.end() :] if label and label[0][-1] in ":=" and not label["number"] else text


def by_owner(parts: list[str]) -> list[str]:
    """The piles in their owners' order, if each has a label of the same kind. Else none."""
    labels = [label for part in parts if (label := label_of(part))]
    if len(labels) < len(parts) or len({label.lastgroup for label in labels}) > 1:
        return []
    kind = labels[0].lastgroup or ""
    names = [label[kind] for label in labels]
    piles = [label.string[label.end() :] for label in labels]
    beside = [len(words(pile.partition("\n")[0])) for pile in piles]
    # Neither a title such as `Puzzle 7` with a footer, nor mistyped cards, are two names.
    titled = any(beside[at] == 1 < len(words(pile)) for at, pile in enumerate(piles))
    if titled and (kind == "word" or (kind == "name" and not words(piles[-1])[1:])):
        return []
    if kind == "word":
        slips = all(get_close_matches(name.lower(), RANKS, cutoff=0.75) for name in names[:8])
        if slips or any(beside) != all(beside) or any("\n\n" in pile.strip() for pile in piles):
            return []
    numbers = ["".join(re.findall(r"\d", name)) for name in names]
    if count_up(sorted(numbers)) and not re.match("(?i)deal|game", names[0]):
        return [pile for _, pile in sorted(zip(numbers, piles, strict=True))]
    named = kind in ("name", "word") and not any(map(NO_NAME.search, names))
    return piles if named and len(set(names)) == len(names) else []


def are_counted(piles: list[str]) -> bool:
    """Whether each pile starts with the number of cards that follow."""
    return all(row[1:] and row[0] == str(len(row) - 1) for row in map(words, piles))


def with_or_without_numbers(piles: list[str], owned: bool) -> list[list[str]]:
    """Numbers that could count or number the piles are cards, unless written unlike the cards."""
    rows = list(map(words, piles))
    counted = are_counted(piles)
    numbered = all(row[1:] for row in rows) and count_up([row[0] for row in rows])
    if not (counted or numbered):
        return [piles]
    rests = [pile.partition(row[0])[2] for pile, row in zip(piles, rows, strict=True)]
    cards = [card for row in rows for word in row[1:] for card in cards_in(word)]
    gaps = [GAP.findall(rest)[:2] for rest in rests if words(rest)[1:]]
    apart = gaps and all(first.strip(" ") != second.strip(" ") for first, second in gaps)
    alone = counted and all(rest.startswith("\n") for rest in rests)
    among_courts = numbered and not all(card.plain for card in cards)
    without = [" ".join(row[1:]) for row in rows]
    if (apart and alone) or (counted and all(card.suit for card in cards)):
        return [without]
    return [piles, without] if apart or (not owned and (alone or among_courts)) else [piles]
