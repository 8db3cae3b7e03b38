"""A view's fields, which are also the parameters of its address."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import urlencode

from cardwar.errors import CardwarError
from cardwar.rules import PRESETS, Rules
from cardwar.rules.options import make_rules, read_option, read_word

Words = dict[str, str]
AS_PRESET = {"": "as the preset"}
YES_OR_NO = AS_PRESET | {"1": "yes", "0": "no"}


class FieldError(CardwarError):
    """Bad input, with the field beside which to say so."""

    def __init__(self, field: str, reason: object) -> None:
        super().__init__(reason)
        self.field = field


@contextmanager
def blame(field: str) -> Iterator[None]:
    """Lay any complaint from the block at this field's door."""
    try:
        yield
    except FieldError:
        raise
    except CardwarError as error:
        raise FieldError(field, error) from None


class Field(NamedTuple):
    name: str
    label: str
    usual: str = ""
    choices: Words | None = None  # labels by value, for a menu
    lines: int = 1

    def markup(self, view: str) -> str:
        """The empty field. Its value is set apart, since that is the user's text."""
        id_ = f"lab-{view}-{self.name}"
        common = f'id="{id_}" name="{self.name}" aria-describedby="{id_}-error" autocomplete="off"'
        if self.choices:
            options = (f'<option value="{v}">{label}</option>' for v, label in self.choices.items())
            control = f"<select {common}>{''.join(options)}</select>"
        elif self.lines > 1:
            control = f'<textarea {common} rows="{self.lines}" spellcheck="false"></textarea>'
        else:
            control = f'<input {common} inputmode="numeric" size="9">'
        return (
            f'<div class="lab-field"><label for="{id_}">{self.label}</label>{control}'
            f'<p class="lab-error" id="{id_}-error"></p></div>'
        )


def address(view: str, words: Words) -> str:
    return f"#lab/{view}?{urlencode(words)}" if words else f"#lab/{view}"


def preset_field(usual: str, prefix: str = "") -> Field:
    return Field(f"{prefix}rules", "Rules", usual, {name: name for name in PRESETS})


def _menu(*words: str) -> Words:
    return AS_PRESET | {word: word for word in words}


# The Lab plays two seats, and offers only the rules that all its views can show.
RULE_FIELDS = (
    Field("ranks", "ranks in the deck; fewer keep the top ones"),
    Field("suits", "suits in the deck"),
    Field("numbers", "the ranks are plain numbers from 1", choices=YES_OR_NO),
    Field(
        "compare",
        "one card decides, or the sum or product of two",
        choices=_menu("high", "sum", "product"),
    ),
    Field("jokers", "0 or 2 jokers, which beat every rank"),
    Field("low-beats-top", "the lowest rank beats the highest", choices=YES_OR_NO),
    Field("down", "cards laid face down in a war"),
    Field(
        "short",
        "what happens when a player cannot lay a full war",
        choices=_menu("last-card", "both-fewer", "lose", "draw"),
    ),
    Field(
        "pickup",
        "the order in which the pot is taken",
        choices=_menu("shuffled", "winner-first", "loser-first", "player-order", "high-first"),
    ),
    Field("collect", "where won cards go", choices=_menu("under", "won-pile")),
    Field("limit", "flips after which more cards wins, or none"),
)


def option_fields(prefix: str = "") -> list[Field]:
    """One field for each house rule. Left empty, it follows the preset."""
    return [
        rule._replace(name=prefix + rule.name, label=f"{rule.name} <small>{rule.label}</small>")
        for rule in RULE_FIELDS
    ]


def read_rules(words: Words, prefix: str = "") -> Rules:
    options = {}
    for rule in RULE_FIELDS:
        if text := words[prefix + rule.name]:
            with blame(prefix + rule.name):
                if rule.choices and rule.choices is not YES_OR_NO:
                    read_word(rule.name, text, [word for word in rule.choices if word])
                read_option(rule.name, text)
            options[rule.name] = text
    with blame(f"{prefix}rules"):
        return make_rules(read_word("rules", words[f"{prefix}rules"], PRESETS), **options)


def filled(groups: dict[str, list[Field]], given: Words) -> Words:
    """A value for every field: the one given, or else its usual one."""
    fields = (field for group in groups.values() for field in group)
    return {field.name: given.get(field.name, "").strip() or field.usual for field in fields}
