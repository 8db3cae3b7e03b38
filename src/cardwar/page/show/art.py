"""Cards and the picture of the lead, as SVG. No text of a user's ever goes in here.

A card is 100 by 140. The suits and the court figures are symbols in the page's HTML.
"""

from collections.abc import Sequence
from functools import cache

from cardwar.cards import ACE, FACES, JOKER, Card

SUIT_SIZE = 20  # as the page's HTML draws them
LEFT, MIDDLE, RIGHT = 35, 50, 65


def _sides(*rows: float) -> list[tuple[float, float]]:
    return [(x, y) for y in rows for x in (LEFT, RIGHT)]


def _middle(*rows: float) -> list[tuple[float, float]]:
    return [(MIDDLE, y) for y in rows]


PIPS = {
    2: _middle(32, 108),
    3: _middle(32, 70, 108),
    4: _sides(32, 108),
    5: _sides(32, 108) + _middle(70),
    6: _sides(32, 70, 108),
    7: _sides(32, 70, 108) + _middle(51),
    8: _sides(32, 70, 108) + _middle(51, 89),
    9: _sides(28, 56, 84, 112) + _middle(70),
    10: _sides(28, 56, 84, 112) + _middle(42, 98),
}
MOST_DOTS = 10
UPSIDE_DOWN = 'transform="rotate(180 50 70)"'
BACK = '<svg class="card" viewBox="0 0 100 140"><use href="#back"/></svg>'


def _symbol(name: str, x: float, y: float, size: float) -> str:
    """A suit centred on a point. A negative size turns it upside down."""
    place = f"translate({x - size / 2} {y - size / 2}) scale({size / SUIT_SIZE})"
    return f'<use href="#{name}" transform="{place}"/>'


def _text(words: str, x: float, y: float, size: float, widest: float) -> str:
    squeeze = f' textLength="{widest}" lengthAdjust="spacingAndGlyphs"' if len(words) > 1 else ""
    return f'<text x="{x}" y="{y}" font-size="{size}"{squeeze}>{words}</text>'


def _index(card: Card) -> str:
    if card.rank == JOKER:
        return ""
    return card.rank_name[0] if card.rank in FACES and not card.plain else card.rank_name


def _suit(card: Card) -> str:
    return card.suit or "star"


def _card(card: Card, drawing: str) -> str:
    kind = "plain" if card.plain else "suited"
    return (
        f'<svg class="card {kind} {_suit(card)}" viewBox="0 0 100 140">'
        f'<use href="#blank"/>{drawing}</svg>'
    )


def _pips(card: Card) -> str:
    size = 21 if card.rank < 7 else 18.5  # crowded pips must not touch
    places = PIPS[card.rank]
    return "".join(_symbol(card.suit, x, y, size if y <= 70 else -size) for x, y in places)


def _numeral(number: int) -> str:
    """A big numeral over its dots, in rows of five as on a ten-frame."""
    if number > MOST_DOTS:
        return _text(str(number), 50, 92, 62, 76)
    across = min(number, 5)
    top = 104 if number > 5 else 111
    dots = "".join(
        f'<circle cx="{50 + (dot % 5 - (across - 1) / 2) * 17}" cy="{top + dot // 5 * 18}" r="7"/>'
        for dot in range(number)
    )
    return _text(str(number), 50, 80, 82, 80) + dots


@cache
def face(card: Card) -> str:
    if card.plain and card.rank != JOKER:
        return _card(card, _numeral(card.rank))
    if card.rank == ACE:
        middle = _symbol(card.suit, 50, 70, 54)
    elif card.rank in PIPS:
        middle = _pips(card)
    else:
        middle = f'<use href="#{card.rank_name.lower()}"/>' + _symbol(_suit(card), 50, 103, 14)
    corner = _text(_index(card), 13, 23, 21, 19) + _symbol(_suit(card), 13, 33, 13)
    return _card(card, f"{corner}<g {UPSIDE_DOWN}>{corner}</g>{middle}")


@cache
def small_face(card: Card) -> str:
    """A face that can be read when it is tiny and half covered."""
    mark = "" if card.plain and card.rank != JOKER else _symbol(_suit(card), 32, 94, 46)
    return _card(card, _text(_index(card), 32, 58, 56, 52) + mark)


def lead_picture(leads: Sequence[int]) -> str:
    """Who led when: the first player's lead above the line, the second's below."""
    most = max(4, *map(abs, leads))
    across = 300 / len(leads)
    points = " ".join(
        f"{flips * across:.1f},{50 - 46 * lead / most:.1f}"
        for flips, lead in enumerate([0, *leads])
    )
    halves = "".join(
        f'<svg y="{top}" width="300" height="50" viewBox="0 {top} 300 50">'
        f'<polygon class="lead-{player}" points="{points} 300,50"/></svg>'
        for player, top in enumerate((0, 50))
    )
    return (
        f'<svg viewBox="0 0 300 100" preserveAspectRatio="none">{halves}'
        f'<path d="M0 50H300"/><polyline points="{points}"/></svg>'
    )
