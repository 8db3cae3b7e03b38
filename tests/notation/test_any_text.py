"""Known piles, written in many ways, come back as they were or are refused: never other piles."""
# ruff: noqa: RUF001

import json
from itertools import zip_longest

from hypothesis import given, settings
from hypothesis import strategies as st

from cardwar import CardwarError
from cardwar.lab.reading import named_rules, read_cards, read_piles

LETTERS = dict(zip(range(11, 15), "JQKA", strict=True))
SPELLINGS = [
    (range(-3, 15), str),
    (range(1, 4), str),  # which look most like counts and row numbers
    (range(2, 15), lambda rank: LETTERS.get(rank, str(rank))),
    (range(2, 15), lambda rank: LETTERS.get(rank, str(rank)) + "SHDC"[rank % 4]),
    (range(2, 15), lambda rank: LETTERS.get(rank, str(rank)).lower() + " ♥"),
    (range(7, 15), lambda rank: {11: "V", 12: "D", 13: "R", 14: "As"}.get(rank, str(rank))),
]
NAMES = ["Ann", "Bob", "Alice", "Zoë", "Pip", "Dad", "Me", "Nina"]
OWNERS = [NAMES, [f"Player {seat}" for seat in range(1, 9)], [f"p{seat}" for seat in range(1, 9)]]
OWNERS += [[f"Joueur {seat}" for seat in range(1, 9)]]
TITLES = ["", "My deal", "Deal: 7", "Game 2", "Friday", "Friday night", "Puzzle 12", "Table: 3"]
TITLES += ["2024-03-01", "Saved 3 May 2024", "# 1 2 3", "War,,", "A long game", "====", "Results:"]
FOOTERS = ["", "", "", "# 4 5", "Total: 5", "Page 1", "Sheet 2", "Thanks", "Winner: 1", "Sheet: 4"]
SLIPS = ["Kign", "1O", "#N/A", "?", "2.5", "nan", "x"]


@st.composite
def laid_out(draw, piles):
    """Lines for piles of words."""
    pick = lambda *choices: draw(st.sampled_from(choices))  # noqa: E731
    owners, gap = pick(*OWNERS)[: len(piles)], pick(" ", ", ", ",", ";", "\t", "\n", " - ")
    cell, between = pick(",", ";", "\t", " | "), pick("\n", "\n\n", "\n-----\n", "\n# and\n")
    rows = [gap.join(pile) for pile in piles]
    match pick("bare", "owned", "numbered", "counted", "divided", "rows", "columns", "json"):
        case "bare":
            return pick("\n\n", between if gap != "\n" else "\n\n").join(rows)
        case "owned":
            after = pick(": ", ":\n", " = ", "\n", gap)
            return between.join(map(after.join, zip(owners, rows, strict=True)))
        case "numbered":
            mark = pick("{}) ", "{}. ", "({}) ", "{}: ")
            return between.join(mark.format(at) + row for at, row in enumerate(rows, 1))
        case "counted":
            return between.join(f"{len(pile)}\n{gap.join(pile)}" for pile in piles)
        case "divided":
            return pick(" | ", " / ", " vs ").join(" ".join(pile) for pile in piles)
        case "rows":
            owners = pick(owners, [str(seat) for seat in range(1, len(piles) + 1)])
            table = [["player", *(f"card{at + 1}" for at in range(max(map(len, piles))))]]
            table += [[owner, *pile] for owner, pile in zip(owners, piles, strict=True)]
        case "columns":
            table = [owners, *zip_longest(*piles, fillvalue="")]
            if corner := pick(None, "flip", "Game", " "):
                table = [[str(at or corner.strip()), *row] for at, row in enumerate(table)]
        case "json":
            value = pick(piles, dict(zip(owners, piles, strict=True)), {"n": 7, "deal": piles})
            return json.dumps(value, indent=pick(None, 1), ensure_ascii=False)
    return "\n".join(map(cell.join, table))


@st.composite
def written_deals(draw):
    """A text, its seats, and its ranks; or None for those, if one card is mistyped."""
    ranks, spelling = draw(st.sampled_from(SPELLINGS))
    pile = st.lists(st.sampled_from(ranks), min_size=1, max_size=4)
    seats = draw(st.sampled_from([2, 2, 2, 3, 4, 8]))
    piles = draw(st.lists(pile, min_size=seats, max_size=seats))
    words = [list(map(spelling, pile)) for pile in piles]
    if draw(st.integers(0, 4)) == 4:
        mistyped = draw(st.sampled_from(words))
        mistyped.insert(draw(st.integers(0, len(mistyped))), draw(st.sampled_from(SLIPS)))
        piles = None
    parts = [draw(st.sampled_from(TITLES)), draw(laid_out(words)), draw(st.sampled_from(FOOTERS))]
    text = draw(st.sampled_from(["\n", "\n\n"])).join(parts)
    return text.replace("\n", draw(st.sampled_from(["\n", "\r\n", " \n"]))), seats, piles


@settings(max_examples=500)
@given(written_deals())
def test_the_same_piles_or_a_refusal(deal):
    text, seats, piles = deal
    try:
        found = [[card.rank for card in pile] for pile in read_piles(text, seats)]
    except CardwarError as error:
        found, piles = len(str(error).splitlines()), 1
    assert found == piles


PIECES = [*'012AKsDv♥-−:,;[]{}()|"\n\t #.²٣', "p1", "Player 2", "Ann", "card", "rules: ", "down"]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join) | st.text(), st.integers(2, 3))
def test_any_text_gives_cards_or_one_line(text, seats):
    try:
        piles = read_piles(text, seats)
        assert len(list(filter(None, piles))) == seats
        named_rules(text)
    except CardwarError as error:
        assert len(str(error).splitlines()) == 1  # noqa: PT017
    try:
        assert read_cards(text)
    except CardwarError as error:
        assert len(str(error).splitlines()) == 1  # noqa: PT017
