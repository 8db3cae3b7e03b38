"""The Lab's commands: each turns an address or a form into a question, and has a view answer it."""

import json
from collections.abc import Callable
from typing import Protocol
from urllib.parse import parse_qsl

from cardwar.page.lab import counts, forms, loops, rules, watch
from cardwar.page.lab.examples import EXAMPLES, five_card_loop
from cardwar.page.lab.forms import Field, FieldError, Words
from cardwar.page.lab.screen import Question, Screen
from cardwar.page.show.views import View, flag, shown
from cardwar.page.state.picking import HIGHEST_NUMBER
from cardwar.rules.options import OPTIONS
from cardwar.rules.words import tidy


class LabView(Protocol):
    @property
    def FIELDS(self) -> dict[str, list[Field]]:
        """The form's fields, by the part of the form that holds them."""

    def show(self, words: Words, screen: Screen) -> str:
        """Draw the view, and give a sentence to announce."""


VIEWS: dict[str, LabView] = {"watch": watch, "count": counts, "loops": loops, "rules": rules}

# For an address with no parameters. Pip's limit would hide the long games.
UNASKED = {"watch": five_card_loop(), "rules": {"a-limit": "none"}}


def read_address(fragment: str) -> tuple[str, Words]:
    """The view that `#lab/loops?cards=14` names, and its parameters."""
    path, _, query = fragment.replace("&amp;", "&").partition("?")
    name = tidy(path.partition("/")[2].strip("/"))
    name = name if name in VIEWS else "watch"
    given = {tidy(key): value for key, value in parse_qsl(query)}
    if not any(field.name in given for field in _fields(name)):
        given |= UNASKED.get(name, {})
    return name, given


class LabApp:
    """A method named `on_x` is the command `x`. Each is given the address that the page is at."""

    def __init__(self, post: Callable[[str], None]) -> None:
        self._screen = Screen(post)

    def handle(self, request: str) -> None:
        command, fragment, *arguments = json.loads(request)
        self._name, given = read_address(fragment)
        self._words = given | _filled(self._name, given)
        if self._name == "watch" and "rules" not in given:
            self._words = watch.with_named_rules(self._words, _filled("watch", {}))
        try:
            getattr(self, f"on_{command}")(*arguments)
        except FieldError as error:
            self._screen.complain(error)

    def on_open(self) -> None:
        self._ask(self._name, self._words, push=False)
        self._screen.finish(VIEWS[self._name].show(self._words, self._screen))

    def on_submit(self, fields: Words, button: str, entropy: int) -> None:
        """A form's button: its main one, or one that makes a deal to watch."""
        name, words = self._name, _filled(self._name, fields)
        if name == "watch":
            words = watch.with_named_rules(words, self._words)
        if button:
            if button == "build" or words != _filled(name, self._words):
                self._ask(name, words, push=True)  # so that Back brings back what was typed
            name, words = "watch", _filled("watch", self._deal(button, words, entropy))
        self._ask(name, words, push=True)
        self._screen.finish(VIEWS[name].show(words, self._screen))

    def on_seek(self, how: str, place: int) -> None:
        """Go `to`, `step` to or `play` a flip of the watched game."""
        flip, view, ended, caption = watch.seek(self._words, place)
        if how == "to":  # the slider is in someone's hand
            del view["watch-scrub"]
        address = _address("watch", self._words | {"flip": str(flip)})
        self._screen.flip(view, address, ended, caption if how == "step" else "")

    def _deal(self, button: str, words: Words, entropy: int) -> Words:
        if button == "shuffle":
            return words | {"piles": "", "seed": str(entropy % HIGHEST_NUMBER + 1)}
        self._screen.work("Finding the deal…")
        return loops.build(words) if button == "build" else EXAMPLES[button]()

    def _ask(self, name: str, words: Words, push: bool) -> None:
        address = _address(name, words)
        view: View = {
            f"{name}-fields-{part}": {"html": "".join(field.markup(name) for field in fields)}
            for part, fields in VIEWS[name].FIELDS.items()
        }
        for field in _fields(name):
            view[f"{name}-{field.name}"] = {"aria-invalid": flag(False)}
            view[f"{name}-{field.name}-error"] = {"text": ""}
        for other in VIEWS:
            view[other] = shown(other == name)
            view[f"nav-{other}"] = {"aria-current": "page" if other == name else None}
        view[f"nav-{name}"]["href"] = address
        question = Question(view=name, fields=_filled(name, words), note=_left_out(name, words))
        self._screen.question(question, view, address, push)


def _fields(name: str) -> list[Field]:
    return [field for fields in VIEWS[name].FIELDS.values() for field in fields]


def _filled(name: str, given: Words) -> Words:
    return forms.filled(_fields(name), given)


def _address(name: str, words: Words) -> str:
    kept = {f.name: words[f.name] for f in _fields(name) if words[f.name] != f.usual}
    # The preset is always there, so that the usual values are not taken for no question.
    always = {"watch": ("rules", "flip"), "rules": ("a-rules",)}.get(name, ())
    kept |= {key: words[key] for key in always if key in words}
    return forms.address(name, kept)


def _left_out(name: str, words: Words) -> str:
    """A word on the rules in an address for which this view has no field."""
    strays = words.keys() - _filled(name, words).keys()
    named = sorted(key for key in strays if key.removeprefix("a-").removeprefix("b-") in OPTIONS)
    return f"This view has no field for {' or '.join(named)}: that was left out." * bool(named)
