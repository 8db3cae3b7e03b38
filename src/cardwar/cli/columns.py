"""Rows of text, lined up in columns."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

Row = Sequence[str]


def table(rows: Sequence[Row], left: int = 1) -> Iterator[str]:
    """After a blank line; the first `left` columns are flush left, and the rest flush right."""
    widths = [max(map(len, column)) for column in zip_longest(*rows, fillvalue="")]
    yield ""
    for row in rows:
        cells = (
            cell.ljust(width) if place < left else cell.rjust(width)
            for place, (cell, width) in enumerate(zip(row, widths, strict=False))
        )
        yield "  ".join(cells).rstrip()
