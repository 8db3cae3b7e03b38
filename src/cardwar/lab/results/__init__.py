"""The results file: answers that took a while, each with the command and machine that gave it.

Only `--save` writes it. The copy beside this module is the project's own, which the docs and the
page show. No command answers from it.
"""

import json
import os
from typing import Any, NamedTuple, TypeVar

from cardwar.errors import CardwarError
from cardwar.lab.exact.study import Piles, read_pickup
from cardwar.lab.results import published
from cardwar.rules import Pickup

FORMAT = "cardwar results"
VERSION = 1
OWN_FILE = os.path.join(os.path.dirname(os.path.dirname(__file__)), "results.json")  # noqa: PTH118, PTH120


class Source(NamedTuple):
    command: str
    seconds: float
    cpu_seconds: float
    hardware: str
    date: str


class CountRow(NamedTuple):
    cards: int
    pickup: Pickup
    positions: bool
    total: int
    endless: int
    longest: int
    longest_deal: Piles
    source: Source

    @property
    def share(self) -> float:
        return self.endless / self.total if self.total else 0.0


class LoopsRow(NamedTuple):
    cards: int
    pickup: Pickup
    loops: int
    deals: int  # that fall into them: a lower bound on the endless deals, unless `complete`
    complete: bool
    source: Source


class EstimateRow(NamedTuple):
    """The cost of a count that has not been run."""

    cards: int
    pickup: Pickup
    positions: bool
    cpu_seconds: float
    sampled: int
    pieces: int
    source: Source


Row = TypeVar("Row", CountRow, LoopsRow, EstimateRow)


class Results(NamedTuple):
    counts: tuple[CountRow, ...] = ()
    loops: tuple[LoopsRow, ...] = ()
    estimates: tuple[EstimateRow, ...] = ()

    def find(self, cards: int, pickup: Pickup | str, positions: bool = False) -> CountRow | None:
        question = (read_pickup(pickup), positions, cards)
        return next((row for row in self.counts if _question(row) == question), None)

    def checks(self, row: CountRow) -> list[str]:
        """What agrees with the row's number of endless games, and was found in another way."""
        agreeing = []
        if published.endless(row.cards, row.pickup, row.positions) == row.endless:
            agreeing.append("published")
        if any(_question(it) == _question(row) and it.deals == row.endless for it in self.loops):
            agreeing.append("loops")
        return agreeing

    def with_row(self, row: CountRow | LoopsRow | EstimateRow) -> "Results":
        """These results with one more, in place of any earlier answer to the same question."""
        if isinstance(row, LoopsRow):
            return self._replace(loops=_put(row, self.loops))
        if isinstance(row, EstimateRow):
            counted = self.find(row.cards, row.pickup, row.positions)
            return self if counted else self._replace(estimates=_put(row, self.estimates))
        still_open = tuple(it for it in self.estimates if _question(it) != _question(row))
        return self._replace(counts=_put(row, self.counts), estimates=still_open)


def read(name: str = OWN_FILE) -> Results:
    try:
        with open(name, encoding="utf-8") as file:  # noqa: PTH123
            stored = json.load(file)
        ours, version = stored["format"] == FORMAT, stored["version"]
        if ours and version == VERSION:
            return Results(
                tuple(CountRow(**_fields(row)) for row in stored["counts"]),
                tuple(LoopsRow(**_fields(row)) for row in stored["loops"]),
                tuple(EstimateRow(**_fields(row)) for row in stored["estimates"]),
            )
    except OSError as error:
        raise CardwarError(f"cannot read {name}: {error.strerror}") from None
    except (ValueError, KeyError, TypeError):
        ours = False
    fault = "was written by a newer cardwar" if ours else "is damaged or is not a results file"
    raise CardwarError(f"{name} {fault}")


def as_text(results: Results) -> str:
    """The file's JSON, with a line to each row so that changes read well."""
    parts = [f'"format": "{FORMAT}"', f'"version": {VERSION}']
    for name, rows in results._asdict().items():
        lines = ",".join(f"\n  {json.dumps(_stored(row))}" for row in rows)
        parts.append(f'"{name}": [{lines}\n ]')
    return "{\n " + ",\n ".join(parts) + "\n}\n"


def _question(row: CountRow | LoopsRow | EstimateRow) -> tuple[Pickup, bool, int]:
    return row.pickup, getattr(row, "positions", False), row.cards


def _put(row: Row, rows: tuple[Row, ...]) -> tuple[Row, ...]:
    by_question = {_question(it): it for it in rows} | {_question(row): row}
    return tuple(by_question[question] for question in sorted(by_question))


def _stored(row: CountRow | LoopsRow | EstimateRow) -> dict[str, Any]:
    return row._asdict() | {"pickup": str(row.pickup), "source": row.source._asdict()}


def _fields(stored: dict[str, Any]) -> dict[str, Any]:
    fields = stored | {
        "pickup": read_pickup(stored["pickup"]),
        "source": Source(**stored["source"]),
    }
    if "longest_deal" in fields:
        fields["longest_deal"] = tuple(map(tuple, stored["longest_deal"]))
    return fields
