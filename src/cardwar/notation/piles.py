"""Where each pile starts in a plain text, and what is only a title, a label or a count.

Every way to cut the text into piles is tried. A way in which all that is left are cards is a
*reading*. A text is played only if it has exactly one, so no layout has to outrank another.
"""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from cardwar.errors import CardwarError
from cardwar.notation.cards import GAP, NUMBERS, RANKS, cards_in, words
from cardwar.notation.text import ADVICE, SEAT, TOPIC, filled, from_json, from_table, titles
from cardwar.rules import MAX_CARDS
from cardwar.rules.options import quoted

Piles = list[str]  # a text for each seat

MOST_WORDS = 2 * MAX_CARDS  # room for a number beside every card

LABEL = re.compile(
    rf"""[\s"'|({{]{{0,20}}(?:(?P<seat>{SEAT})["']? *[:=]?"""
    r"|(?P<number>\d)(?:[.:](?= )|\)(?= *[-\w♠-♧]))"
    r"|(?P<name>[^\W\d][^\n:=,;\[({]{0,40})[:=]"
    r"""|(?P<word>[^\W\d_]{2,20}(?: [A-Z][a-z]{2,20}(?="?[,;\t]))?)(?![^\s,;|"']))"""
)
CARDLIKE = re.compile(r"(?i)[akqjtx]+|[akqjt].|(?-i:[VDR].)|nan?|null|none")
NO_NAME = re.compile(rf"(?i)deal|game|^(?!first|second){TOPIC.pattern}")
DIVIDER = re.compile(r"[|/]| - |\b(?:v|(?i:vs|versus|against))\b\.?|(?<=[\])}])[ ,]*(?=[\[({])")
BRACKETED = re.compile(r"[\[({][^\[\](){}]*[\])}]")
RUN = re.compile(r"(?<![-\w])(\w+)-(\w+)(?![-\w])")
# Marks in a pile that have two meanings.
DOUBTS = {
    r"\d,000\b|\d,0+;|;\d+,0+\b": "two cards or one number",
    r"\A\W*[01][^\w\n]+\w+[^\w\n]*\n\W*[12][^\w\n]+\w+[^\w\n]*(?:\n|\Z)": "cards or numbered lines",
}


def split(text: str, seats: int) -> Piles:
    """The one reading of a text; or else the nearest to one, for `fault` to say what is wrong."""
    if len(words(text := from_json(text))) > MOST_WORDS:
        raise CardwarError(f"the text has more than {MAX_CARDS:,} cards")
    text = from_table(text, seats)
    lines = filled(text.split("\n"))
    if not lines:
        raise CardwarError("there are no cards to read")
    cuts = dict.fromkeys(tuple(cut) for body in _bodies(text) for cut in _cuts(body, seats))
    ways = [way for cut in cuts for way in _ways(list(cut), seats) if len(way) >= seats]
    readings = {str(list(map(words, way))): way for way in ways if not any(map(fault, way))}
    found = list(readings.values()) or sorted(ways, key=_strangers)[:1]
    if (most := max(map(len, found), default=0)) != seats:
        size = f"{most} piles" if most else f"{len(lines)} lines"
        what = size if most or lines[1:] else f"only {quoted(text)}"
        raise CardwarError(
            f"expected {NUMBERS[seats - 1]} piles but found {what}: {ADVICE}, or set the seats"
        )
    if found[1:]:
        one, other = (" v ".join(quoted(" ".join(words(it))) for it in way) for way in found[:2])
        raise CardwarError(f"the piles could be {one} or {other}: {ADVICE}")
    return found[0]


def one_pile(text: str) -> str:
    """A pile without its heading, or a label as in `Deck: 2 5 4`."""
    heading, _, rest = text.strip().partition("\n")
    topic = TOPIC.search(heading) or re.fullmatch(r"(?i)\W*(?:pile|hand)s?\W*", heading)
    if topic and words(rest) and titles(heading):
        text = rest
    label = _label(text)
    return text[label.end() :] if label and label.lastgroup in ("seat", "name") else text


def fault(pile: str, name: str = "") -> str:
    """What keeps a text from being one pile; or nothing."""
    if not words(pile):
        return f"{name} is empty"
    for word in words(pile):
        if not cards_in(word):
            hint = ": save the file as UTF-8" if "\ufffd" in word else ""
            hint = f": {ADVICE}" if re.fullmatch(f"{SEAT}|.+:", word) else hint
            return f"unknown card {quoted(word)} in {name}{hint}"
    for line in pile.split("\n"):
        if len(words(line)) > len(parts := filled(DIVIDER.split(line))) > 1:
            return f"{quoted(line)} in {name} could be one pile or {len(parts)}"
    if re.search(r"[\[\](){}]", pile) and words(BRACKETED.sub(" ", pile)):
        return (
            f"{name} is only partly in brackets, which could hold cards, a count or a line's number"
        )
    for run in RUN.finditer(pile):
        low, high = (cards_in(end)[0].rank if cards_in(end) else 0 for end in run.groups())
        if high > low + 1:
            return f"{quoted(run[0])} in {name} could be two cards or a run of them"
    for pattern, meanings in DOUBTS.items():
        if mark := re.search(pattern, pile):
            return f"{quoted(mark[0])} in {name} could be {meanings}"
    return ""


def _strangers(piles: Piles) -> int:
    return sum(not cards_in(word) for pile in piles for word in words(pile))


def _bodies(text: str) -> Iterator[str]:
    """The text, and what is left of it after each line of a title."""
    yield text
    for title in titles(text):
        before, _, text = text.partition(title)
        if re.search(r"[\[({]", BRACKETED.sub("", before + title)):
            return  # inside a pile
        # Where blank lines part the piles, a word on top of the first may be a mistyped card.
        on_top = "\n\n" in text.strip() and not text.startswith("\n\n") and not _label(text)
        if TOPIC.search(title) or not on_top:
            yield text


def _cuts(text: str, seats: int) -> Iterator[Piles]:
    """At labels, before counts, between brackets, paragraphs or lines, or at marks in one line."""
    lines = filled(text.split("\n"))
    labelled = "\n".join("\0" * bool(_label(line)) + line for line in text.split("\n"))
    for cut in (filled(re.split(f"(?={SEAT})", text)), filled(labelled.split("\0"))):
        if len(cut) > 1 and all(map(_label, cut)):
            yield cut
    if _are_counted(cut := re.split(r"\n(?=\d+\W*?\n)", "\n".join(lines))) and len(cut) == seats:
        yield cut
    whole = one_pile(text) if len(lines) == 1 or BRACKETED.search(text) else text
    cuts = [filled(text.split("\n\n")), lines]
    if not words(BRACKETED.sub(" ", whole)):
        cuts.append(BRACKETED.findall(whole))
    rows = [words(line) for line in lines if re.search("[|/]", line)]
    if len(lines) == len(rows) == seats and all(len(row) == seats for row in rows):
        cuts.append(list(map(" ".join, zip(*rows, strict=True))))
    if len(lines) == 1:
        for line in (text, whole):
            cuts += [
                filled(DIVIDER.split(line)),
                filled(line.split(";")) * (len(words(line)) > seats),
            ]
    yield from (cut for cut in cuts if len(cut) == seats)


def _label(text: str) -> re.Match[str] | None:
    """What a pile starts with to say whose it is: `Player 1`, `1)`, `Ann:` or `Ann`."""
    label = LABEL.match(text)
    word, name = label.group("word", "name") if label else ("", "")
    if word and (CARDLIKE.fullmatch(word) or any(map(cards_in, word.split()))):
        return None
    return None if name and words(name)[1:] and not _strangers([name]) else label  # `K 4 3: 6`


def _ways(cut: Piles, seats: int) -> Iterator[Piles]:
    """The piles without their labels; and with or without first numbers that may be no cards."""
    piles = _owned(cut) or cut
    if len(piles) != seats and piles is cut:
        return
    rows = list(map(words, piles))
    numbered = all(row[1:] for row in rows) and _count_up([row[0] for row in rows])
    if not ((counted := _are_counted(piles)) or numbered):
        yield piles
        return
    rests = [pile.partition(row[0])[2] for pile, row in zip(piles, rows, strict=True)]
    cards = [card for row in rows for word in row[1:] for card in cards_in(word)]
    gaps = [[gap.strip(" ") for gap in GAP.findall(rest)[:2]] for rest in rests if words(rest)[1:]]
    apart = gaps and all(first != second for first, second in gaps)
    alone = all(rest.startswith("\n") for rest in rests)
    if not (counted and (all(card.suit for card in cards) or (apart and alone))):
        yield piles
        unlike = (counted and alone) or (numbered and not all(card.plain for card in cards))
        if not (apart or (unlike and piles is cut)):
            return
    yield [" ".join(row[1:]) for row in rows]


def _owned(cut: Piles) -> Piles:
    """The piles in their owners' order, if each has a label of the same kind. Else none."""
    labels = [label for part in cut if (label := _label(part))]
    if len(labels) < len(cut) or len({label.lastgroup for label in labels}) > 1:
        return []
    kind, piles = labels[0].lastgroup or "", [label.string[label.end() :] for label in labels]
    names = [label[kind] for label in labels]
    numbers = ["".join(re.findall(r"\d", name)) for name in names]
    if _count_up(sorted(numbers)) and not re.match(r"(?i)deal|game", names[0]):
        piles = [pile for _, pile in sorted(zip(numbers, piles, strict=True))]
    elif (
        kind in ("seat", "number")
        or len(set(names)) < len(names)
        or any(map(NO_NAME.search, names))
    ):
        return []
    beside = [len(words(pile.partition("\n")[0])) for pile in piles]
    # A title such as `Puzzle 7` and a footer, or a mistyped card, are not two names.
    if kind != "seat" and any(
        count == 1 and words(pile)[1:] for count, pile in zip(beside, piles, strict=True)
    ):
        return []
    if kind == "word":
        slips = all(get_close_matches(name.lower(), RANKS, cutoff=0.75) for name in names[:8])
        if slips or any(beside) != all(beside) or any("\n\n" in pile.strip() for pile in piles):
            return []
    return piles


def _count_up(numbers: list[str]) -> bool:
    return any(numbers == [str(first + at) for at in range(len(numbers))] for first in (0, 1))


def _are_counted(piles: Piles) -> bool:
    """Whether each pile starts with the number of cards that follow."""
    return all(row[1:] and row[0] == str(len(row) - 1) for row in map(words, piles))
