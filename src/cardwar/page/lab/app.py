"""The Lab's commands. Each sends frames as it goes, and web/lab/main.js says what a frame holds."""

import json
from collections.abc import Callable, Sequence
from typing import Protocol
from urllib.parse import parse_qsl

from cardwar.page.lab import counts, forms, loops, rules, watch
from cardwar.page.lab.examples import EXAMPLES
from cardwar.page.lab.forms import Field, FieldError, Words
from cardwar.page.lab.output import Emit, Frame
from cardwar.page.show.views import View, flag, shown
from cardwar.page.state.picking import HIGHEST_NUMBER
from cardwar.rules.options import tidy


class LabView(Protocol):
    @property
    def FIELDS(self) -> dict[str, list[Field]]:
        """The form's fields, by the part of the form that holds them."""

    def usual(self) -> Words:
        """What to show for an address that asks nothing."""

    def show(self, words: Words, emit: Emit) -> str:
        """Draw the view, and give a sentence to announce."""


VIEWS: dict[str, LabView] = {"watch": watch, "count": counts, "loops": loops, "rules": rules}


def read_address(fragment: str) -> tuple[str, Words]:
    """The view that `#lab/loops?cards=14` names, and its parameters."""
    path, _, query = fragment.replace("&amp;", "&").partition("?")
    name = tidy(path.partition("/")[2].strip("/"))
    return name if name in VIEWS else "watch", {tidy(k): v for k, v in parse_qsl(query)}


class LabApp:
    """A method named `on_x` is the command `x`. Each is given the address that the page is at."""

    def __init__(self, post: Callable[[str], None]) -> None:
        self._post = post

    def handle(self, request: str) -> None:
        command, fragment, *arguments = json.loads(request)
        self._name, self._given = read_address(fragment)
        try:
            getattr(self, f"on_{command}")(*arguments)
        except FieldError as error:
            field, reason = f"{self._name}-{error.field}", f"{error}".rstrip(".")
            reason = f"{reason[0].upper()}{reason[1:]}."
            view = {f"{field}-error": {"text": reason}, field: {"aria-invalid": "true"}}
            self._emit({"view": view, "focus": field, "announce": reason})

    def on_open(self) -> None:
        self._show(self._name, self._given)

    def on_submit(self, fields: Words, button: str, entropy: int) -> None:
        """A form's button: its main one, or one that makes a deal to watch."""
        name = self._name
        if button in EXAMPLES:
            fields = EXAMPLES[button]()
        elif button == "shuffle":
            fields |= {"piles": "", "seed": str(entropy % HIGHEST_NUMBER + 1)}
        elif button == "build":
            self._emit({"view": self._form(name, self._words(name, fields)), "work": "Building…"})
            name, fields = "watch", loops.build(self._words(name, fields))
        self._show(name, fields, push=True)

    def on_seek(self, how: str, place: int) -> None:
        flip, frame = watch.seek(self._words("watch", self._given), how, place)
        self._emit(frame | {"address": forms.address("watch", self._given | {"flip": str(flip)})})

    def _emit(self, frame: Frame) -> None:
        self._post(json.dumps(frame))

    def _words(self, name: str, given: Words) -> Words:
        view = VIEWS[name]
        asked = any(field.name in given for field in _fields(name))
        return given | forms.filled(view.FIELDS, given if asked else view.usual())

    def _show(self, name: str, given: Words, push: bool = False) -> None:
        self._name, words = name, self._words(name, given)
        kept = {f.name: words[f.name] for f in _fields(name) if words[f.name] != f.usual}
        if name == "watch":  # always there, so that a deal from seed 1 is not taken for no question
            kept |= {key: words[key] for key in ("rules", "flip") if key in words}
        address = forms.address(name, kept)
        view = self._form(name, words) | {f"{name}-result": shown(False)}
        for other in VIEWS:
            view[other] = shown(other == name)
            view[f"nav-{other}"] = {"aria-current": "page" if other == name else None}
        view[f"nav-{name}"]["href"] = address
        self._emit({"view": view, "address": address, "push": push})

        def emit(frame: Frame) -> None:
            if "csv" in frame:  # there is something to see
                frame["view"] = {f"{name}-result": shown(True)} | frame["view"]
            self._emit(frame)

        done = {"announce": VIEWS[name].show(words, emit)}
        self._emit(done | ({"focus": "watch-verdict"} if push and name == "watch" else {}))

    def _form(self, name: str, words: Words) -> View:
        view: View = {
            f"{name}-fields-{part}": {"html": "".join(field.markup(name) for field in fields)}
            for part, fields in VIEWS[name].FIELDS.items()
        }
        for field in _fields(name):
            value = tidy(words[field.name]) if field.choices else words[field.name]
            view[f"{name}-{field.name}"] = {"value": value, "aria-invalid": flag(False)}
            view[f"{name}-{field.name}-error"] = {"text": ""}
        return view


def _fields(name: str) -> Sequence[Field]:
    return [field for fields in VIEWS[name].FIELDS.values() for field in fields]
