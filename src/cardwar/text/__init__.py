"""Messages, and the one place that turns them into text.

A message is a key and its values. A catalogue gives each key a whole sentence, in which `{name}`
stands for a value. Where the wording follows a number, the entry is a pair, for one and for many,
and the value named `count` chooses. A value may be a message, or a list of things.
"""

from cardwar.text.en import CATALOGUE


class Message:
    __slots__ = ("key", "values")

    def __init__(self, key: str, /, **values: object) -> None:
        self.key, self.values = key, values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.key, self.values) == (other.key, other.values)

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        values = "".join(f", {name}={value!r}" for name, value in self.values.items())
        return f"Message({self.key!r}{values})"

    def __str__(self) -> str:
        entry = CATALOGUE[self.key]
        if not isinstance(entry, str):
            entry = entry[self.values["count"] != 1]
        return entry.format_map({name: _written(value) for name, value in self.values.items()})


def sentences(*parts: Message | None) -> Message:
    """Whole sentences, one after another."""
    return Message("verbatim", text=tuple(part for part in parts if part))


BLANK = sentences()


def _written(value: object) -> str:
    if isinstance(value, tuple):
        return " ".join(filter(None, map(_written, value)))
    if isinstance(value, int) and type(value) is int:
        return f"{value:,}"
    if isinstance(value, list):
        *others, last = map(_written, value)
        return str(Message("list", others=", ".join(others), last=last)) if others else last
    return str(value)
