"""Reading and writing the JSON objects that the browser keeps for the page.

Each bad value is ignored by itself. Keys that this release does not know are written back as
they were, so that an older copy of the page loses nothing of a newer one's.
"""

import json
from typing import Any

VERSION = 1
MOST_BRACKETS = 500  # deep nesting overflows the browser's stack, which Python cannot survive

Stored = dict[str, Any]


def read_object(text: str | None) -> Stored:
    if not text or text.count("[") + text.count("{") > MOST_BRACKETS:
        return {}
    try:
        # As in JS, a number of any length is read, if only as infinity.
        stored = json.loads(text, parse_int=lambda n: int(n) if len(n) < 99 else float(n))
    except ValueError:
        return {}
    return stored if isinstance(stored, dict) else {}


def write_object(stored: Stored) -> str:
    return json.dumps({"version": VERSION} | stored)


def part(value: object, kind: type) -> Any:
    """The value if it is of this kind, and otherwise an empty one."""
    return value if isinstance(value, kind) else kind()


def whole_number(value: object, most: int) -> int:
    """The value if it is a whole number from 0 to `most`, and otherwise 0."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return 0
    return int(value) if 0 <= value <= most and value == int(value) else 0
