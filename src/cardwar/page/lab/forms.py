"""A view's fields, which are also the parameters of its address."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import urlencode

from cardwar.errors import CardwarError
from cardwar.rules import PRESETS, Choice, Rules
from cardwar.rules.options import OPTIONS, make_rules, read_option, read_word

Words = dict[str, str]
AS_PRESET = {"": "as the preset"}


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
        id_ = f"{view}-{self.name}"
        common = f'id="{id_}" name="{self.name}" aria-describedby="{id_}-error" autocomplete="off"'
        if self.choices:
            options = (f'<option value="{v}">{label}</option>' for v, label in self.choices.items())
            control = f"<select {common}>{''.join(options)}</select>"
        elif self.lines > 1:
            control = f'<textarea {common} rows="{self.lines}" spellcheck="false"></textarea>'
        else:
            control = f'<input {common} inputmode="numeric" size="9">'
        return (
            f'<div class="field"><label for="{id_}">{self.label}</label>{control}'
            f'<p class="error" id="{id_}-error"></p></div>'
        )


def address(view: str, words: Words) -> str:
    return f"#lab/{view}?{urlencode(words)}" if words else f"#lab/{view}"


def preset_field(usual: str, prefix: str = "") -> Field:
    return Field(f"{prefix}rules", "Rules", usual, {name: name for name in PRESETS})


def option_fields(prefix: str = "") -> list[Field]:
    """One field for each house rule. Left empty, it follows the preset."""
    fields = []
    for name, (about, values) in OPTIONS.items():
        choices = None
        if not isinstance(values, range):
            named = {str(c): str(c) for c in values} if issubclass(values, Choice) else None
            choices = AS_PRESET | (named or {"1": "yes", "0": "no"})
        fields.append(Field(prefix + name, f"{name} <small>{about}</small>", "", choices))
    return fields


def read_rules(words: Words, prefix: str = "") -> Rules:
    options = {name: words[prefix + name] for name in OPTIONS if words[prefix + name]}
    for name, text in options.items():
        with blame(prefix + name):
            read_option(name, text)
    with blame(f"{prefix}rules"):
        return make_rules(read_word("rules", words[f"{prefix}rules"], PRESETS), **options)


def filled(groups: dict[str, list[Field]], given: Words) -> Words:
    """A value for every field: the one given, or else its usual one."""
    fields = (field for group in groups.values() for field in group)
    return {field.name: given.get(field.name, "").strip() or field.usual for field in fields}
