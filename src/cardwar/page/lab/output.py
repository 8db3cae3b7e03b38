"""What a view hands to the page: tables, charts and a CSV file."""

import csv
import io
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

Frame = dict[str, Any]
Emit = Callable[[Frame], None]

FRAME_SECONDS = 0.2  # between two reports of long work


def link(text: str, href: str) -> dict[str, str]:
    return {"text": text, "href": href}


def table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> dict[str, object]:
    """Whole numbers are written out here, since JS would round the large ones."""
    cells = [[f"{cell:,}" if isinstance(cell, int) else cell for cell in row] for row in rows]
    return {"rows": [list(head), *cells]}


def chart(
    axes: tuple[str, str],
    x: Sequence[float],
    series: Mapping[str, Sequence[float | None]],
    **more: Any,
) -> dict[str, object]:
    """web/lab/charts.js says what else a chart can have."""
    return {"chart": {"axes": axes, "x": x, "series": series, **more}}


def download(name: str, head: Sequence[str], rows: Iterable[Sequence[object]]) -> dict[str, str]:
    text = io.StringIO()
    csv.writer(text).writerows([head, *rows])
    return {"name": f"cardwar-{name}.csv", "text": text.getvalue()}


def percent(share: float) -> str:
    return f"{100 * share:.1f}%" if share == 0 or share >= 0.001 else f"{100 * share:.2g}%"
