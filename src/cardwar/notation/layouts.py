"""How piles are laid out in a text: where each one starts, and what is only a label or a title.

A word is dropped only where it cannot be a mistyped card; the rest is left for `reading` to name.
"""

import re
from collections.abc import Callable

from cardwar.errors import CardwarError
from cardwar.rules.options import quoted

IsCard = Callable[[str], bool]

SEPARATORS = re.compile(r"""[\s,;|/\[\](){}"'`“”‘’„、]+""")  # noqa: RUF001
CELL_ENDS = re.compile(r"[,;\t|]")
SEAT = r"(?:player|pile|hand|p)[ _-]?(1|2|one|two)(?:['’]s)?(?: pile| hand| cards)?"  # noqa: RUF001
SEAT_LABEL = re.compile(rf"""(?<!\w){SEAT}(?!\w)["']? *[:=]?""", re.I)
NAME_LABEL = re.compile(r"^[ \t]*[^\W\d][^\n:=,;\[({]{0,40}[:=]", re.M)
HEADING = re.compile(r"""\A[\s"']*(?:card|rank|deck|pile|hand|value)s?["',; \t]*\n""", re.I)
BRACKETS = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")
PARAGRAPH_END = re.compile(r"\n(?:[ \t,;]*\n)+")
DIVIDERS = (re.compile(r"[|/]|\b(?:vs?|versus|against)\b\.?", re.I), re.compile(";"))
SEATS = {"1": 0, "one": 0, "2": 1, "two": 1}


def words(text: str) -> list[str]:
    return [word for word in SEPARATORS.split(text) if word]


def one_pile(text: str, is_card: IsCard) -> str:
    """A pile without its label, as in `Deck: 2 5 4`, or its column heading."""
    text = text.lstrip()
    label = NAME_LABEL.match(text) or HEADING.match(text)
    if label is None:
        return text
    slip = is_card(words(label[0])[0]) and len(words(label[0])) > 1  # as in `K 4 3: 6`
    return text if slip else text[label.end() :]


def two_piles(text: str, is_card: IsCard) -> tuple[str, str]:
    if not words(text):
        raise CardwarError("there are no cards to read")
    if piles := _by_seat(text, is_card):
        return piles
    lines = [line for line in text.splitlines() if words(line)]
    outside = NAME_LABEL.sub("", BRACKETS.sub("", text))
    if not words(outside) and len(groups := BRACKETS.findall(text)) == 2:
        return groups[0], groups[1]
    if len(lines) == 2:
        return lines[0], lines[1]
    for parts in _ways_to_split(text.strip()):
        if len(parts) == 2 and not _all_titles(parts[0], is_card):
            return parts[0], parts[1]
    if len(lines) > 2 and _all_titles("\n".join(lines[:-2]), is_card):
        return lines[-2], lines[-1]
    found = f"{len(lines)} lines" if len(lines) > 1 else f"only {quoted(lines[0])}"
    raise CardwarError(
        f"expected two piles but found {found}: write each pile on one line, "
        "or start them with 'Player 1:' and 'Player 2:'"
    )


def _all_titles(text: str, is_card: IsCard) -> bool:
    lines = [line for line in text.splitlines() if words(line)]
    return bool(lines) and all(_is_title(line, is_card) for line in lines)


def _is_title(line: str, is_card: IsCard) -> bool:
    """Whether a line has no card, or is mostly other words, as `Deal 7` is."""
    found = words(line)
    cards = sum(map(is_card, found))
    return not cards or (cards * 2 <= len(found) and len(found[0]) > 2 and not is_card(found[0]))


def _ways_to_split(text: str) -> list[list[str]]:
    """By names, by paragraphs, and by a mark in the middle of one line."""
    before, *named = NAME_LABEL.split(text)
    ways = [] if words(before) else [named]
    ways.append([part for part in PARAGRAPH_END.split(text) if words(part)])
    if "\n" not in text:
        ways += [divider.split(text) for divider in DIVIDERS]
    return ways


def _by_seat(text: str, is_card: IsCard) -> tuple[str, str] | None:
    """Piles that follow `Player 1` and `Player 2`, in rows or in columns."""
    labels = list(SEAT_LABEL.finditer(text))
    seats = [SEATS[label[1].lower()] for label in labels]
    if sorted(seats) != [0, 1]:
        return None
    before = text[: labels[0].start()]
    if words(before) and not _all_titles(before, is_card):
        return None
    first, second = text[labels[0].end() : labels[1].start()], text[labels[1].end() :]
    if not words(first) and "\n" not in first:
        start = text.rfind("\n", 0, labels[0].start()) + 1
        first, second = _columns(text[start:].splitlines())
    return (first, second) if seats[0] == 0 else (second, first)


def _columns(lines: list[str]) -> tuple[str, str]:
    """The two columns that the first line names. Others, such as a row number, are left out."""
    heading, *rows = lines
    if not CELL_ENDS.search(heading):
        heading, rows = "p1,p2", [_spaced_row(row) for row in rows]
    names = CELL_ENDS.split(heading)
    places = [place for place, name in enumerate(names) if SEAT_LABEL.search(name)]
    table = [CELL_ENDS.split(row) for row in rows if not set(row) <= set("|-: ")]
    if len(places) != 2 or any(words(" ".join(row[len(names) :])) for row in table):
        raise CardwarError("a row has more cells than the heading: put spaces between cards")
    first, second = ("\n".join(row[at] for row in table if at < len(row)) for at in places)
    return first, second


def _spaced_row(row: str) -> str:
    if len(words(row)) not in (0, 2):
        raise CardwarError("a row does not hold one card for each player: put commas between them")
    return ",".join(words(row))
