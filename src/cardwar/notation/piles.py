"""Where each pile starts in a plain text.

Every way to cut the text into piles is tried. A way in which all that is left are cards is a
*reading*. A text is played only if it has exactly one, so no layout has to outrank another.
"""

import re
from collections.abc import Iterator

from cardwar.errors import CardwarError
from cardwar.notation.cards import NUMBERS, cards_in, words
from cardwar.notation.labels import (
    are_counted,
    by_owner,
    label_of,
    one_pile,
    with_or_without_numbers,
)
from cardwar.notation.tables import from_table
from cardwar.notation.text import ADVICE, SEAT, TOPIC, filled, from_json, titles
from cardwar.rules import MAX_CARDS
from cardwar.rules.words import quoted

MOST_WORDS = 2 * MAX_CARDS  # room for a number beside every card
DIVIDER = re.compile(r"[|/]| - |\b(?:v|(?i:vs|versus|against))\b\.?|(?<=[\])}])[ ,]*(?=[\[({])")
BRACKETED = re.compile(r"[\[({][^\[\](){}]*[\])}]")
RUN = re.compile(r"(?<![-\w])(\w+)-(\w+)(?![-\w])")
# Marks in a pile that have two meanings.
DOUBTS = {
    r"\d,000\b|\d,0+;|;\d+,0+\b": "two cards or one number",
    r"\A\W*[01][^\w\n]+\w+[^\w\n]*\n\W*[12][^\w\n]+\w+[^\w\n]*(?:\n|\Z)": "cards or numbered lines",
}


class ExtraPilesError(CardwarError):
    """More piles than seats. A caller that offers more seats can say so."""


def split(text: str, seats: int) -> list[str]:
    """The one reading of a text; or else the nearest to one, for `fault` to say what is wrong."""
    if len(words(text := from_json(text))) > MOST_WORDS:
        raise CardwarError(f"the text has more than {MAX_CARDS:,} cards")
    text = from_table(text, seats)
    if not (lines := filled(text.split("\n"))):
        raise CardwarError("there are no cards to read")
    ways = [way for body in _bodies(text) for way in _ways(body, seats)]
    readings = {str(list(map(words, way))): way for way in ways if not any(map(fault, way))}
    found = list(readings.values()) or sorted(ways, key=_unknown_words)[:1]
    expected = f"expected {NUMBERS[seats - 1]} piles but found"
    if not found:
        what = f"{len(lines)} lines" if lines[1:] else f"only {quoted(text)}"
        raise CardwarError(f"{expected} {what}: {ADVICE}")
    if (most := max(map(len, found))) > seats:
        raise ExtraPilesError(f"{expected} {most} piles: put # before a line to leave it out")
    if found[1:]:
        one, other = (" v ".join(quoted(" ".join(words(it))) for it in way) for way in found[:2])
        raise CardwarError(f"the piles could be {one} or {other}: {ADVICE}")
    return found[0]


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
        return f"{name} is only partly in brackets, which could hold cards or number its lines"
    for run in RUN.finditer(pile):
        low, high = (cards_in(end)[0].rank if cards_in(end) else 0 for end in run.groups())
        if high > low + 1:
            return f"{quoted(run[0])} in {name} could be two cards or a run of them"
    for pattern, meanings in DOUBTS.items():
        if mark := re.search(pattern, pile):
            return f"{quoted(mark[0])} in {name} could be {meanings}"
    return ""


def _unknown_words(piles: list[str]) -> int:
    return sum(not cards_in(word) for pile in piles for word in words(pile))


def _bodies(text: str) -> Iterator[str]:
    """The text, and what is left of it after each line of a title."""
    yield text
    named = 0
    for title in titles(text):
        before, _, text = text.partition(title)
        label = label_of(title)
        named += bool(label and not TOPIC.search(title) and not fault(title[label.end() :]))
        if named > 1 or re.search(r"[\[({]", BRACKETED.sub("", before + title)):
            return  # among the piles already
        # Where blank lines part the piles, a word on top of the first may be a mistyped card.
        on_top = "\n\n" in text.strip() and not text.startswith("\n\n") and not label_of(text)
        if TOPIC.search(title) or not on_top:
            yield text


def _ways(text: str, seats: int) -> Iterator[list[str]]:
    """Labelled piles count even if they are too many, so that none is mistaken for a title."""
    for parts in _cuts(text):
        owned = by_owner(parts) if len(parts) >= seats else []
        if owned or len(parts) == seats:
            yield from with_or_without_numbers(owned or parts, bool(owned))


def _cuts(text: str) -> Iterator[list[str]]:
    """At labels or counts, between paragraphs, lines or brackets, or at marks within lines."""
    lines = filled(text.split("\n"))
    marked = "\n".join("\0" + line if label_of(line) else line for line in text.split("\n"))
    for parts in (filled(re.split(f"(?={SEAT})", text)), filled(marked.split("\0"))):
        if all(map(label_of, parts)):
            yield parts
    if are_counted(parts := re.split(r"\n(?=\d+[^\w\n]*\n)", "\n".join(lines))):
        yield parts
    yield filled(text.split("\n\n"))
    yield lines
    if not words(BRACKETED.sub(" ", one_pile(text))):
        yield BRACKETED.findall(one_pile(text))
    if len(lines) == 1:
        for line in (text, one_pile(text)):
            yield filled(DIVIDER.split(line))
            if len(words(line)) > len(parts := filled(line.split(";"))):
                yield parts
    elif all(re.search("[|/]", line) and len(words(line)) == len(lines) for line in lines):
        yield list(map(" ".join, zip(*map(words, lines), strict=True)))
