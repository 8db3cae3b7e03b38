"""Adding a row to a results file, which other runs may be adding to as well."""

import json

from cardwar.errors import CardwarError
from cardwar.lab import results
from cardwar.lab.results import AnyRow, Results
from cardwar.lab.runner import files


def existing(name: str) -> Results:
    """What the file holds. Call it before a long run, to find a bad name early."""
    try:
        return results.read(name) if _content(name) else Results()
    except OSError as error:
        raise CardwarError(f"cannot write {name}: {error.strerror}") from None


def add(name: str, row: AnyRow) -> AnyRow:
    """Saves the row, unless the file has a stronger one. Gives the row that stands."""
    try:
        with files.held(name):
            content, found = _content(name), existing(name)
            if stronger := found.stronger_than(row):
                return stronger
            text = results.as_text(found.with_row(row), json.loads(content or "{}"))
            files.replace(name, text.replace("\n", files.newline(content)).encode())
    except OSError as error:
        raise CardwarError(f"cannot write {name}: {error.strerror}") from None
    return row


def _content(name: str) -> bytes:
    path = files.writable(name)
    return path.read_bytes() if path.exists() else b""
