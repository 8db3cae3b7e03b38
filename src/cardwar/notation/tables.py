"""A table with a heading, brought to a line for each pile."""

import re

from cardwar.errors import CardwarError
from cardwar.notation.cards import cards_in, words
from cardwar.notation.text import ADVICE, SEAT, TOPIC, count_up, filled, titles
from cardwar.rules.words import quoted

Rows = list[list[str]]

MOST_COLUMNS = 20  # more than the seats, which is all that a refusal needs
OWNERS = re.compile(r"(?i)player|name|seat|pile|hand|row|id|")
CARDS = re.compile(r"(?i)(?:card|rank|value|pile|hand)s?[ _]?\d*|top|second|third|")
CELL_END = re.compile(r"[,;\t|]")
NO_HEADING = re.compile(r""": \w|[,;\t|][ "]*-?\d+\W*$""")  # but a pile, as `Ann,7` is
ONLY_A_TITLE = re.compile(r"(?i)deal|game|\bvs?\b|:|\W\d+\W*$")  # if only spaces part its words


def from_table(text: str, seats: int) -> str:
    """The piles after their owners, if one of the titles is a heading. Else the text as it is."""
    lines = filled(text.split("\n"))
    for at, line in enumerate(titles(text)[: len(lines) - 1]):
        prose = ", " in line and ", " not in lines[at + 1] and not re.search(SEAT, line)
        spaced = prose or not all(map(CELL_END.search, lines[at : at + 2]))
        if len(words(line)) < 2 or (ONLY_A_TITLE if spaced else NO_HEADING).search(line):
            continue
        edge = line.lstrip(" ").startswith("|")  # as in Markdown
        heading, *rows = (words(it) if spaced else _cells(it)[edge:] or [""] for it in lines[at:])
        by_rows = OWNERS.fullmatch(heading[0]) and all(map(CARDS.fullmatch, heading[1:]))
        if piles := rows if by_rows else _columns(heading, rows, seats, spaced):
            return "\n".join(f"{owner}: {' '.join(pile)}" for owner, *pile in piles)
    return text


def _cells(line: str) -> list[str]:
    line = re.sub(r'"[^"]*"', lambda cell: CELL_END.sub(" ", cell[0]), line)
    return [cell.strip(" \"'") for cell in CELL_END.split(line)]


def _columns(heading: list[str], rows: Rows, seats: int, spaced: bool) -> Rows:
    """The columns that are headed by a player, with their headings; none if this is no heading."""
    seated = [at for at, cell in enumerate(heading) if re.match(SEAT, cell)]
    named = seated or [at for at, cell in enumerate(heading) if cell and not TOPIC.search(cell)]
    first = rows[0]
    numbered = count_up([row[0] for row in rows]) and len(first) - (first[0] == "0") == len(heading)
    wide = any(filled(row[len(heading) :]) for row in rows) and not (spaced and numbered)
    square = rows[1:] and cards_in(first[0]) and (len(heading) == len(first) == seats or numbered)
    a_pile = any(map(cards_in, heading)) and not cards_in(first[0])
    title = wide or a_pile or (spaced and not square) or all(map(CARDS.fullmatch, heading))
    if len(seated) < 2 and (title or len(filled(heading)) < 2):
        return []
    if wide or any(re.match("(?i)total|sum", row[0]) for row in rows):
        raise CardwarError("the table has a total, or a row with more cells than the heading")
    if len(named) < 2 or (spaced and not (seated and set(map(len, rows)) == {len(heading)})):
        both = f"under {quoted(' '.join(heading))} the piles could be the rows or the columns"
        raise CardwarError(f"{both}: {ADVICE}")
    return [[row[at] for row in (heading, *rows) if at < len(row)] for at in named[:MOST_COLUMNS]]
