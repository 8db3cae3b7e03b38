"""Dots to count, for a child who is asked which side wins. No text of a user's goes in here."""

from cardwar.game import Lay
from cardwar.rules import Compare, Rules

MOST_DOTS = 150
FRAME = 5  # dots in a row of a ten-frame
DRAWN = (Compare.HIGH, Compare.SUM, Compare.PRODUCT)


def has_dots(rules: Rules, lays: list[Lay]) -> bool:
    ranks = [card.rank for lay in lays for card in lay.up]
    scores = [lay.ratio[0] for lay in lays if lay.ratio]
    return rules.compare in DRAWN and min(ranks) >= 0 and max(scores) <= MOST_DOTS


def _places(rules: Rules, lay: Lay) -> list[tuple[int, int, int]]:
    """Each dot's column, row and colour: an array for a product, and otherwise rows of five."""
    ranks = [card.rank for card in lay.up]
    if rules.compare == Compare.PRODUCT and len(ranks) > 1 and lay.ratio:
        across = max(ranks)
        return [(dot % across, dot // across, 0) for dot in range(lay.ratio[0])]
    colours = [place for place, rank in enumerate(ranks) for _ in range(rank)]
    return [(dot % FRAME, dot // FRAME, colour) for dot, colour in enumerate(colours)]


def pictures(rules: Rules, lays: list[Lay]) -> list[str]:
    """One for each lay, all to the same scale."""
    sides = [_places(rules, lay) for lay in lays]
    across = max([FRAME, *(column + 1 for side in sides for column, _, _ in side)])
    down = max([2, *(row + 1 for side in sides for _, row, _ in side)])
    return [
        f'<svg viewBox="-.5 -.5 {across} {down}">'
        + "".join(f'<circle class="dot-{c}" cx="{x}" cy="{y}" r=".38"/>' for x, y, c in side)
        + "</svg>"
        for side in sides
    ]
